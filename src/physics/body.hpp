// A rigid body, and how bodies and walls are numbered.
#pragma once

#include "geometry/inertia.hpp"
#include "geometry/shape.hpp"

#include <cassert>
#include <compare>
#include <cstdint>

namespace hitbox {

/// A body's index in `World::bodies`, or one of the four walls.
using BodyId = std::uint32_t;
inline constexpr BodyId first_wall = 0xFFFF'FFF0; ///< The left wall; then come top, right and bottom.

[[nodiscard]] constexpr bool is_wall(BodyId id) { return id >= first_wall; }

/// Two bodies, or a body and a wall. Always a < b, so a wall is always b.
struct BodyPair {
    BodyId a = 0;
    BodyId b = 0;

    auto operator<=>(const BodyPair&) const = default;
};

/// The part of a body that changes as time passes.
struct Motion {
    Vec2 position{};  ///< px
    double angle = 0; ///< degrees
    Vec2 velocity{};  ///< px/s, of the centre of mass
    double spin = 0;  ///< degrees/s, about the centre of mass

    bool operator==(const Motion&) const = default;
};

struct Body {
    Shape shape;
    Motion motion;
    double mass = 1; ///< kg, above zero
    double restitution = 1;
    double friction = 0;
    bool is_static = false; ///< Never moves, whatever its velocity and spin say.

    bool operator==(const Body&) const = default;
};

[[nodiscard]] inline Pose pose_of(const Motion& motion) { return {motion.position, motion.angle}; }
[[nodiscard]] inline Pose pose_of(const Body& body) { return pose_of(body.motion); }

/// Zero for a body that no impulse can move.
[[nodiscard]] inline double inverse_mass_of(const Body& body) {
    assert(body.is_static || body.mass > 0);
    return body.is_static ? 0 : 1 / body.mass;
}

[[nodiscard]] Vec2 center_of_mass(const Body& body);

/// In kg·px²/s², spin included.
[[nodiscard]] double kinetic_energy(const Body& body);

/// In kg·px/s.
[[nodiscard]] Vec2 momentum(const Body& body);

/// Moves the centre of mass by `shift`, and turns the body by `turn` degrees about that centre.
/// `local_center` is `MassSpread::center`.
void displace(Motion& motion, Vec2 local_center, Vec2 shift, double turn);

/// Point `number` of Vogel's spiral, whose points cover the plane evenly. Bodies that start on one spot part
/// toward these points, because bodies that all parted along one line would jam between the walls.
[[nodiscard]] Vec2 spiral_point(double number);

} // namespace hitbox
