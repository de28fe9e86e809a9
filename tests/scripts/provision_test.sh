#!/usr/bin/env bash
. "$(dirname "$0")/harness.sh"

provision=$root/third_party/provision

set_up() { bare_machine; }

installs() { [[ $(grep -c create calls) -eq $1 ]]; }

pretend_to_be() {
    rm bin/uname
    write_script bin/uname "echo $1"
}

test_it_prints_only_the_prefix_and_installs_only_once() {
    package_manager bin/micromamba
    exits 0 "$provision"
    local prefix
    prefix=$(cat out)
    expect [ "$(dirname "$prefix")" = "$HOME/.cache/hitbox" ]
    expect [ -d "$prefix" ]
    expect has err "can take a few minutes"
    exits 0 "$provision"
    expect is out "$prefix"
    expect is err ""
    expect installs 1
}

test_micromamba_comes_before_mamba_and_mamba_before_conda() {
    local name
    for name in conda mamba micromamba; do
        rm -rf .cache calls
        package_manager "bin/$name"
        exits 0 "$provision"
        expect grep -q "^$name create" calls
    done
}

test_a_manager_that_the_shell_only_names_in_a_variable_is_found() {
    package_manager "my conda/conda"
    exits 0 env CONDA_EXE="$PWD/my conda/conda" "$provision"
    expect installs 1
}

test_conda_gets_the_linux_packages_by_name_and_one_channel() {
    pretend_to_be Linux
    package_manager bin/conda
    exits 0 "$provision"
    expect has calls "--override-channels --channel conda-forge cxx-compiler="
    expect has calls " libegl-devel"
    expect lacks calls "sel("
}

test_macos_does_not_get_the_linux_packages() {
    pretend_to_be Darwin
    package_manager bin/conda
    exits 0 "$provision"
    expect has calls " imgui="
    expect lacks calls libegl-devel
}

test_a_new_pin_gets_a_new_prefix_but_a_new_comment_does_not() {
    package_manager bin/micromamba
    write list.yml "dependencies:" "  - fmt=12"
    exits 0 "$provision" list.yml
    write list.yml "dependencies:" "  - fmt=12 # for messages"
    exits 0 "$provision" list.yml
    expect installs 1
    write list.yml "dependencies:" "  - fmt=13"
    exits 0 "$provision" list.yml
    expect installs 2
}

test_an_installation_that_was_killed_is_started_afresh() {
    package_manager bin/micromamba 'touch "$prefix/half"' 'kill -KILL $PPID'
    exits 137 "$provision"
    package_manager bin/micromamba
    exits 0 "$provision"
    expect installs 2
    expect [ ! -e "$(cat out)/half" ]
}

test_a_failed_installation_says_what_to_do_and_is_tried_again() {
    package_manager bin/mamba "exit 1"
    exits 1 "$provision"
    expect is out ""
    expect has err "run the same command again"
    exits 1 "$provision"
    expect installs 2
}

second_run_waits_for_the_first() {
    # The first installation goes on until the second run has said that it is waiting.
    package_manager bin/micromamba 'touch ~/started' \
        'for _ in {1..1200}; do grep -qs Waiting ~/err && exit; sleep 0.05; done; exit 1'
    "$provision" >first 2>/dev/null &
    for _ in {1..1200}; do [[ -e started ]] || sleep 0.05; done
    exits 0 "$provision"
    expect wait $!
    expect is out "$(cat first)"
    expect installs 1
}

test_two_runs_at_once_install_once() { second_run_waits_for_the_first; }

test_two_runs_at_once_install_once_on_a_system_without_flock() {
    rm -f bin/flock
    second_run_waits_for_the_first
}

test_a_cache_folder_with_a_space_is_passed_over() {
    package_manager bin/micromamba
    mkdir "my cache"
    ln -s "my cache" link
    local cache
    for cache in "my cache" link; do
        exits 0 env XDG_CACHE_HOME="$PWD/$cache" "$provision"
        expect has out "$HOME/.cache/hitbox/"
    done
}

test_a_home_with_a_space_is_passed_over() {
    exits 0 env HOME="$PWD/my home" bash -c '. "$1" && cache_folder' - "$root/third_party/common.sh"
    expect is out "/var/tmp/hitbox-$UID"
}

test_a_missing_or_empty_list_is_refused_by_name() {
    exits 1 "$provision" list.yml
    expect has err "list.yml: no such file"
    write list.yml "channels:" "  - conda-forge"
    exits 1 "$provision" list.yml
    expect has err "list.yml lists no package"
}

run_tests
