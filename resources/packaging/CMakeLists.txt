# The install rules, the .deb package and the portable directory.

include(GNUInstallDirs)

# The compiler's C++ runtime is newer than a stock system's, so it is installed privately. The
# executable loads it first, and Qt and the other libraries then share it. Static linking would put
# two runtimes in one process, with Lua's and Assimp's exceptions propagating between them.
set(runtime_directory lib/rasterlab)
foreach(library_name libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library_name}
        OUTPUT_VARIABLE library_path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${library_path} library_path)
    set(stripped_path ${CMAKE_CURRENT_BINARY_DIR}/runtime/${library_name})
    add_custom_command(OUTPUT ${stripped_path} DEPENDS ${library_path} VERBATIM
        COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${stripped_path} ${library_path})
    list(APPEND runtime_libraries ${stripped_path})
endforeach()
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/runtime)
add_custom_target(cxx_runtime DEPENDS ${runtime_libraries})
add_dependencies(rasterlab cxx_runtime)
configure_file(gcc-runtime.txt.in runtime/gcc-runtime.txt)
install(FILES ${runtime_libraries} DESTINATION ${runtime_directory})

# INSTALL_RPATH_USE_LINK_PATH lets the installed executable load Qt from a non-system prefix.
set_target_properties(rasterlab PROPERTIES
    INSTALL_RPATH $ORIGIN/../${runtime_directory} INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS rasterlab)
install(FILES rasterlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES rasterlab.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
set(icon_directory ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256)
install(FILES ../icons/rasterlab.png DESTINATION ${icon_directory}/apps)
install(FILES ../icons/rasterlab.png DESTINATION ${icon_directory}/mimetypes
    RENAME application-x-rasterlab.png)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS rasterlab.1)
set(man_page_path ${CMAKE_CURRENT_BINARY_DIR}/rasterlab.1.gz)
# In CMake 4.4, file(ARCHIVE_CREATE) fails on the raw format.
execute_process(COMMAND gzip -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/rasterlab.1
    OUTPUT_FILE ${man_page_path} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${man_page_path} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(doc_directory ${CMAKE_INSTALL_DATADIR}/doc/rasterlab)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_directory})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${CMAKE_CURRENT_BINARY_DIR}/runtime/gcc-runtime.txt
    DESTINATION ${doc_directory})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_directory} RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rasterlab)
set(CPACK_PACKAGE_CONTACT "The Rasterlab contributors" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for teaching software rendering")
set(CPACK_PACKAGE_DESCRIPTION [[
Guided lessons draw into a framebuffer of their own, with live sliders. Any
pixel can be traced to its bytes, its numbers and the line of C++ that made it.
Teachers can write their own steps and labs, present them and print handouts.
It needs no GPU and no network.]])
set(CPACK_STRIP_FILES ON)
# Required because CPACK_PACKAGE_DESCRIPTION contains newlines.
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These packages are loaded at run time, so dpkg-shlibdeps does not detect them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-wayland")
include(CPack)

cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX}
    OUTPUT_VARIABLE qt_plugin_directory)
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX}
    OUTPUT_VARIABLE qt_translation_directory)
add_custom_target(portable VERBATIM
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/portable/assemble-bundle $<TARGET_FILE:rasterlab>
        ${CMAKE_CURRENT_BINARY_DIR}/runtime ${qt_plugin_directory} ${qt_translation_directory}
        ${PROJECT_BINARY_DIR}/rasterlab-portable)
