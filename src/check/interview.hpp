// Asks a student's program about pairs, and says what went wrong if it does not answer them all.
#pragma once

#include "check/trial.hpp"

#include <span>

namespace hitbox::check {

struct Program {
    std::vector<std::string> command;
    Format format = Format::json;
    double timeout = 5; ///< Seconds to wait for each answer.
};

struct Breakdown {
    std::string message;        ///< Sentences: what the program did, and the cure.
    std::optional<Trial> trial; ///< The pair that it was on, if one is to blame.
};

struct Interview {
    std::vector<Claim> claims; ///< In order, up to any breakdown.
    std::optional<Breakdown> breakdown;
    std::string errors; ///< The end of the program's standard error.
};

/// Throws `InputError` if the program cannot be started. After a crash or a hang it is run again, to find
/// the pair to blame.
[[nodiscard]] Interview interview(const Program& program, std::span<const Trial> trials);

/// One run, which is stopped at its last answer.
[[nodiscard]] std::vector<Claim> quick_answers(const Program& program, std::span<const Trial> trials);

} // namespace hitbox::check
