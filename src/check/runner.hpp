// Runs a student's program on test cases, and says what went wrong if it does not answer them all.
#pragma once

#include "check/code_file.hpp"
#include "check/protocol.hpp"
#include "platform/process.hpp"

#include <span>

namespace hitbox::check {

inline constexpr double usual_timeout = 5;

struct Program {
    std::vector<std::string> command;
    Format format = Format::json;
    double timeout = usual_timeout;         ///< Seconds to wait for each answer.
    std::optional<FileFunction> function{}; ///< If set, the command starts the runner of its file.
};

/// Throws `InputError`, with the likely cure, if the program cannot be started.
[[nodiscard]] std::unique_ptr<ChildProcess> start_program(const Program& program);

/// The functions of a student's file. Throws `InputError` if it cannot be read, or has a syntax error.
[[nodiscard]] std::vector<Function> list_functions(const std::filesystem::path& file);

/// The answer in a line of the program's output. `ParseError::reason` is then a whole message.
[[nodiscard]] std::variant<Claim, ParseError> read_answer(const Program& program, std::string_view line,
                                                          std::size_t index, TestType type);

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
