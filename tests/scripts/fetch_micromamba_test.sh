#!/usr/bin/env bash
# A machine with no package manager. The makers' download site is a local folder.
. "$(dirname "$0")/harness.sh"
. "$root/third_party/common.sh"

if ! script --version 2>/dev/null | grep -q util-linux; then
    echo "Skipped: these tests make a terminal with util-linux's script."
    exit 77
fi

fetched=.cache/hitbox/bin/micromamba
published=release/micromamba-linux-64

set_up() {
    bare_machine
    rm bin/uname
    write_script bin/uname 'if [[ $1 == -s ]]; then echo Linux; else echo Linux x86_64; fi'
    write_script bin/wget '[[ $1 == -O ]] && cp "${3#file://}" "$2"'
    package_manager "$published"
    chmod -x "$published"
    sha256 <"$published" >"$published.sha256"
}

# Runs provision at a terminal and types the answer. All that it shows ends up in `out`.
answering() {
    PROGRAM=$root/third_party/provision SHELL=$PWD/bin/bash script -qec '"$PROGRAM"' /dev/null <<<"$1"
}

nothing_was_kept_or_run() { [[ ! -e calls && -z $(ls -A "$(dirname "$fetched")" 2>/dev/null) ]]; }

test_with_no_terminal_it_says_how_to_get_micromamba_and_stops() {
    exits 1 "$root/third_party/provision" <<<y
    expect is out ""
    expect has err "download $HITBOX_MICROMAMBA_URL/micromamba-linux-64"
    expect has err "save it as $HOME/$fetched"
    expect nothing_was_kept_or_run
}

test_yes_fetches_micromamba_and_installs_the_packages_with_it() {
    exits 0 answering y
    expect has out "Fetch it?"
    expect has out "The checksum matches"
    expect grep -q "^micromamba create" calls
}

test_once_fetched_it_is_used_without_asking() {
    exits 0 answering Yes
    rm -r release
    exits 0 "$root/third_party/provision" "$root/third_party/lint.yml"
    expect has calls clang-tools
}

test_any_answer_but_yes_downloads_nothing() {
    local answer
    for answer in n "" "you choose"; do
        exits 1 answering "$answer"
        expect has out "To get micromamba yourself"
        expect nothing_was_kept_or_run
    done
}

test_a_download_with_the_wrong_checksum_is_deleted_and_never_run() {
    echo "# damaged" >>"$published"
    exits 1 answering y
    expect has out "not the published one"
    expect nothing_was_kept_or_run
}

test_an_empty_checksum_matches_nothing() {
    : >"$published.sha256"
    exits 1 answering y
    expect has out "not the published one"
    expect nothing_was_kept_or_run
}

test_a_checksum_may_be_followed_by_a_file_name() {
    printf '%s  micromamba' "$(sha256 <"$published")" >"$published.sha256"
    exits 0 answering y
    expect [ -x "$fetched" ]
}

test_a_failed_download_is_named() {
    rm "$published.sha256"
    exits 1 answering y
    expect has out "Could not download $HITBOX_MICROMAMBA_URL/micromamba-linux-64.sha256"
    expect nothing_was_kept_or_run
}

test_wget_serves_where_there_is_no_curl() {
    rm -f bin/curl
    exits 0 answering y
    expect [ -x "$fetched" ]
}

test_with_nothing_to_download_with_it_says_so() {
    rm -f bin/curl bin/wget
    exits 1 answering y
    expect has out "neither curl nor wget"
}

run_tests
