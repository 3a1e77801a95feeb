cmake_minimum_required(VERSION 4.4)
project(Rasterlab VERSION 0.2.0 LANGUAGES C CXX)

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Rasterlab needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is "
        "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Set CXX to a newer g++, and "
        "delete ${PROJECT_BINARY_DIR}, which has cached this one.")
endif()

option(RASTERLAB_WERROR "Treat warnings in src/ as errors" OFF)
option(RASTERLAB_TESTS "Build the tests" ON)
option(RASTERLAB_BENCHMARKS "Build the benchmarks (needs OSMesa)" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# With the compiler's macros, the moc of Qt 6.4 reads <concepts> and stops.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent Svg LinguistTools)
find_package(assimp REQUIRED)
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif>=0.3)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
# Lua's C build would skip our destructors when a script fails.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)

# Qt's `emit` macro would break oneTBB's headers.
add_compile_definitions(QT_NO_KEYWORDS)
# A fused multiply-add rounds differently, and the pixels must be the same on every processor.
add_compile_options(-ffp-contract=off)

# clang-tidy would find the system's older standard library, so .ci/run passes it the compiler's.
set(standard_includes ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
list(FILTER standard_includes INCLUDE REGEX "/c\\+\\+")
list(JOIN standard_includes "\n" standard_includes)
file(WRITE ${PROJECT_BINARY_DIR}/standard_includes.txt "${standard_includes}\n")

add_subdirectory(src)
add_subdirectory(resources/packaging)

if(RASTERLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
