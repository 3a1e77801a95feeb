# Runs the scripts in SOURCE_DIR with a stub of an unsupported compiler or CMake first on PATH.

# Expects `script` to fail with `expected_error` when `program` prints `version_output`.
function(expect_version_error script program version_output expected_error)
    set(stub_directory ${BUILD_DIR}/toolchain-test)
    file(REMOVE_RECURSE ${stub_directory})
    file(WRITE ${stub_directory}/${program} "#!/bin/sh\necho '${version_output}'\n")
    file(CHMOD ${stub_directory}/${program} PERMISSIONS OWNER_READ OWNER_EXECUTE)
    if(program STREQUAL c++)
        set(env_arguments --unset=CXX)
    endif()
    execute_process(
        COMMAND ${CMAKE_COMMAND} -E env ${env_arguments} "PATH=${stub_directory}:$ENV{PATH}"
            ${SOURCE_DIR}/${script} --version
        RESULT_VARIABLE exit_code ERROR_VARIABLE error_output OUTPUT_QUIET)
    if(NOT exit_code EQUAL 1 OR NOT error_output MATCHES "${expected_error}")
        message(SEND_ERROR "${script} exited with ${exit_code} and printed: ${error_output}")
    endif()
    file(REMOVE_RECURSE ${stub_directory})
endfunction()

foreach(script run tests/run)
    expect_version_error(${script} c++ "12.2.0" "needs GCC 16 or later, and found 12.2.0")
    expect_version_error(${script} c++ "" "needs GCC 16 or later, and found none")
    expect_version_error(${script} cmake "cmake version 4.3.9"
        "needs CMake 4.4 or later, and found 4.3.9")
endforeach()
