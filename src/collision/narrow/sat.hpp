// SAT, the separating axis test. Two convex shapes are apart exactly when their shadows on some axis leave a
// gap. For polygons only a few axes can be the one:
//
//   1. the normal of each edge of a, then of b;
//   2. if a shape is rounded, or neither has an area, the line through the two nearest corners.
//
// The first gap ends the test. If there is none, the axis with the least overlap is the shortest way out.
// An ellipse has no edges and so no short list of axes: see gjk.hpp.
#pragma once

#include "collision/narrow/separation.hpp"
#include "collision/trace.hpp"

#include <cstdint>

namespace hitbox {

/// Both shadows on one axis, which is turned to point from a toward b.
struct AxisTest {
    Vec2 axis{1, 0};
    Interval a;
    Interval b;
    double gap = 0; ///< b.min - a.max
};

[[nodiscard]] AxisTest test_axis(const Core& a, const Core& b, Vec2 axis);

struct SatStep {
    enum class Source : std::uint8_t { edge_of_a, edge_of_b, nearest_corners };
    Source source{};
    Vec2 from{}; ///< The edge, or the two corners, that gave the axis.
    Vec2 to{};
    AxisTest test;
    bool best_so_far = false;
};

[[nodiscard]] inline bool sat_applies(const Core& a, const Core& b) { return !a.oval && !b.oval; }

/// The result is exact when the shapes intersect. When they are apart, the result is the first gap found,
/// which may be less than their distance.
[[nodiscard]] Separation sat(const Core& a, const Core& b, Trace<SatStep> trace = {});

} // namespace hitbox
