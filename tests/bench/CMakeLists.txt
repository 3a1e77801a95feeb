pkg_check_modules(osmesa REQUIRED IMPORTED_TARGET osmesa)
include_directories(${PROJECT_SOURCE_DIR}/tests)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(rasterlab_bench ${sources})
# OSMesa comes first, so that the gl functions are its own and not those that Qt brings in.
target_link_libraries(rasterlab_bench PRIVATE PkgConfig::osmesa rasterlab_export)

add_executable(rasterlab_window_bench
    window/main.cpp window/latency.cpp window/startup.cpp window/soak.cpp window/autosave.cpp)
target_link_libraries(rasterlab_window_bench PRIVATE rasterlab_test_support rasterlab_cli)

add_executable(rasterlab_empty_window window/empty_window.cpp)
target_link_libraries(rasterlab_empty_window PRIVATE Qt6::Widgets)
add_dependencies(rasterlab_window_bench rasterlab_empty_window)
