#pragma once

#include "check/trial.hpp"

namespace hitbox::check {

/// Fair pairs of every kind that these two types can make, in the order of `Kind`. A seed always gives the
/// same ones. Every number is a whole number of quarters, which single precision holds exactly.
[[nodiscard]] std::vector<Trial> make_trials(ShapeType a, ShapeType b, std::uint32_t seed);

} // namespace hitbox::check
