# There is a translation catalogue for the application and one for each lesson.
# ${source_strings}/<catalogue>/en.ts lists the strings that a catalogue must translate.
add_executable(list_translatable_strings list_translatable_strings.cpp)
target_link_libraries(list_translatable_strings PRIVATE rasterlab_deck)

set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -source-language en)
set(translation_directory ${PROJECT_SOURCE_DIR}/resources/translations)
file(GLOB language_files CONFIGURE_DEPENDS RELATIVE ${translation_directory}/application
    ${translation_directory}/application/*.ts)
file(GLOB lesson_ids CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src/lessons
    ${PROJECT_SOURCE_DIR}/src/lessons/*)
list(FILTER lesson_ids EXCLUDE REGEX "\\.")
file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/src/*.cpp ${PROJECT_SOURCE_DIR}/src/*.h ${PROJECT_SOURCE_DIR}/ui/*.ui)

foreach(catalog application ${lesson_ids})
    set(sources ${all_sources})
    if(catalog STREQUAL application)
        list(FILTER sources EXCLUDE REGEX "/src/lessons/[^/]+/[^/]+$")
    else()
        list(FILTER sources INCLUDE REGEX "/src/lessons/${catalog}/[^/]+$")
    endif()

    set(template ${source_strings}/${catalog}/en.ts)
    file(MAKE_DIRECTORY ${source_strings}/${catalog})
    add_custom_command(OUTPUT ${template} BYPRODUCTS ${catalog}_strings.cpp
        COMMAND list_translatable_strings ${catalog} ${catalog}_strings.cpp
        COMMAND ${CMAKE_COMMAND} -E rm -f ${template}
        COMMAND ${lupdate} -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=DECLARE_TRANSLATABLE
            -I ${PROJECT_SOURCE_DIR}/src ${sources} ${catalog}_strings.cpp -ts ${template}
        DEPENDS list_translatable_strings ${sources}
        COMMENT "Extracting the strings of the ${catalog} catalogue"
        VERBATIM)
    list(APPEND templates ${template})

    list(TRANSFORM language_files PREPEND ${translation_directory}/${catalog}/ OUTPUT_VARIABLE ts_files)
    list(APPEND refresh_commands
        COMMAND ${CMAKE_COMMAND} -E make_directory ${translation_directory}/${catalog}
        COMMAND ${lupdate} -disable-heuristic similartext ${template} -ts ${ts_files})
endforeach()
add_custom_target(source_strings DEPENDS ${templates})

# Adds new strings to the catalogues, and removes obsolete ones.
add_custom_target(refresh_translations ${refresh_commands} VERBATIM)
add_dependencies(refresh_translations source_strings)
