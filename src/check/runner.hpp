// Runs a student's program on test cases, and says what went wrong if it does not answer them all.
#pragma once

#include "check/protocol.hpp"

#include <span>

namespace hitbox::check {

inline constexpr double usual_timeout = 5;

struct Program {
    std::vector<std::string> command;
    Format format = Format::json;
    double timeout = usual_timeout; ///< Seconds to wait for each answer.
};

/// The program crashed, hung, stopped early or printed something that is not an answer.
struct RunError {
    std::string message;          ///< Whole sentences that say what the program did, and the cure.
    std::optional<TestCase> test; ///< The case that caused the error, if a single case did.
};

struct RunResult {
    std::vector<Claim> claims; ///< The answers in order, up to any error.
    std::optional<RunError> error;
    std::string standard_error; ///< Only the end is kept.
    bool timed_out = false;
};

/// Throws `InputError` if the program cannot be started. After a crash or a hang, the program is run again to
/// find the case that caused it.
[[nodiscard]] RunResult run_program(const Program& program, std::span<const TestCase> tests);

/// Runs the program once, and stops it at its last answer. A crash or a hang only leaves answers out.
[[nodiscard]] RunResult collect_answers(const Program& program, std::span<const TestCase> tests);

} // namespace hitbox::check
