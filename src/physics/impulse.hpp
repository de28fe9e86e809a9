// The bounce. Two bodies press on each other along the normal n with equal and opposite impulses of size j.
// Each kilogram·px/s of impulse changes their closing speed u, at the contact point, by
//
//     K = 1/m_a + 1/m_b + (r_a × n)²/I_a + (r_b × n)²/I_b
//
// where r runs from a body's centre of mass to the contact point. To part at e times the speed at which
// they closed, u - K j = -e u, so
//
//     j = (1 + e) u / K.
//
// Friction then acts along the surface: enough to stop the sliding, but no more than μ j. Neither of the
// two impulses can add energy.
#pragma once

#include "collision/contact.hpp"
#include "physics/world.hpp"

namespace hitbox {

/// What an impulse needs to know of a body. The default is immovable, like a wall.
struct RigidState {
    Vec2 center{}; ///< Of mass.
    Vec2 velocity{};
    double spin = 0; ///< Radians a second.
    double inverse_mass = 0;
    double inverse_inertia = 0; ///< Zero if impacts cannot spin it.
};

[[nodiscard]] RigidState rigid_of(const Body& body);
[[nodiscard]] RigidState rigid_of(const World& world, BodyId id);

/// Gives the body the velocity and spin that impulses have left `rigid` with.
void take_velocity(Body& body, const RigidState& rigid);

[[nodiscard]] inline Vec2 velocity_at(const RigidState& body, Vec2 point) {
    return body.velocity + body.spin * perpendicular(point - body.center);
}

inline void apply_impulse(RigidState& body, Vec2 impulse, Vec2 point) {
    body.velocity += body.inverse_mass * impulse;
    body.spin += body.inverse_inertia * cross(point - body.center, impulse);
}

/// The body's (r × n)²/I in K.
[[nodiscard]] inline double turning_term(const RigidState& body, Vec2 point, Vec2 direction) {
    const double lever = cross(point - body.center, direction);
    return lever * lever * body.inverse_inertia;
}

/// K, for an impulse along `direction`.
[[nodiscard]] inline double inverse_effective_mass(const RigidState& a, const RigidState& b, Vec2 point,
                                                   Vec2 direction) {
    return a.inverse_mass + b.inverse_mass + turning_term(a, point, direction) +
           turning_term(b, point, direction);
}

/// u: positive while the bodies approach each other.
[[nodiscard]] inline double closing_speed(const RigidState& a, const RigidState& b, Vec2 point, Vec2 normal) {
    return glm::dot(velocity_at(a, point) - velocity_at(b, point), normal);
}

/// j, for bodies that approach each other.
[[nodiscard]] inline double normal_impulse(const RigidState& a, const RigidState& b, Vec2 point, Vec2 normal,
                                           double restitution) {
    return (1 + restitution) * closing_speed(a, b, point, normal) /
           inverse_effective_mass(a, b, point, normal);
}

/// How a pair's surfaces behave.
struct Surface {
    double restitution = 1;
    double friction = 0;
};

/// The smaller restitution, and the geometric mean of the frictions. A wall takes after the body.
[[nodiscard]] Surface surface_of(const World& world, BodyPair pair);

/// The one point at which a contact acts. Where two edges meet, it is the point between the two contact
/// points at which the bodies take the hardest blow, so a box that lands flat does not start to spin.
[[nodiscard]] Vec2 point_of_impact(const RigidState& a, const RigidState& b, const Manifold& points,
                                   Vec2 normal);

/// One bounce, with all that went into it.
struct Impact {
    double time = 0;
    BodyPair pair;
    Vec2 point{};
    Vec2 normal{};
    Surface surface;
    RigidState a_before;
    RigidState b_before;
    RigidState a_after;
    RigidState b_after;
    double closing_speed = 0;
    double normal_impulse = 0;   ///< j. Zero if the bodies were not approaching.
    double friction_impulse = 0; ///< On b, along perpendicular(normal).
    double a_angle = 0;          ///< How the two stood, for drawing the hit later.
    double b_angle = 0;
    bool simultaneous =
        false; ///< One of several impulses found together, so j does not follow from this pair alone.
};

/// Works out a bounce. The time, the pair and the angles are left for the caller.
[[nodiscard]] Impact bounce(const RigidState& a, const RigidState& b, Vec2 point, Vec2 normal,
                            Surface surface);

/// The bounce that two of a world's bodies would have now, at a contact with at least one point.
[[nodiscard]] Impact bounce(const World& world, BodyPair pair, const Contact& contact);

/// The impulse on b; a gets the opposite.
[[nodiscard]] inline Vec2 impulse_on_b(const Impact& impact) {
    return impact.normal_impulse * impact.normal + impact.friction_impulse * perpendicular(impact.normal);
}

[[nodiscard]] double kinetic_energy(const RigidState& body);

} // namespace hitbox
