# The toolchain for building the Windows program on Linux, with the compiler of third_party/windows.yml.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
execute_process(COMMAND bash "${CMAKE_CURRENT_LIST_DIR}/../third_party/provision"
                        "${CMAKE_CURRENT_LIST_DIR}/../third_party/windows.yml"
                OUTPUT_VARIABLE mingw OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(CMAKE_C_COMPILER "${mingw}/bin/x86_64-w64-mingw32-gcc")
set(CMAKE_CXX_COMPILER "${mingw}/bin/x86_64-w64-mingw32-g++")
set(CMAKE_RC_COMPILER "${mingw}/bin/x86_64-w64-mingw32-windres")
# The program needs no DLL but those of Windows, and gets the 8 MB of stack that it has on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608")
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
