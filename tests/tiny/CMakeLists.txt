# A sixth rule set on the unchanged core. These objects define the core's three lists, so the linker
# leaves the library's own out.
add_library(tiny OBJECT tiny.c)
target_link_libraries(tiny PUBLIC harness)
embed(tiny embedded_rulebooks tests/tiny/data ON)
embed(tiny embedded_scenarios tests/tiny/scenarios ON)

add_executable(test_tiny_conformance)
add_executable(test_tiny_requests requests.c)
target_link_libraries(test_tiny_conformance PRIVATE tiny unit_conformance)
target_link_libraries(test_tiny_requests PRIVATE tiny)

# The whole program with this rule set alone, which tests/browser/tiny.test.js plays.
if(NOT SANDTABLE_SANITIZE)
  add_executable(tiny_sandtable ${host_sources})
  target_link_libraries(tiny_sandtable PRIVATE tiny PkgConfig::HOST Threads::Threads)
  embed(tiny_sandtable embedded_pages web OFF)
endif()
