// The moves that a mover is tested with: along floors, walls and ceilings, round and into corners, down
// steps and through gaps. Each is made with a floor below the box, and then turned or mirrored.
#pragma once

#include "check/test_case.hpp"

namespace hitbox::check {

/// No move starts inside a solid. Every number is a multiple of 0.25, or of 1 if the conventions say so.
[[nodiscard]] std::vector<TestCase> generate_moves(std::uint32_t seed, const Conventions& conventions);

} // namespace hitbox::check
