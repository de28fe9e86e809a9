// The tolerances of the `exact` stepper, each with its unit and its reason.
#pragma once

#include "geometry/tolerances.hpp"
#include "geometry/vec2.hpp"

#include <cmath>

namespace hitbox::tolerance {

/// Pixels: `touch`, and more far from the origin, where coordinates are rounded more coarsely.
[[nodiscard]] inline double touch_at(Vec2 place) {
    return touch + 1e-15 * (std::abs(place.x) + std::abs(place.y));
}

/// A multiple of `touch_at`. No body's half size is less, so it is always clear which side of a body another
/// is on.
inline constexpr double least_half_size = 10;

/// A multiple of `touch_at`. Boxes whose sides share less than this meet only corner to corner.
inline constexpr double corner = 4;

/// Pixels a second. A closing speed below this is rounding error, among bodies that move this fast.
[[nodiscard]] inline double least_speed_at(Vec2 a, Vec2 b) {
    return 1e-9 + 1e-14 * (std::abs(a.x) + std::abs(a.y) + std::abs(b.x) + std::abs(b.y));
}

/// Pixels. Bodies this close belong to one cluster. Across a narrower gap, a body at an ordinary speed would
/// bounce more than 10,000 times a step.
inline constexpr double cluster = 1e-3;

/// Seconds. Contacts this close together may be of one instant; they are if the bodies touch at the first.
inline constexpr double instant = 1e-9;

} // namespace hitbox::tolerance
