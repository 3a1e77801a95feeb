# Checks the includes under SOURCE_DIR against the layering in docs/architecture.md.

# A directory includes only itself and the directories before it, so there is no include cycle.
set(top_level_order core trace simd raster i18n assets lesson scene lessons deck labs painting export gui cli)
set(raster_order framebuffer texture draw canvas mesh pipeline shading)
# The files directly in gui/ assemble the window, so they come after all of its subdirectories.
set(gui_order session theme controls view panels accessibility persistence labs navigation export
    menus authoring presentation)

# Sets `rank` to the position of `name` in the list named `order`. An unlisted directory is an error.
function(get_rank order name)
    list(FIND ${order} "${name}" index)
    if(name STREQUAL "")
        list(LENGTH ${order} index)
    elseif(index EQUAL -1)
        message(SEND_ERROR "The directory ${name} is missing from ${order}.")
    endif()
    set(rank ${index} PARENT_SCOPE)
endfunction()

function(check_order order own_name included_name location)
    get_rank(${order} "${own_name}")
    set(own_rank ${rank})
    get_rank(${order} "${included_name}")
    if(rank GREATER own_rank)
        message(SEND_ERROR "${location}: includes a directory that is later in ${order}.")
    endif()
endfunction()

# Sets `<prefix>_layer` and `<prefix>_subdirectory` to the first two directories of `path`.
function(split_path path prefix)
    string(REGEX MATCH "^(([^/]+)/)?(([^/]+)/)?" unused "${path}.")
    set(${prefix}_layer "${CMAKE_MATCH_2}" PARENT_SCOPE)
    set(${prefix}_subdirectory "${CMAKE_MATCH_4}" PARENT_SCOPE)
endfunction()

function(forbid_pattern file pattern reason)
    file(STRINGS ${SOURCE_DIR}/${file} lines REGEX "${pattern}")
    foreach(line ${lines})
        message(SEND_ERROR "${file}: ${line}: ${reason}")
    endforeach()
endfunction()

file(GLOB lesson_ids RELATIVE ${SOURCE_DIR}/lessons ${SOURCE_DIR}/lessons/*)
list(FILTER lesson_ids EXCLUDE REGEX "\\.")
list(JOIN lesson_ids "|" lesson_id_pattern)
if(NOT lesson_ids)
    message(FATAL_ERROR "There are no lessons in ${SOURCE_DIR}/lessons.")
endif()

file(GLOB_RECURSE files RELATIVE ${SOURCE_DIR} ${SOURCE_DIR}/*.cpp ${SOURCE_DIR}/*.h)
list(REMOVE_ITEM files main.cpp)
foreach(file ${files})
    split_path(${file} own)
    file(STRINGS ${SOURCE_DIR}/${file} include_lines REGEX "^#(include|define RASTERLAB_KERNEL_FILE) \"[^\"]*/")
    foreach(line ${include_lines})
        string(REGEX REPLACE "^[^\"]*\"([^\"]*)\".*" "\\1" included_path "${line}")
        split_path(${included_path} included)
        set(location "${file}: ${line}")
        check_order(top_level_order ${own_layer} ${included_layer} "${location}")
        if(own_layer STREQUAL included_layer AND DEFINED ${own_layer}_order)
            check_order(${own_layer}_order "${own_subdirectory}" "${included_subdirectory}" "${location}")
        endif()
        if(included_layer STREQUAL "lessons" AND included_subdirectory
           AND NOT file MATCHES "^lessons/(catalog.cpp|${included_subdirectory}/)")
            message(SEND_ERROR "${location}: only the catalogue may include another lesson.")
        endif()
    endforeach()

    if(own_layer MATCHES "^(core|trace|simd|raster)$")
        forbid_pattern(${file} "#include <Q" "this layer must not depend on Qt.")
    endif()
    if(NOT own_layer STREQUAL "simd")
        forbid_pattern(${file} "hwy/|hwy::|hn::|HWY_" "only simd/ may use Highway.")
    endif()
    if(own_layer MATCHES "^(gui|cli)$")
        forbid_pattern(${file} "\"(${lesson_id_pattern})\"" "this layer must not name a lesson.")
    endif()
endforeach()
