// The two convex cores that every shape is made of.
//
//     point   circle   segment   capsule    box, polygon        ellipse
//       .      ( . )    ------   (------)    [______]           (  _  )
//     \________ a polygon, grown by a radius _________/
//
// The algorithms are written for cores, so there is no need for a function for every pair of shapes.
#pragma once

#include "geometry/bounds.hpp"
#include "geometry/vec2.hpp"

#include <optional>
#include <span>

namespace hitbox {

/// The half axes of a true ellipse.
struct Oval {
    Vec2 radii{};
    Rotation rotation;
};

/// A view of one convex piece of a `Collider`, already turned. Cheap to copy and to move about.
struct Core {
    Vec2 at{};                     ///< The point that the corners are measured from.
    std::span<const Vec2> corners; ///< Wound positively. An ellipse has one corner: its centre.
    std::span<const Vec2> normals; ///< Normal i points out of the edge from corner i. A point has none.
    double radius = 0;
    std::optional<Oval> oval;
};

/// The index may be one past the last, which is the first corner again.
[[nodiscard]] inline Vec2 corner(const Core& core, std::size_t index) {
    return core.at + core.corners[index == core.corners.size() ? 0 : index];
}

/// The unit vector that points out of a positively wound outline, at the edge that starts at corner `edge`.
[[nodiscard]] inline Vec2 edge_normal(std::span<const Vec2> corners, std::size_t edge) {
    return -perpendicular(direction_of(corners[edge + 1 < corners.size() ? edge + 1 : 0] - corners[edge]));
}

[[nodiscard]] inline bool is_curved(const Core& core) { return core.radius > 0 || core.oval; }

/// Whether the core is a circle or a point.
[[nodiscard]] inline bool is_ball(const Core& core) { return core.normals.empty() && !core.oval; }

/// The core without its radius: a circle's centre, a capsule's segment.
[[nodiscard]] inline Core skeleton(Core core) {
    core.radius = 0;
    return core;
}

/// The index of the corner that lies farthest along `direction`.
[[nodiscard]] std::size_t farthest_corner(const Core& core, Vec2 direction);

/// The support point: the point of the core that lies farthest along the unit vector `direction`.
[[nodiscard]] Vec2 support(const Core& core, Vec2 direction);

/// The core's projection: the stretch of the unit vector `axis` that the core covers.
[[nodiscard]] inline Interval shadow(const Core& core, Vec2 axis) {
    if (core.oval) [[unlikely]] {
        return {glm::dot(support(core, -axis), axis), glm::dot(support(core, axis), axis)};
    }
    Interval covered;
    for (const Vec2 point : core.corners) {
        covered = {std::min(covered.min, glm::dot(point, axis)),
                   std::max(covered.max, glm::dot(point, axis))};
    }
    const double start = glm::dot(core.at, axis);
    return {start + covered.min - core.radius, start + covered.max + core.radius};
}

/// The radius of the circle that best fits the outline at `support(core, outward)`. Zero at a sharp corner.
[[nodiscard]] double curvature_radius(const Core& core, Vec2 outward);

/// The radius of the largest circle that can roll right round inside the core.
[[nodiscard]] double roundness(const Core& core);

[[nodiscard]] Bounds bounds_of(const Core& core);

} // namespace hitbox
