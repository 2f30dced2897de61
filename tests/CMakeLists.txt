pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(harness STATIC support/harness.c)
target_include_directories(harness PUBLIC .)
target_link_libraries(harness PUBLIC core PkgConfig::CMOCKA)

file(GLOB programs CONFIGURE_DEPENDS unit/*.c)
foreach(source IN LISTS programs)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(test_${name} "${source}")
  target_link_libraries(test_${name} PRIVATE harness)
endforeach()

add_subdirectory(tiny)

# Only Clang links the fuzzer, but here it gets the usual warnings, and the linter its flags.
add_library(fuzz_readers OBJECT fuzz/readers.c)
target_link_libraries(fuzz_readers PRIVATE core)

# Its own test builds it from the installed library. Here it gets the warnings and the linter too.
file(GLOB examples "${PROJECT_SOURCE_DIR}/examples/*.c")
add_library(examples OBJECT ${examples})
target_link_libraries(examples PRIVATE core)
