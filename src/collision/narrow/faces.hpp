// The normal and the contact points of two polygons in one pass, for a stepper that asks thousands of times.
// This is SAT (sat.hpp) and clipping (manifold.hpp) over again, with the work that they share done once:
//
//   1. An edge's own polygon lies wholly behind it, so only the other's deepest corner has to be found.
//   2. The edge with the largest gap is the reference edge, and that corner is an end of the incident edge.
//   3. Clip the incident edge to the sides of the reference edge.
//
// Where two ways out are exactly equally short, this and SAT may choose different ones.
#pragma once

#include "collision/narrow/closed_forms.hpp"
#include "collision/narrow/manifold.hpp"

namespace hitbox {

struct Touch {
    /// The separation is exact when the cores intersect. Otherwise it is a gap that the cores leave, which
    /// may be less than their distance.
    Separation separation;
    Manifold points; ///< Where the surfaces are within reach of each other.
};

/// Whether this is a polygon with an area and sharp corners.
[[nodiscard]] inline bool has_faces(const Core& core) { return core.corners.size() > 2 && core.radius == 0; }

/// Both cores must have faces. Where only two corners face each other, there are no points.
[[nodiscard]] Touch touch_faces(const Core& a, const Core& b, double reach = 0);

/// The same for two polygons that overlap, with one way out that is clearly the shortest. Otherwise nothing.
[[nodiscard]] std::optional<Touch> clear_overlap(const Core& a, const Core& b);

/// The contact of a core that has faces with a circle. The distance is always exact.
[[nodiscard]] Touch touch_face_and_ball(const Core& polygon, Vec2 center, double radius, double reach = 0);

[[nodiscard]] Touch touch_balls(const Ball& a, const Ball& b, double reach = 0);

/// Any two cores, each by the quickest test that suits them.
[[nodiscard]] Touch touch_cores(const Core& a, const Core& b, double reach = 0);

} // namespace hitbox
