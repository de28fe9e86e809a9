// Recognises a common mistake by the pattern of wrong answers that it gives.
#pragma once

#include "check/test_case.hpp"
#include "explain/mistakes/mistakes.hpp"

#include <span>

namespace hitbox::check {

struct Diagnosis {
    std::string title;
    std::string advice;
    std::optional<Mistake> mistake; ///< This is set if the window's Mistakes tab can show the mistake.
};

/// Names the cause of the worst fault among the results, but only if one cause explains every such fault.
[[nodiscard]] std::optional<Diagnosis> diagnose(std::span<const TestResult> results);

} // namespace hitbox::check
