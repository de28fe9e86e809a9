// "Check my code", from start to end: make pairs, ask, judge, diagnose and shrink.
#pragma once

#include "check/diagnose.hpp"
#include "check/interview.hpp"

namespace hitbox::check {

struct Exam {
    ShapeType a = ShapeType::circle; ///< Any type but a mask.
    ShapeType b = ShapeType::circle;
    std::uint32_t seed = 1;
    Program program;
};

struct Findings {
    std::vector<Attempt> attempts; ///< None after a breakdown.
    std::optional<Breakdown> breakdown;
    std::optional<Diagnosis> diagnosis;
    std::optional<Attempt> failure; ///< The worst fault, shrunk.
    bool repeats = true;            ///< Whether the program fails on that pair when it is sent no other.
    std::string errors;             ///< The program's standard error, for the failure or the breakdown.
};

[[nodiscard]] inline bool passed(const Findings& findings) {
    return !findings.breakdown && !findings.failure;
}

/// Throws `InputError` if the program cannot be started.
[[nodiscard]] Findings examine(const Exam& exam);

} // namespace hitbox::check
