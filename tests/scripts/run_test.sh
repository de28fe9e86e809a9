#!/usr/bin/env bash
# ./run, in a checkout with an awkward name, with stand-ins for CMake and for the program.
. "$(dirname "$0")/harness.sh"

set_up() {
    bare_machine
    checkout="$PWD/mes leçons"
    run=$checkout/run
    mkdir -p "$checkout/tests/geometry" "$checkout/tests/scripts"
    cp -R "$root/run" "$root/third_party" "$checkout"

    write_script hitbox 'pwd' 'printf "<%s>" "$@"' 'cat' 'exit "${STATUS:-0}"'
    write_script tools/ctest 'echo "ctest $*" >>~/calls' 'exit "${STATUS:-0}"'
    # Like a careless build tool, it reads standard input and writes to standard output.
    write_script tools/cmake 'echo "cmake $*" >>~/calls' 'cat >/dev/null' 'echo Working' \
        'if [[ $1 == --build ]]; then' \
        '    mkdir -p "$2/bin" && cp ~/hitbox "$2/bin" && [[ ! -e ~/broken ]]' \
        'else' \
        '    while [[ $1 != -B ]]; do shift; done; touch "$2/build.ninja"' \
        'fi'
    package_manager bin/micromamba 'cp -R ~/tools "$prefix/bin"'
}

configures() { [[ $(grep -c -e "-G Ninja" calls) -eq $1 ]]; }

test_the_program_gets_the_callers_folder_arguments_input_and_output() {
    exits 3 env STATUS=3 "$run" query "a b" "" <<<input
    expect is out "$PWD"$'\n'"<query><a b><>input"
    expect grep -q -e "--target hitbox$" calls
}

test_build_prints_the_executables_absolute_path() {
    exits 0 "$run" build
    expect is out "$checkout/build-run/bin/hitbox"
    exits 0 env HITBOX_BUILD_DIR=elsewhere "$run" build
    expect is out "$PWD/elsewhere/bin/hitbox"
}

test_bench_builds_and_runs_the_named_benchmarks() {
    mkdir -p "$checkout/build-run/bin" && cp hitbox "$checkout/build-run/bin/bench"
    exits 0 "$run" bench gas broad </dev/null
    expect is out "$PWD"$'\n'"<gas><broad>"
    expect grep -q -e "--target bench$" calls
}

test_package_prints_only_the_two_new_packages() {
    write "$checkout/build-run/packages/old.deb" old
    write_script tools/cpack 'echo Packing' 'mkdir "${2%/*}/packages" && touch "${2%/*}"/packages/new.{tar.gz,deb}'
    exits 0 "$run" package
    expect is out "$checkout/build-run/packages/new.tar.gz"$'\n'"$checkout/build-run/packages/new.deb"
}

test_build_takes_targets() {
    exits 0 "$run" build hitbox_draw test_draw
    expect grep -q -e "--target hitbox_draw test_draw$" calls
}

test_the_build_is_set_up_again_only_when_a_setting_or_a_pin_changes() {
    exits 0 "$run" build
    exits 0 "$run" build
    expect configures 1
    export HITBOX_WERROR=ON
    exits 0 "$run" build
    expect configures 2
    expect has calls -DHITBOX_WERROR=ON
    echo "  - eigen" >>"$checkout/third_party/environment.yml"
    exits 0 "$run" build
    expect configures 3
}

test_a_failed_build_does_not_start_the_old_program() {
    exits 0 "$run" build
    touch broken
    exits 1 "$run"
    expect is out ""
    expect has err "The build failed"
}

test_test_builds_everything_and_fails_when_a_test_does() {
    exits 8 env STATUS=8 "$run" test
    expect has calls "--target all"
    expect lacks calls --label-regex
}

test_test_with_names_builds_and_runs_only_those() {
    exits 0 "$run" test geometry scripts
    expect grep -q -e "--target test_geometry build.ninja$" calls
    expect has calls '--label-regex ^(geometry|scripts)$'
}

test_an_unknown_test_name_is_refused_before_any_work() {
    exits 2 "$run" test geometri
    expect has err "no folder tests/geometri"
    expect [ ! -e calls ]
}

test_with_no_package_manager_and_no_terminal_it_says_how_to_get_one() {
    rm bin/micromamba
    exits 1 "$run"
    expect has err "To get micromamba yourself"
    expect [ ! -e "$checkout/build-run" ]
}

run_tests
