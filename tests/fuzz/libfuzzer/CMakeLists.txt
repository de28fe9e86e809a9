# The fuzzer, which tests/fuzz/run builds. It is a project of its own because libFuzzer needs clang.
# Only the readers and the code that they feed are compiled here, with coverage and the sanitizers; the rest
# comes from the archives of the usual build, HITBOX_BUILD, and from its packages, HITBOX_PREFIX.
cmake_minimum_required(VERSION 3.25)
project(hitbox_fuzzer LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../../..")
file(GLOB sources CONFIGURE_DEPENDS
     "${root}/src/scene/*.cpp" "${root}/src/base/*.cpp" "${root}/src/geometry/*.cpp"
     "${root}/src/tiled/*.cpp" "${root}/src/collision/*.cpp" "${root}/src/collision/narrow/*.cpp")
list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
add_library(watched OBJECT ${sources} "${root}/src/course/lesson.cpp" "${root}/src/course/numbers.cpp"
            "${root}/src/course/hand_in.cpp" "${root}/src/check/protocol.cpp")
target_include_directories(watched PUBLIC "${root}/src" "${root}/tests")
target_include_directories(watched SYSTEM PUBLIC "${HITBOX_PREFIX}/include")
set(sanitize -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(watched PUBLIC ${sanitize} -O1 -g1 -ffp-contract=off -D_GLIBCXX_ASSERTIONS)

add_executable(fuzzer ../entry.cpp ../readers.cpp)
target_compile_definitions(fuzzer PRIVATE HITBOX_DATA="${HITBOX_BUILD}/share/hitbox")
# An archive holds a whole folder as one object, so it repeats the watched code, which comes first and wins.
target_link_options(fuzzer PRIVATE ${sanitize} LINKER:--allow-shlib-undefined,--allow-multiple-definition)
set(archives check course sandbox explain scene draw image platform physics collision geometry)
list(TRANSFORM archives REPLACE ".+" "${HITBOX_BUILD}/src/libhitbox_\\0.a")
list(JOIN archives "," archives)
target_link_libraries(fuzzer PRIVATE watched "$<LINK_GROUP:RESCAN,${archives}>")
foreach(name SDL2_image SDL2 webpdemux png gif freetype fmt iconv pugixml z)
    target_link_libraries(fuzzer PRIVATE "${HITBOX_PREFIX}/lib/lib${name}.so")
endforeach()
