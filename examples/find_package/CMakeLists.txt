cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)

find_package(hitbox 0.1 REQUIRED)

add_executable(first_hit ../first_hit.cpp)
target_link_libraries(first_hit PRIVATE hitbox::physics)
