# The toolchain for building the browser's program, with the compiler of third_party/web.yml.
execute_process(COMMAND bash "${CMAKE_CURRENT_LIST_DIR}/../third_party/provision"
                        "${CMAKE_CURRENT_LIST_DIR}/../third_party/web.yml"
                OUTPUT_VARIABLE tools OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(GLOB HITBOX_EMSCRIPTEN "${tools}/lib/emscripten-*")
set(CMAKE_CROSSCOMPILING_EMULATOR "${tools}/bin/node")
include("${HITBOX_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")
# libpng and FreeType report errors by longjmp, which must use the same mechanism as C++'s exceptions.
set(CMAKE_C_FLAGS_INIT "-sSUPPORT_LONGJMP=wasm")
set(CMAKE_CXX_FLAGS_INIT "-fwasm-exceptions -msimd128")
# Above -O1, the linker would run wasm-opt, and the one in the package is too old for this compiler.
set(CMAKE_EXE_LINKER_FLAGS_RELEASE_INIT "-O1")
# The program gets the 8 MB of stack that it has on Linux, and up to 2 GB of heap.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH")
