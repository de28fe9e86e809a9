#pragma once

#include "geometry/core.hpp"

namespace hitbox {

/// Light two convex shapes from the side, and their shadows on an axis leave a gap or overlap.
///
///         a          b
///     |-------|   |-----|   ---> normal
///              gap
///
/// The signed distance of the shapes is the largest gap over all directions, and the normal is the
/// direction that gives it. Every algorithm in this folder is a way of finding that direction.
struct Separation {
    Vec2 normal{1, 0};   ///< A unit vector from a toward b.
    double distance = 0; ///< Negative when the shadows overlap.
};

/// The same answer with a and b exchanged.
[[nodiscard]] inline Separation swapped(const Separation& s) { return {-s.normal, s.distance}; }

/// The gap from the end of a's shadow to the start of b's, which is negative if the shadows overlap.
[[nodiscard]] inline double gap_along(const Core& a, const Core& b, Vec2 normal) {
    return glm::dot(support(b, -normal) - support(a, normal), normal);
}

} // namespace hitbox
