// The collision impulse, with Newton's restitution and Coulomb's friction.
//
// Two bodies press on each other along the normal n with equal and opposite impulses of size j.
// Each kilogram·px/s of impulse changes their closing speed u, at the contact point, by
//
//     K = 1/m_a + 1/m_b + (r_a × n)²/I_a + (r_b × n)²/I_b
//
// where r runs from a body's centre of mass to the contact point. K is the inverse of the contact's effective
// mass. To part at e times the speed at which they closed, u - K j = -e u, so
//
//     j = (1 + e) u / K.
//
// Friction then acts along the surface: enough to stop the sliding, but no more than μ j. Neither of the
// two impulses can add energy.
#pragma once

#include "collision/contact.hpp"
#include "physics/pair_rule.hpp"

namespace hitbox {

/// What an impulse needs to know of a body. The default state is immovable, like a wall.
struct RigidState {
    Vec2 center{}; ///< The centre of mass.
    Vec2 velocity{};
    double spin = 0; ///< Radians a second.
    double inverse_mass = 0;
    double inverse_inertia = 0; ///< Zero if impacts cannot spin the body.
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

/// The closing speed u, which is positive while the bodies approach each other.
[[nodiscard]] inline double closing_speed(const RigidState& a, const RigidState& b, Vec2 point, Vec2 normal) {
    return glm::dot(velocity_at(a, point) - velocity_at(b, point), normal);
}

/// The impulse j, for bodies that approach each other.
[[nodiscard]] inline double normal_impulse(const RigidState& a, const RigidState& b, Vec2 point, Vec2 normal,
                                           double restitution) {
    assert(a.inverse_mass + b.inverse_mass > 0);
    return (1 + restitution) * closing_speed(a, b, point, normal) /
           inverse_effective_mass(a, b, point, normal);
}

/// The one point at which a contact's impulse acts. Where two edges meet, this is the point between the two
/// contact points at which an impulse absorbs the most energy, so a box that lands flat does not spin.
[[nodiscard]] Vec2 point_of_impact(const RigidState& a, const RigidState& b, const Manifold& points,
                                   Vec2 normal);

/// What two bodies do when they meet. A burst is a weld's end.
enum class HitKind : std::uint8_t { bounce, soft, stick, burst };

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
    double a_angle = 0;          ///< The bodies' angles, for drawing the impact later.
    double b_angle = 0;
    /// Several contacts were solved together, so j does not follow from this pair alone.
    bool simultaneous = false;
    HitKind kind = HitKind::bounce;
    /// Set for a soft hit, which takes a while. The hit is reported as it ends.
    std::shared_ptr<const Squeeze> squeeze{};
};

/// Resolves one impact. The time, the pair and the angles are left for the caller to fill in.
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
