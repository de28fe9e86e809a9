# The Windows program comes twice, since a program either has a console or has none. Explorer starts
# hitbox.exe, which has none. A terminal prefers hitbox.com, which it waits for.
add_executable(hitbox_windowed WIN32 src/app/main.cpp)
target_link_libraries(hitbox_windowed PRIVATE hitbox::app hitbox_resources)
set_target_properties(hitbox_windowed PROPERTIES OUTPUT_NAME hitbox)
set_target_properties(hitbox PROPERTIES SUFFIX .com)
add_dependencies(hitbox hitbox_windowed)
install(TARGETS hitbox hitbox_windowed RUNTIME DESTINATION . COMPONENT program)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME "hitbox-${PROJECT_VERSION}-windows-${CMAKE_SYSTEM_PROCESSOR}")
