find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(rasterlab_test_support STATIC ${support})
target_include_directories(rasterlab_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(rasterlab_test_support PUBLIC rasterlab_export Qt6::Test)

# moc does not see the compiler's macros, and would leave out the tests that are for Linux.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D__linux__)
endif()

# Each <directory>/<name>_test.cpp is one program, linked with the libraries given.
function(rasterlab_add_tests directory)
    file(GLOB sources CONFIGURE_DEPENDS ${directory}/*_test.cpp)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
        # The tests' own code need not be fast, and this halves the time to compile it.
        target_compile_options(${name} PRIVATE -O1)
        target_link_libraries(${name} PRIVATE rasterlab_test_support ${ARGN})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANGUAGE=en" TIMEOUT 600)
    endforeach()
endfunction()

rasterlab_add_tests(trace)
rasterlab_add_tests(raster)
rasterlab_add_tests(assets)
rasterlab_add_tests(lessons)
rasterlab_add_tests(deck)
rasterlab_add_tests(labs)
rasterlab_add_tests(export PkgConfig::stb)
set(source_strings ${CMAKE_CURRENT_BINARY_DIR}/i18n/source_strings)
add_subdirectory(i18n)
rasterlab_add_tests(i18n)
add_dependencies(translations_test source_strings)
target_compile_definitions(translations_test PRIVATE
    RASTERLAB_SOURCE_STRINGS="${source_strings}"
    RASTERLAB_TRANSLATIONS="${PROJECT_SOURCE_DIR}/resources/translations")
rasterlab_add_tests(threads)
# It links only these GUI sources, so that the ThreadSanitizer build can omit the rest.
set(session_directory ${PROJECT_SOURCE_DIR}/src/gui/session)
target_sources(render_thread_test PRIVATE ${session_directory}/render_thread.cpp ${session_directory}/frame_renderer.cpp)
rasterlab_add_tests(cli)

if(RASTERLAB_BENCHMARKS)
    add_subdirectory(bench)
endif()
rasterlab_add_tests(gui rasterlab_gui)
target_link_libraries(authoring_test PRIVATE rasterlab_cli)
foreach(test commands_test command_safety_test recovery_test)
    target_compile_definitions(${test} PRIVATE RASTERLAB_PROGRAM="$<TARGET_FILE:rasterlab>")
    add_dependencies(${test} rasterlab)
endforeach()
add_dependencies(language_change_test source_strings)
target_compile_definitions(language_change_test PRIVATE RASTERLAB_SOURCE_STRINGS="${source_strings}")
add_test(NAME presentation_test_television COMMAND presentation_test presentsEveryStepWithPageKeys:gradient)
add_test(NAME presentation_test_two COMMAND presentation_test showsNotesAndAnswerOnlyToPresenter)
function(rasterlab_set_test_screens test screens)
    set_tests_properties(${test} PROPERTIES WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/gui/screens
        ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=${screens}.json TIMEOUT 600)
endfunction()
rasterlab_set_test_screens(accessibility_test projector)
rasterlab_set_test_screens(language_change_test projector)
rasterlab_set_test_screens(presentation_test projector)
rasterlab_set_test_screens(presentation_test_television television)
rasterlab_set_test_screens(presentation_test_two two)
foreach(factor 1.25 1.5 2)
    add_test(NAME scale_test_${factor} COMMAND scale_test)
    set_tests_properties(scale_test_${factor} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${factor}" TIMEOUT 600)
endforeach()
add_test(NAME layers_test
    COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}/src -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake)
add_test(NAME toolchain_test
    COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR} -DBUILD_DIR=${PROJECT_BINARY_DIR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/toolchain_test.cmake)
add_test(NAME install_test
    COMMAND ${CMAKE_COMMAND} -DBUILD_DIR=${PROJECT_BINARY_DIR}
        -DMAN_PAGE=${PROJECT_SOURCE_DIR}/resources/packaging/rasterlab.1
        -P ${CMAKE_CURRENT_SOURCE_DIR}/install_test.cmake)
