pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
# The time goes in the core, so optimising the tests' own code further would cost more than it saves.
add_compile_options(-O1)

add_library(harness STATIC support/harness.c)
target_include_directories(harness PUBLIC .)
target_link_libraries(harness PUBLIC core PkgConfig::CMOCKA)

# Both unit/a_b.c and unit/a/b.c make test_a_b. The tiny rule set links the conformance suite too.
file(GLOB_RECURSE programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/unit" unit/*.c)
foreach(source IN LISTS programs)
  string(REGEX REPLACE "\\.c$" "" name "${source}")
  string(REPLACE / _ name "${name}")
  add_library(unit_${name} OBJECT "unit/${source}")
  target_link_libraries(unit_${name} PUBLIC harness)
  add_executable(test_${name})
  target_link_libraries(test_${name} PRIVATE unit_${name})
endforeach()

add_subdirectory(tiny)

# Only Clang links the fuzzer, but here it gets the usual warnings, and the linter its flags.
add_library(fuzz_readers OBJECT fuzz/readers.c)
target_link_libraries(fuzz_readers PRIVATE core)

# Its own test builds it from the installed library. Here it gets the warnings and the linter too.
file(GLOB examples "${PROJECT_SOURCE_DIR}/examples/*.c")
add_library(examples OBJECT ${examples})
target_link_libraries(examples PRIVATE core)
