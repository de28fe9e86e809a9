cmake_minimum_required(VERSION 3.25)
project(hitbox VERSION 0.1.0 LANGUAGES C CXX)

option(HITBOX_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(HITBOX_WERROR "Treat warnings as errors" OFF)
option(HITBOX_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(third_party/packages.cmake)

# A fused multiply-add rounds differently, and a replay must give the same bits on every machine.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
# GCC takes the unused alternatives of a moved std::variant for uninitialised memory.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
if(HITBOX_WERROR)
    add_compile_options(-Werror)
endif()
if(HITBOX_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# The build tree is laid out like an installation, so bin/hitbox finds its files in ../share/hitbox.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(HITBOX_DATA "${PROJECT_BINARY_DIR}/share/hitbox")
file(MAKE_DIRECTORY "${HITBOX_DATA}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${HITBOX_DATA}/assets" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/shaders" "${HITBOX_DATA}/shaders" SYMBOLIC)
file(COPY_FILE "${HITBOX_FONT}" "${HITBOX_DATA}/DejaVuSans.ttf" ONLY_IF_DIFFERENT)

add_subdirectory(src)
if(HITBOX_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
