// Shrinking turns a failing test case into one that is simple enough to work through on paper.
#pragma once

#include "check/judge.hpp"

#include <functional>
#include <span>

namespace hitbox::check {

/// Returns a program's answers to the cases, in order. The list is shorter if the program crashes or hangs.
using AnswerSource = std::function<std::vector<Claim>(std::span<const TestCase>)>;

/// Returns the simplest fair case found that has the same kind and the same fault as `failure`.
[[nodiscard]] TestResult shrink(TestResult failure, const AnswerSource& answer);

} // namespace hitbox::check
