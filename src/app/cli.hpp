// The command line. cli.cpp has the table of subcommands, and subcommand.hpp what they share.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace hitbox {

/// Runs the command that `args` (without the program's name) ask for. Returns the exit code: 0 for success,
/// 1 for a failed check or a failure of the machine, and 2 for bad input.
[[nodiscard]] int run_cli(const std::vector<std::string>& args, std::istream& in, std::ostream& out,
                          std::ostream& err);

} // namespace hitbox
