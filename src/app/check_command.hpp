#pragma once

#include <CLI/CLI.hpp>

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace hitbox {

/// The options of `hitbox check`, which tests a student's program, as they were typed.
struct CheckOptions {
    std::string shapes;
    std::string test = "overlap";
    std::string format = "json";
    std::string origin = "centre";
    std::string touching = "hit";
    std::string y = "down";
    bool integers = false;
    bool radians = false;
    std::string seed = "1";
    std::string timeout = "5";
    std::optional<std::string> save;
    std::vector<std::string> program;
};

/// Adds `hitbox check`. Running it prints the report, and sets `passed`.
void add_check(CLI::App& app, CheckOptions& options, std::ostream& out, bool& passed);

} // namespace hitbox
