// Recognises a mistake by the answers that it gives.
#pragma once

#include "check/judge.hpp"
#include "explain/mistakes/mistakes.hpp"

#include <span>

namespace hitbox::check {

struct Diagnosis {
    std::string title;
    std::string advice;
    std::optional<Mistake> mistake; ///< If it is one that the window's Mistakes tab shows.
};

/// Names a cause for the worst fault among the attempts, but only one that accounts for all of that fault.
[[nodiscard]] std::optional<Diagnosis> diagnose(std::span<const Attempt> attempts);

} // namespace hitbox::check
