#!/usr/bin/env bash
. "$(dirname "$0")/harness.sh"

set_up() {
    write src/CMakeLists.txt \
        "hitbox_folder(low PACKAGES glm::glm-header-only)" \
        "hitbox_folder(middle USES low" "              PACKAGES fmt::fmt) # USES side" \
        "hitbox_folder(high USES middle)" \
        "hitbox_folder(side USES low PACKAGES imgui::imgui)"
    local folder
    for folder in low middle high side; do write "src/$folder/$folder.hpp" "#pragma once"; done
}

# refuses FILE INCLUDE MESSAGE
refuses() {
    write "src/$1" "// A comment." "#include $2"
    exits 1 "$root/.ci/check-includes" src
    expect has err "src/$1$3"
}

test_a_folder_may_include_all_that_it_reaches() {
    write src/high/deep/a.cpp '#include "high/high.hpp"' '#include "middle/middle.hpp"' \
        '#include "low/low.hpp"' '#include <fmt/format.h>' '#include <glm/vec2.hpp>' '#include <vector>' \
        '// #include "side/side.hpp"'
    exits 0 "$root/.ci/check-includes" src
    expect has out "5 files"
}

test_an_include_against_the_flow_is_caught_with_its_line() {
    refuses low/a.cpp '"high/high.hpp"' ":2: high/high.hpp belongs to high"
}

test_an_include_of_a_sibling_is_caught_however_it_is_spelled() {
    refuses middle/a.hpp '"side/side.hpp"' ":2: side/side.hpp belongs to side"
    refuses middle/a.hpp '<side/side.hpp>' ":2: side/side.hpp belongs to side"
    refuses middle/a.hpp '"../side/side.hpp"' ":2: ../side/side.hpp belongs to side"
}

test_a_package_that_the_folder_does_not_have_is_caught() {
    refuses high/a.cpp '<imgui.h>' ":2: imgui.h needs imgui::imgui"
    refuses low/a.cpp '"fmt/format.h"' ":2: fmt/format.h needs fmt::fmt"
}

test_sdl_is_only_for_a_folder_that_names_it() {
    printf '%s\n' "hitbox_folder(image PACKAGES PkgConfig::SDL2_IMAGE)" "hitbox_folder(top USES image)" \
        >>src/CMakeLists.txt
    write src/image/a.cpp '#include <SDL.h>' '#include <SDL_image.h>'
    exits 0 "$root/.ci/check-includes" src
    refuses top/a.cpp '<SDL.h>' ":2: SDL.h needs PkgConfig::SDL2"
}

test_a_header_of_no_known_package_is_caught() {
    refuses high/a.cpp '<GLFW/glfw3.h>' ":2: GLFW/glfw3.h is not in src/"
}

test_only_platform_may_include_a_system_header() {
    printf '%s\n' "hitbox_folder(platform)" "hitbox_folder(top USES platform)" >>src/CMakeLists.txt
    write src/platform/a.cpp '#include <unistd.h>' '#include <sys/wait.h>' '#include <csignal>'
    exits 0 "$root/.ci/check-includes" src
    local header
    for header in unistd.h fcntl.h sys/wait.h signal.h csignal poll.h spawn.h; do
        refuses top/a.cpp "<$header>" ":2: $header is a system header"
    done
}

test_of_base_every_folder_may_include_only_overloaded() {
    echo "hitbox_folder(base)" >>src/CMakeLists.txt
    write src/base/overloaded.hpp "#pragma once"
    write src/base/errors.hpp "#pragma once"
    write src/low/a.cpp '#include "base/overloaded.hpp"'
    exits 0 "$root/.ci/check-includes" src
    refuses low/a.cpp '"base/errors.hpp"' ":2: base/errors.hpp belongs to base"
}

test_a_folder_that_the_table_omits_is_caught() {
    refuses extra/a.cpp '<vector>' ": is in no folder of the table"
}

run_tests
