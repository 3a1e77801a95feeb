# Installs the build in BUILD_DIR to BUILD_DIR/install-test, runs the installed executable, and verifies
# that the man page MAN_PAGE documents every command and option in the --help output.

set(prefix ${BUILD_DIR}/install-test)
file(REMOVE_RECURSE ${prefix})
unset(ENV{DESTDIR})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD_DIR} --prefix ${prefix}
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

foreach(relative_path applications/rasterlab.desktop mime/packages/rasterlab.xml
        man/man1/rasterlab.1.gz icons/hicolor/256x256/apps/rasterlab.png doc/rasterlab/copyright)
    if(NOT EXISTS ${prefix}/share/${relative_path})
        message(SEND_ERROR "share/${relative_path} was not installed")
    endif()
endforeach()

# A stock system's C++ runtime is too old, so the executable must load the one installed with it.
execute_process(COMMAND ldd ${prefix}/bin/rasterlab
    OUTPUT_VARIABLE ldd_output COMMAND_ERROR_IS_FATAL ANY)
foreach(library_pattern "libstdc\\+\\+.so.6" libgcc_s.so.1)
    if(NOT ldd_output MATCHES "install-test/bin/../lib/rasterlab/${library_pattern}")
        message(SEND_ERROR "The installed executable loads the system's ${library_pattern}")
    endif()
endforeach()

execute_process(COMMAND ${prefix}/bin/rasterlab --help
    OUTPUT_VARIABLE help_output COMMAND_ERROR_IS_FATAL ANY)
file(READ ${MAN_PAGE} man_page_text)
string(REPLACE "\\-" "-" man_page_text "${man_page_text}")
string(REGEX MATCHALL "\nrasterlab [a-z]+|--[a-z]+" help_tokens "${help_output}")
if(NOT help_tokens)
    message(SEND_ERROR "The --help output contains no command or option")
endif()
foreach(token ${help_tokens})
    string(REPLACE "\nrasterlab " "fB" token "${token}")
    if(NOT man_page_text MATCHES "${token}[^a-z]")
        message(SEND_ERROR "The man page does not document ${token}")
    endif()
endforeach()
file(REMOVE_RECURSE ${prefix})
