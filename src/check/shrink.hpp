// Turns a failure into one that can be worked through on paper.
#pragma once

#include "check/judge.hpp"

#include <functional>
#include <span>

namespace hitbox::check {

/// A program's answers to the trials, in order: all of them, or those before it broke down.
using Answerer = std::function<std::vector<Claim>(std::span<const Trial>)>;

/// The simplest fair pair that it finds of the same kind and with the same fault.
[[nodiscard]] Attempt shrink(Attempt failure, const Answerer& answer);

} // namespace hitbox::check
