# The core as WebAssembly, with the libraries that scripts/web has fetched into SOURCES.
cmake_minimum_required(VERSION 3.18)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(offline C)
include(../cmake/core.cmake)

set(json_inline inline)
foreach(feature long_long localeconv atomic_builtins sync_builtins)
  set(json_have_${feature} 1)
endforeach()
configure_file("${SOURCES}/jansson/src/jansson_config.h.in" jansson_config.h @ONLY)

set(sodium "${SOURCES}/libsodium/src/libsodium")
set(expat "${SOURCES}/expat/expat/lib")
file(GLOB borrowed "${SOURCES}/jansson/src/*.c" "${SOURCES}/libyaml/src/*.c" "${SOURCES}/libcsv/libcsv.c"
     "${SOURCES}/gmp/mini-gmp/mini-*.c" "${SOURCES}/zlib/inf*.c" "${SOURCES}/zlib/*32.c" "${SOURCES}/zlib/zutil.c"
     "${SOURCES}/utf8proc/utf8proc.c" "${expat}/xmlparse.c" "${expat}/xmlrole.c" "${expat}/xmltok.c"
     "${sodium}/sodium/codecs.c" "${sodium}/crypto_hash/sha256/cp/*.c")
set_source_files_properties(${borrowed} PROPERTIES COMPILE_OPTIONS "-w;-include;jansson_private_config.h")

add_executable(core.wasm entry.c ${core_sources} ${borrowed})
embed(core.wasm embedded_rulebooks data ON)
embed(core.wasm embedded_scenarios scenarios ON)
embed(core.wasm embedded_report web OFF ${report_files})
target_include_directories(core.wasm PRIVATE ../include ../src)
target_include_directories(core.wasm SYSTEM PRIVATE include "${PROJECT_BINARY_DIR}" "${SOURCES}/jansson/src"
  "${SOURCES}/libyaml/include" "${SOURCES}/libcsv" "${SOURCES}/gmp/mini-gmp" "${SOURCES}/zlib" "${expat}"
  "${sodium}/include/sodium" "${SOURCES}/utf8proc")
target_compile_definitions(core.wasm PRIVATE _XOPEN_SOURCE=700 NDEBUG)
target_compile_options(core.wasm PRIVATE -std=gnu17 -O2 -flto -mbulk-memory -msign-ext -ffp-contract=off
                       -Wall -Werror)
# The stack comes first in memory, so that running out of it traps.
target_link_options(core.wasm PRIVATE -flto -mexec-model=reactor
                    LINKER:-z,stack-size=4194304,--stack-first,--strip-all,--export=malloc,--export=free)
