# Designated initialisers leave out the members whose defaults will do.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${RASTERLAB_WERROR})

# Creates the library rasterlab_<directory> from every source file in that directory.
function(rasterlab_add_layer directory)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*.cpp ${directory}/*.h)
    add_library(rasterlab_${directory} STATIC ${sources})
    # Each of these compiles its kernel once per instruction set, which a unity build would break.
    list(FILTER sources INCLUDE REGEX "_simd\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_include_directories(rasterlab_${directory} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(rasterlab_${directory} ${ARGN})
endfunction()

rasterlab_add_layer(core PUBLIC TBB::tbb)
rasterlab_add_layer(trace PUBLIC rasterlab_core)
rasterlab_add_layer(simd PUBLIC rasterlab_trace glm::glm hwy::hwy)
# Vectors of run-time length cannot be members of the SIMD types.
target_compile_definitions(rasterlab_simd PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
rasterlab_add_layer(raster PUBLIC rasterlab_simd)
rasterlab_add_layer(i18n PUBLIC Qt6::Gui)
rasterlab_add_layer(assets PUBLIC rasterlab_raster rasterlab_i18n PRIVATE PkgConfig::stb assimp::assimp)
rasterlab_add_layer(lesson PUBLIC rasterlab_assets)
rasterlab_add_layer(scene PUBLIC rasterlab_lesson)
rasterlab_add_layer(lessons PUBLIC rasterlab_scene)
rasterlab_add_layer(deck PUBLIC rasterlab_lessons PRIVATE tomlplusplus::tomlplusplus)
rasterlab_add_layer(labs PUBLIC rasterlab_deck PRIVATE PkgConfig::lua)
rasterlab_add_layer(painting PUBLIC rasterlab_labs)
rasterlab_add_layer(export PUBLIC rasterlab_painting PRIVATE PkgConfig::cgif)
rasterlab_add_layer(gui PUBLIC rasterlab_export Qt6::Widgets Qt6::Concurrent PRIVATE Qt6::Svg)
set_target_properties(rasterlab_gui PROPERTIES
    AUTOMOC ON AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
# clang-tidy checks the unity sources, which must not include moc's output.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/rasterlab_gui_autogen/mocs_compilation.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
rasterlab_add_layer(cli PUBLIC rasterlab_gui)
target_compile_definitions(rasterlab_cli PRIVATE RASTERLAB_VERSION="${PROJECT_VERSION}")

# Embeds the files that match the patterns, each under ":/" and its path from `base`.
function(rasterlab_embed target name base)
    list(TRANSFORM ARGN PREPEND ${base}/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(${target} ${name} PREFIX / BASE ${base} FILES ${files})
endfunction()

rasterlab_embed(rasterlab_assets art ${PROJECT_SOURCE_DIR}/resources
    icons/* images/* models/* sprites/* textures/*)
rasterlab_embed(rasterlab_deck decks ${PROJECT_SOURCE_DIR}/resources decks/* migrations/*)
rasterlab_embed(rasterlab_labs labs ${PROJECT_SOURCE_DIR}/resources labs/*)
rasterlab_embed(rasterlab_gui theme ${PROJECT_SOURCE_DIR}/resources theme/*)
# The Code panel displays the same files that were compiled.
set(listing_directories src/core src/trace src/raster src/scene src/lessons)
list(TRANSFORM listing_directories APPEND /*.cpp OUTPUT_VARIABLE listing_sources)
list(TRANSFORM listing_directories APPEND /*.h OUTPUT_VARIABLE listing_headers)
rasterlab_embed(rasterlab_lesson listings ${PROJECT_SOURCE_DIR} ${listing_sources} ${listing_headers})

# A language's catalogues, <catalogue>/<language>.ts, are compiled into one resource.
set(translation_directory ${PROJECT_SOURCE_DIR}/resources/translations)
file(GLOB application_catalogs CONFIGURE_DEPENDS ${translation_directory}/application/*.ts)
foreach(application_catalog ${application_catalogs})
    cmake_path(GET application_catalog STEM language)
    file(GLOB catalogs CONFIGURE_DEPENDS ${translation_directory}/*/${language}.ts)
    set(qm_file ${CMAKE_CURRENT_BINARY_DIR}/rasterlab_${language}.qm)
    add_custom_command(OUTPUT ${qm_file} DEPENDS ${catalogs} VERBATIM
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogs} -qm ${qm_file})
    qt_add_resources(rasterlab_i18n rasterlab_${language}
        PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_file})
endforeach()

add_executable(rasterlab main.cpp)
target_link_libraries(rasterlab PRIVATE rasterlab_cli)
set_target_properties(rasterlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
