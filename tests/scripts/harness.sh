# shellcheck shell=bash
# A test file sources this, defines functions named test_CLAIM and calls run_tests. Each test runs in an
# empty folder of its own, which is also its home.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." >/dev/null && pwd -P)

# expect COMMAND...: the test fails unless the command succeeds.
expect() {
    "$@" && return
    echo "expected: $*"
    exit 1
}

# exits STATUS COMMAND...: runs the command, with its output in the files `out` and `err`.
exits() {
    local status=0
    "${@:2}" >out 2>err || status=$?
    expect [ "$status" -eq "$1" ]
}

has() { grep -qF -- "$2" "$1"; }
lacks() { [[ -f $1 ]] && ! has "$@"; }
is() { [[ $(cat "$1") == "$2" ]]; }

# write FILE LINE...
write() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

# write_script FILE LINE...
write_script() {
    write "$1" '#!/usr/bin/env bash' "${@:2}"
    chmod +x "$1"
}

# Leaves only basic tools on the PATH, so that no real package manager can be found, and points the
# download at the folder `release`.
bare_machine() {
    local tool path
    mkdir bin
    for tool in bash basename cat chmod cp curl cut dirname env flock getconf grep ln ls mkdir mktemp \
        mv perl rm script sed sha256sum shasum sleep touch tr uname; do
        if path=$(type -P "$tool"); then ln -s "$path" "bin/$tool"; fi
    done
    export PATH=$PWD/bin HITBOX_MICROMAMBA_URL=file://$PWD/release
    hash -r
}

# package_manager FILE [LINE...]: a stand-in that logs its call in ~/calls, makes $prefix, runs the lines.
package_manager() {
    write_script "$1" 'echo "$(basename "$0") $*" >>~/calls' 'echo Solving' \
        'while [[ $1 != --prefix ]]; do shift; done' 'prefix=$2' 'mkdir "$prefix" || exit 1' "${@:2}"
}

run_tests() {
    local name folder status failed=0
    unset XDG_CACHE_HOME MAMBA_EXE CONDA_EXE HITBOX_BUILD_DIR HITBOX_WERROR HITBOX_ASSERTS BASH_ENV
    for name in $(compgen -A function test_); do
        folder=$(cd "$(mktemp -d /tmp/hitbox-test.XXXXXX)" && pwd -P)
        (
            set -eu
            cd "$folder"
            export HOME=$folder
            set_up
            "$name"
        ) </dev/null
        status=$?
        if [[ $status -eq 0 ]]; then
            echo "ok      ${name#test_}"
        else
            echo "FAILED  ${name#test_}"
            cat "$folder/out" "$folder/err" 2>/dev/null
            failed=1
        fi
        rm -rf "$folder"
    done
    exit "$failed"
}
