#!/usr/bin/env bash
# docs/library.md shows the very files that CI builds.
. "$(dirname "$0")/harness.sh"

set_up() { page=$(cat "$root/docs/library.md"); }

# shows LANGUAGE FILE
shows() { [[ $page == *'```'"$1"$'\n'"$(cat "$root/examples/$2")"$'\n```'* ]]; }

test_the_example_and_its_output_are_the_real_ones() {
    expect shows cpp first_hit.cpp
    expect shows text first_hit.txt
}

test_both_cmake_files_are_the_real_ones() {
    expect shows cmake find_package/CMakeLists.txt
    expect shows cmake fetch_content/CMakeLists.txt
}

run_tests
