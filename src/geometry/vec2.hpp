// Vectors and rotations. x points right and y down, so a positive angle looks clockwise on screen.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <numbers>

namespace hitbox {

using Vec2 = glm::dvec2;

/// The signed area of the parallelogram on `a` and `b`: positive when `b` is a positive turn from `a`.
[[nodiscard]] inline double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// `v` after a positive quarter turn.
[[nodiscard]] inline Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }

[[nodiscard]] inline double length_squared(Vec2 v) { return glm::dot(v, v); }

/// The direction of `v`. A zero vector has none, so the caller says what to use instead.
[[nodiscard]] inline Vec2 direction_of(Vec2 v, Vec2 fallback = {1, 0}) {
    const double length = glm::length(v);
    return length > 0 ? v / length : fallback;
}

[[nodiscard]] constexpr double radians(double degrees) { return degrees * (std::numbers::pi / 180); }
[[nodiscard]] constexpr double degrees(double radians) { return radians * (180 / std::numbers::pi); }

/// An angle, kept as its cosine and sine.
struct Rotation {
    double cos = 1;
    double sin = 0;
};

/// The result is exact at every multiple of 90°, so that a box turned that far still has level edges.
[[nodiscard]] Rotation rotation(double angle_degrees);

/// The angle from +x to `v`, in degrees from -180 to 180.
[[nodiscard]] double angle_of(Vec2 v);

[[nodiscard]] inline Vec2 rotate(Rotation r, Vec2 v) {
    return {r.cos * v.x - r.sin * v.y, r.sin * v.x + r.cos * v.y};
}

[[nodiscard]] inline Vec2 unrotate(Rotation r, Vec2 v) { return rotate({r.cos, -r.sin}, v); }

/// One turn and then the other.
[[nodiscard]] constexpr Rotation operator*(Rotation a, Rotation b) {
    return {a.cos * b.cos - a.sin * b.sin, a.sin * b.cos + a.cos * b.sin};
}

/// Where something is, and how far it has turned, in degrees.
struct Pose {
    Vec2 position{};
    double angle = 0;
};

[[nodiscard]] inline Vec2 to_world(const Pose& pose, Vec2 local) {
    return pose.position + rotate(rotation(pose.angle), local);
}

[[nodiscard]] inline Vec2 to_local(const Pose& pose, Vec2 world) {
    return unrotate(rotation(pose.angle), world - pose.position);
}

/// The point of the segment that is nearest to `point`.
[[nodiscard]] Vec2 nearest_on_segment(Vec2 from, Vec2 to, Vec2 point);

} // namespace hitbox
