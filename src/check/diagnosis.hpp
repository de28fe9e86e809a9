// Recognises a common mistake by the pattern of wrong answers that it gives.
#pragma once

#include "check/judge.hpp"

#include <span>

namespace hitbox::check {

struct Diagnosis {
    std::string title;
    std::string advice;
};

/// Names each mistake that accounts for the program's answers. A wrong name is worse than none, so the list
/// may be empty, and where two mistakes give the same answers it has both.
[[nodiscard]] std::vector<Diagnosis> diagnose(std::span<const TestResult> results);

} // namespace hitbox::check
