# What the native build and the offline page's share: the core's sources, and files built into it.
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS "${root}/src/*.c")
file(GLOB_RECURSE host_sources CONFIGURE_DEPENDS "${root}/src/bench/*.c" "${root}/src/cli/*.c"
     "${root}/src/host/*.c" "${root}/src/server/*.c")
list(REMOVE_ITEM core_sources ${host_sources})

# The files of web/ that a saved lab report may carry. It has the style sheets in this order.
set(report_files css/base.css css/board.css css/table.css css/areas.css css/report.css
    js/dom.js js/rulebook.js js/board/*.js js/game/*.js js/lab/*.js js/rules/*.js js/rules/*.css)

# Embeds the whole folder, or what any further patterns match in it.
function(embed target symbol folder by_stem)
  set(patterns ${ARGN})
  if(NOT patterns)
    set(patterns *)
  endif()
  foreach(pattern IN LISTS patterns)
    file(GLOB_RECURSE matches CONFIGURE_DEPENDS "${root}/${folder}/${pattern}")
    list(APPEND files ${matches})
  endforeach()
  list(FILTER files INCLUDE REGEX "/[^/.][^/]*\\.(yaml|html|css|js|svg)$")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
  add_custom_command(OUTPUT "${output}" DEPENDS ${files} "${root}/cmake/embed.cmake" VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DROOT=${root}/${folder}" -DSYMBOL=${symbol}
            -DBY_STEM=${by_stem} "-DOUTPUT=${output}" -P "${root}/cmake/embed.cmake")
  target_sources(${target} PRIVATE "${output}")
endfunction()
