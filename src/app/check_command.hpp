#pragma once

#include <CLI/CLI.hpp>

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace hitbox {

/// The options of `hitbox check`, which tests a student's program, as they were typed.
struct CheckOptions {
    std::string file;
    std::string function;
    std::string shapes;
    std::string test; ///< If it is not given: `overlap` with shapes, and `move` for a file without.
    std::string format = "json";
    std::string origin = "centre";
    std::string touching = "hit";
    std::string y = "down";
    bool integers = false;
    bool radians = false;
    bool fast = false;
    std::string seed = "1";
    std::string timeout = "5";
    std::optional<std::string> save;
    std::vector<std::string> program;
    // These two are for `hitbox cure`.
    std::string cure;
    std::string language = "python";
};

/// Adds `hitbox check`. Running it prints the report, and sets `passed`.
void add_check(CLI::App& app, CheckOptions& options, std::ostream& out, bool& passed);

/// Adds `hitbox cure`, which prints right code to take home.
void add_cure(CLI::App& app, CheckOptions& options, std::ostream& out);

} // namespace hitbox
