// Where a body goes from now to the end of the slice, unless something hits it: a parabola, turning evenly.
//
// A body in flight has gravity for its acceleration. One that slides or rolls has whatever its resting
// contacts left of that. `drift` and `turn_rate` take it exactly to where those contacts put it, which
// includes being pushed out of an overlap. They move the body but give it no speed: impulses never see them.
#pragma once

#include "physics/impulse.hpp"

namespace hitbox::solver {

struct Path {
    RigidState rigid;  ///< At `time`.
    double time = 0;   ///< s, from the start of the slice.
    double turned = 0; ///< Radians, since then.
    Vec2 acceleration{};
    double spin_gain = 0; ///< Radians a second, each second.
    Vec2 drift{};
    double turn_rate = 0; ///< Radians a second.
};

/// The same path, from a later time.
[[nodiscard]] inline Path at_time(Path path, double time) {
    const double passed = time - path.time;
    path.rigid.center += (path.rigid.velocity + path.drift + path.acceleration * (passed / 2)) * passed;
    path.rigid.velocity += path.acceleration * passed;
    path.rigid.spin += path.spin_gain * passed;
    path.turned += path.turn_rate * passed;
    path.time = time;
    return path;
}

/// The body with the velocity and spin at which its outline really moves.
[[nodiscard]] inline RigidState outline_motion(const Path& path) {
    RigidState moving = path.rigid;
    moving.velocity += path.drift;
    moving.spin = path.turn_rate;
    return moving;
}

/// A box around every place of the centre until `end`. A parabola stays between its ends and the point
/// where their tangents cross.
[[nodiscard]] inline Bounds route(const Path& path, double end) {
    const Vec2 from = path.rigid.center;
    const Vec2 bend = from + (path.rigid.velocity + path.drift) * ((end - path.time) / 2);
    const Vec2 to = at_time(path, end).rigid.center;
    return {glm::min(from, glm::min(bend, to)), glm::max(from, glm::max(bend, to))};
}

} // namespace hitbox::solver
