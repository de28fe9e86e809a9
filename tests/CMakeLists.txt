if(EMSCRIPTEN)
    # Node runs this one. The rest of the browser's program is tested in a browser, by tests/web/.
    add_executable(test_same_bits scene/same_bits_test.cpp)
    target_include_directories(test_same_bits PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(test_same_bits PRIVATE hitbox::scene GTest::gmock_main)
    target_compile_definitions(test_same_bits PRIVATE HITBOX_DATA="${HITBOX_DATA}")
    target_link_options(test_same_bits PRIVATE -sNODERAWFS)
    add_test(NAME same_bits COMMAND test_same_bits)
    return()
endif()

# One test program for each folder of src/, labelled with that folder's name.
add_library(hitbox::fuzz ALIAS hitbox_course) # The fuzzed readers are in course, or within its reach.
foreach(name base platform geometry collision physics image draw scene tiled explain sandbox course check render ui app fuzz)
    file(GLOB_RECURSE sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS "${name}/*.cpp")
    add_executable(test_${name})
    hitbox_unity_sources(test_${name} ${sources})
    target_include_directories(test_${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(test_${name} PRIVATE hitbox::${name} hitbox_resources)
    target_compile_definitions(test_${name} PRIVATE HITBOX_DATA="${HITBOX_DATA}"
                                                    HITBOX_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
    add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES LABELS ${name})
    list(APPEND programs test_${name})
endforeach()
# Tests take longer to compile than to run, so they are not optimised, and ASan's checks in them are not inlined.
set(options -O0 $<$<AND:$<BOOL:${HITBOX_SANITIZE}>,$<CXX_COMPILER_ID:GNU>>:--param=asan-instrumentation-with-call-threshold=0>)
hitbox_precompile(test_headers HEADERS <gmock/gmock.h> PACKAGES GTest::gmock_main OPTIONS ${options} TARGETS ${programs})

# The tests of `hitbox check` run the starter program that students copy.
add_executable(starter "${PROJECT_SOURCE_DIR}/assets/starters/plain.cpp")
set_target_properties(starter PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(test_check starter)
target_link_libraries(test_check PRIVATE hitbox::sandbox) # to open the scene that a failure is saved as
target_link_libraries(test_platform PRIVATE hitbox::image) # for the scratch folder
target_compile_definitions(test_check PRIVATE HITBOX_STARTER="${CMAKE_CURRENT_BINARY_DIR}/starter")

if(CMAKE_CROSSCOMPILING)
    return() # The rest runs the build machine's own tools.
endif()

# Here for the warnings and clang-tidy. tests/package/library builds it as a user would, and runs it.
add_library(example OBJECT "${PROJECT_SOURCE_DIR}/examples/first_hit.cpp")
target_include_directories(example PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(example PRIVATE hitbox::physics)

foreach(game platformer top_down)
    add_executable(${game} "${PROJECT_SOURCE_DIR}/examples/${game}.cpp")
    target_include_directories(${game} PRIVATE "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(${game} PRIVATE hitbox::physics PkgConfig::SDL2)
    add_test(NAME physics/${game} COMMAND ${game} --demo)
    set_tests_properties(physics/${game} PROPERTIES LABELS example ENVIRONMENT SDL_VIDEODRIVER=dummy)
endforeach()
set_tests_properties(physics/top_down PROPERTIES PASS_REGULAR_EXPRESSION "^[1-9][0-9]+ chasers hit")
# It takes all the coins but the one on the ledge, and stops at the right wall: 19 tiles less half its width.
set_tests_properties(physics/platformer PROPERTIES PASS_REGULAR_EXPRESSION "^4 of 5 coins, at x = 598")

find_program(HITBOX_PYTHON python3)
if(HITBOX_PYTHON)
    add_dependencies(test_app hitbox)
    add_test(NAME app/docs COMMAND "${HITBOX_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/app/docs_test.py"
                                   $<TARGET_FILE:hitbox> "${PROJECT_SOURCE_DIR}")
    set_tests_properties(app/docs PROPERTIES LABELS app)
endif()

add_test(NAME app/cures COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check/cures/check_cures" $<TARGET_FILE:hitbox>)
set_tests_properties(app/cures PROPERTIES LABELS app)

add_subdirectory(benchmarks)
add_subdirectory(runners)
add_subdirectory(scripts)
