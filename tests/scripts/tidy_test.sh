#!/usr/bin/env bash
# Which files .ci/tidy checks again. The stand-in for clang-tidy objects to the word "bad".
. "$(dirname "$0")/harness.sh"

set_up() {
    write_script clang-tidy 'basename "${!#}" >>~/checked' '! grep -Hn bad "${!#}"'
    write one/src/x/a.cpp '#include "x/outer.hpp"'
    write one/src/x/outer.hpp '#include "inner.hpp"'
    write one/src/x/inner.hpp '#pragma once'
    write one/src/x/b.cpp '#include <vector>'
    write one/.clang-tidy "Checks: bugprone-*"
    mkdir one/.ci
    cp "$root/.ci/tidy" one/.ci
    configure one -O3
}

# configure CHECKOUT FLAG [FILE...]: the build compiles a.cpp, b.cpp and the named files.
configure() {
    local entry='{"directory": ".", "file": "%s", "command": "c++ %s -c \\"%s\\""},' entries='' file
    for file in src/x/a.cpp src/x/b.cpp "${@:3}"; do
        entries+=$(printf "$entry" "$PWD/$1/$file" "$2" "$PWD/$1/$file")
    done
    write "$1/build/compile_commands.json" "[${entries%,}]"
}

# tidy CHECKOUT [FILE...]
tidy() {
    : >checked
    "$1/.ci/tidy" --clang-tidy "$PWD/clang-tidy" --headers include --build "$1/build" --record record "${@:2}"
}

both=$'a.cpp\nb.cpp'

test_a_pass_is_not_repeated_even_in_another_clone() {
    exits 0 tidy one
    expect is checked "$both"
    cp -R one "clone two"
    configure "clone two" -O3
    exits 0 tidy "clone two"
    expect is checked ""
    expect has out "2 unchanged"
}

test_a_change_to_a_header_checks_the_sources_that_reach_it() {
    exits 0 tidy one
    echo "int f();" >>one/src/x/inner.hpp
    exits 0 tidy one
    expect is checked a.cpp
}

test_a_change_to_the_flags_or_the_checks_checks_everything() {
    exits 0 tidy one
    configure one -O2
    exits 0 tidy one
    expect is checked "$both"
    write one/.clang-tidy "Checks: misc-*"
    exits 0 tidy one
    expect is checked "$both"
}

test_a_finding_fails_every_time_until_it_is_mended() {
    echo "int bad;" >>one/src/x/b.cpp
    exits 1 tidy one
    exits 1 tidy one
    expect is checked b.cpp
    expect has out "int bad;"
}

test_a_unit_is_checked_in_one_run_and_a_finding_names_its_own_source_and_line() {
    write one/build/src/unity/x.cpp '#include <x/a.cpp>' '#include <x/b.cpp>'
    configure one -O3 build/src/unity/x.cpp
    exits 0 tidy one
    expect has out "1 checked"
    echo "int bad;" >>one/src/x/b.cpp
    exits 1 tidy one
    expect has out "one/src/x/b.cpp:2:int bad;"
}

test_a_named_header_is_checked_through_a_source_that_includes_it() {
    exits 0 tidy one one/src/x/inner.hpp
    expect is checked a.cpp
}

test_a_name_that_the_build_does_not_know_is_refused() {
    exits 1 tidy one one/src/x/c.cpp
    expect has err "c.cpp: the build neither compiles nor includes it"
}

run_tests
