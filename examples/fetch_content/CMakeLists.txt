cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(hitbox GIT_REPOSITORY "${HITBOX_URL}" GIT_TAG main)
FetchContent_MakeAvailable(hitbox)

add_executable(first_hit ../first_hit.cpp)
target_link_libraries(first_hit PRIVATE hitbox::physics)
