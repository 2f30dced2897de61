cmake_minimum_required(VERSION 3.18)
file(STRINGS include/sandtable.h version REGEX "define SANDTABLE_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(sandtable LANGUAGES C VERSION ${version}
        DESCRIPTION "A referee, an opponent and a playtest lab for horse-and-musket wargames")

option(SANDTABLE_TESTS "Build the C tests" OFF)
option(SANDTABLE_SANITIZE "Use AddressSanitizer and UBSan" OFF)
option(SANDTABLE_FUZZ "Sanitize, and build the fuzzer too, which needs Clang" OFF)
option(SANDTABLE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_compile_definitions(_XOPEN_SOURCE=700)
# Tables of functions share one signature, so many of them leave a parameter unused. Fused
# multiply-adds would let machines round differently.
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -Wno-unused-parameter -ffp-contract=off)
if(SANDTABLE_WERROR)
  add_compile_options(-Werror)
endif()
if(SANDTABLE_FUZZ)
  set(SANDTABLE_SANITIZE ON)
  # Tracing each comparison would take most of the time, and words are compared as strings anyway.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth)
endif()
if(SANDTABLE_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
  # Tests play fewer games when they see this, which only GCC defines by itself.
  add_compile_definitions($<$<C_COMPILER_ID:Clang>:__SANITIZE_ADDRESS__>)
endif()

# The rules are many small functions in many files, so optimising across files pays. The core's
# objects also hold plain code, which the tests and other programs link without the wait.
if(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  set(lto "$<IF:$<IN_LIST:$<TARGET_PROPERTY:NAME>,core$<SEMICOLON>sandtable$<SEMICOLON>school>,-flto=auto,-fno-lto>")
  add_compile_options("${lto}" "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,core>:-ffat-lto-objects>")
  add_link_options("${lto}")
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CORE REQUIRED IMPORTED_TARGET yaml-0.1 jansson>=2.14 gmp expat zlib libsodium libutf8proc)
find_library(CSV csv REQUIRED)
pkg_check_modules(HOST REQUIRED IMPORTED_TARGET libmicrohttpd libedit sqlite3)

include(cmake/core.cmake)

add_library(core STATIC ${core_sources})
set_target_properties(core PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(core PRIVATE -fno-semantic-interposition)
target_include_directories(core PUBLIC include src)
target_link_libraries(core PUBLIC PkgConfig::CORE ${CSV} m)
embed(core embedded_rulebooks data ON)
embed(core embedded_scenarios scenarios ON)
embed(core embedded_report web OFF ${report_files})

# The same code for other programs, with nothing showing but the public header's functions.
add_library(library SHARED src/api/session.c)
set_target_properties(library PROPERTIES OUTPUT_NAME sandtable VERSION ${PROJECT_VERSION} SOVERSION 1)
target_link_libraries(library PRIVATE core)
target_link_options(library PRIVATE "LINKER:--version-script=${PROJECT_SOURCE_DIR}/packaging/exports.map")

add_executable(sandtable ${host_sources})
target_link_libraries(sandtable PRIVATE core PkgConfig::HOST Threads::Threads)
if(NOT SANDTABLE_SANITIZE)
  find_package(MPI COMPONENTS C QUIET)
endif()
if(MPI_C_FOUND)
  target_compile_definitions(sandtable PRIVATE SANDTABLE_MPI)
  target_link_libraries(sandtable PRIVATE MPI::MPI_C)
endif()
embed(sandtable embedded_pages web OFF)

include(cmake/install.cmake)

if(SANDTABLE_FUZZ)
  add_executable(fuzzer tests/fuzz/readers.c)
  target_link_libraries(fuzzer PRIVATE core -fsanitize=fuzzer)
endif()

if(SANDTABLE_TESTS)
  file(GLOB school_sources CONFIGURE_DEPENDS tools/school/*.c)
  add_executable(school ${school_sources})
  target_link_libraries(school PRIVATE core)
  add_subdirectory(tests)
  if(SANDTABLE_SANITIZE)
    # No test runs these under the sanitizers.
    set_target_properties(library school examples fuzz_readers PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endif()
