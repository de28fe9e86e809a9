# The fuzzer, which tests/fuzz/run builds. It is a project of its own because libFuzzer needs clang.
# Only the readers' folders and those that they feed are compiled here, with coverage and the sanitizers; the
# rest comes from the archives of the usual build, HITBOX_BUILD, and from its packages, HITBOX_PREFIX.
cmake_minimum_required(VERSION 3.25)
project(hitbox_fuzzer LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../../..")
include_directories("${root}/src" "${root}/tests")
include_directories(SYSTEM "${HITBOX_PREFIX}/include")
set(sanitize -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
add_compile_options(${sanitize} -O1 -g1 -ffp-contract=off -D_GLIBCXX_ASSERTIONS)
add_compile_definitions(HITBOX_DATA="${HITBOX_BUILD}/share/hitbox")
add_link_options(${sanitize} LINKER:--allow-shlib-undefined)

set(archives check course sandbox explain tiled scene draw image platform physics collision geometry base)
list(TRANSFORM archives REPLACE ".+" "${HITBOX_BUILD}/src/libhitbox_\\0.a")
list(JOIN archives "," archives)
set(packages SDL2_image SDL2 webpdemux png gif freetype fmt iconv pugixml z)
list(TRANSFORM packages REPLACE ".+" "${HITBOX_PREFIX}/lib/lib\\0.so")
link_libraries("$<LINK_GROUP:RESCAN,${archives}>" ${packages})

set(watched base geometry collision collision/narrow scene tiled course check)
list(TRANSFORM watched REPLACE ".+" "${HITBOX_BUILD}/src/unity/\\0.cpp")
add_executable(fuzzer ../entry.cpp ../readers.cpp ${watched})
# This one watches only the readers' own file. It finds little, but is quick to build.
add_executable(quick_fuzzer ../entry.cpp ../readers.cpp)
