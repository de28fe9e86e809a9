# The runners of assets/runners, under each interpreter that is installed.
find_program(HITBOX_PYTHON python3)
if(HITBOX_PYTHON)
    add_test(NAME runners COMMAND "${HITBOX_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/runners_test.py")
    set_tests_properties(runners PROPERTIES LABELS runners TIMEOUT 300)
endif()
