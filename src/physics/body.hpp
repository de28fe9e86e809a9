#pragma once

#include "geometry/inertia.hpp"
#include "geometry/shape.hpp"

namespace hitbox {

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

[[nodiscard]] Vec2 center_of_mass(const Body& body);

/// In kg·px²/s², spin included.
[[nodiscard]] double kinetic_energy(const Body& body);

/// In kg·px/s.
[[nodiscard]] Vec2 momentum(const Body& body);

/// Moves the centre of mass by `shift` and turns by `turn` degrees about it. `local_center` is
/// `MassSpread::center`.
void displace(Motion& motion, Vec2 local_center, Vec2 shift, double turn);

} // namespace hitbox
