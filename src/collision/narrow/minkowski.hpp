// The Minkowski difference a ⊖ b is every point of a minus every point of b. It turns a question about two
// shapes into one about a shape and a point:
//
//   - a and b intersect exactly when the difference holds the origin;
//   - their gap is the origin's distance from it;
//   - the penetration vector is the origin's shortest way out of it.
//
// It never has to be built. Its farthest point in any direction is a's farthest that way, minus b's
// farthest the other way.
#pragma once

#include "geometry/core.hpp"
#include "geometry/tolerances.hpp"

#include <cmath>

namespace hitbox {

struct SupportPoint {
    Vec2 direction{1, 0};
    Vec2 on_a{};
    Vec2 on_b{};
    Vec2 point{}; ///< on_a - on_b
};

[[nodiscard]] inline SupportPoint support_of_difference(const Core& a, const Core& b, Vec2 direction) {
    const Vec2 on_a = support(a, direction);
    const Vec2 on_b = support(b, -direction);
    return {direction, on_a, on_b, on_a - on_b};
}

/// How far the difference reaches past the origin along `s.direction`: minus the gap between the shadows.
[[nodiscard]] inline double reach(const SupportPoint& s) { return glm::dot(s.point, s.direction); }

/// When GJK and EPA stop: what a step has to gain, in pixels, and how many steps they may take.
struct SearchLimits {
    bool curved = false;
    std::size_t steps = 0;

    SearchLimits(const Core& a, const Core& b)
        // A difference of polygons has no more corners than the two together, and each step finds one.
        : curved(is_curved(a) || is_curved(b)), steps(curved ? 24 : a.corners.size() + b.corners.size() + 4) {
    }

    [[nodiscard]] bool is_negligible(double gain, double distance) const {
        return gain <= tolerance::search + (curved ? tolerance::curved_search * std::abs(distance) : 0);
    }
};

} // namespace hitbox
