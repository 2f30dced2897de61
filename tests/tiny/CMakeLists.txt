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
