// Sines, cosines and angles that have the same bits on every machine. Those of the C library differ in their
// last bit from one system to the next, and a pile of bodies makes a different run out of that. These use
// only +, −, × and ÷, which IEEE 754 rounds in one way everywhere.
#pragma once

#include "geometry/vec2.hpp"

namespace hitbox {

/// The angle in degrees whose tangent is `slope`, which is from 0 to 1.
[[nodiscard]] double angle_of_slope(double slope);

} // namespace hitbox
