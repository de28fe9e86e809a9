// `hitbox check`: tests a student's program.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace hitbox {

/// As they were typed.
struct CheckOptions {
    std::string shapes;
    std::string format = "json";
    std::string seed = "1";
    std::string timeout = "5";
    std::optional<std::string> save;
    std::vector<std::string> program;
};

/// Prints the report, and returns whether the program passed. Throws `InputError` for a bad option or a
/// program that cannot be started.
[[nodiscard]] bool run_check(const CheckOptions& options, std::ostream& out);

} // namespace hitbox
