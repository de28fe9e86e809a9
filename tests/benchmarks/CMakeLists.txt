# The benchmarks, which `./run bench` builds and runs. They are not tests, and not part of `all`.
file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
add_executable(bench EXCLUDE_FROM_ALL ${sources})
target_include_directories(bench PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/.." "${PROJECT_SOURCE_DIR}/examples"
                                         "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(bench PRIVATE hitbox::sandbox hitbox_resources fmt::fmt)
target_compile_definitions(bench PRIVATE HITBOX_DATA="${HITBOX_DATA}" HITBOX_TESTS="${PROJECT_SOURCE_DIR}/tests")

# A peer comes from the system, if it is there. Then the files in the folder of its name are built too.
function(hitbox_peer name header)
    # CMake skips a search whose variable is set, even by a folder above.
    unset(headers)
    unset(library)
    find_path(headers "${header}" PATHS "/usr/include/${name}" PATH_SUFFIXES ${name} NO_CACHE)
    find_library(library ${name} PATHS "/usr/lib/${CMAKE_SYSTEM_PROCESSOR}-linux-gnu" NO_CACHE)
    if(NOT headers OR NOT library)
        return()
    endif()
    # Through links, because the system's whole folders would shadow the pinned compiler's own.
    set(links "${CMAKE_CURRENT_BINARY_DIR}/peers")
    file(MAKE_DIRECTORY "${links}")
    file(CREATE_LINK "${headers}" "${links}/${name}" SYMBOLIC)
    cmake_path(GET library FILENAME file)
    file(CREATE_LINK "${library}" "${links}/${file}" SYMBOLIC)
    target_include_directories(bench SYSTEM PRIVATE "${links}")
    target_link_libraries(bench PRIVATE "${links}/${file}")
    # The system's C library may be newer than the one that the pinned compiler links against.
    target_link_options(bench PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--allow-shlib-undefined>)

    file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
    target_sources(bench PRIVATE ${sources})
    string(TOUPPER ${name} upper)
    target_compile_definitions(bench PRIVATE HITBOX_HAS_${upper})
endfunction()

hitbox_peer(box2d b2_world.h)
hitbox_peer(chipmunk chipmunk.h)

# Box2D 3 has a header of the same name as one of 2.4's, so its file is compiled apart from the others.
find_package(box2d 3 CONFIG QUIET)
if(box2d_FOUND)
    add_library(bench_box2d3 OBJECT EXCLUDE_FROM_ALL box2d3/engine.cpp)
    target_include_directories(bench_box2d3 PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/..")
    target_link_libraries(bench_box2d3 PRIVATE hitbox::physics box2d::box2d)
    target_link_libraries(bench PRIVATE bench_box2d3)
    target_compile_definitions(bench PRIVATE HITBOX_HAS_BOX2D3)
endif()
