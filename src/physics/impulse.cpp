#include "physics/impulse.hpp"

#include <cmath>

namespace hitbox {

RigidState rigid_of(const Body& body) {
    const MassSpread spread = mass_spread(body.shape);
    const Vec2 center = to_world(pose_of(body), spread.center);
    if (!can_move(body)) {
        return {.center = center};
    }
    // An AABB's outline does not turn with the body, so its spin moves no surface, and no impact changes it.
    const bool turns = type_of(body.shape) != ShapeType::aabb && spread.gyration > 0;
    return {.center = center,
            .velocity = body.motion.velocity,
            .spin = turns ? radians(body.motion.spin) : 0,
            .inverse_mass = inverse_mass_of(body),
            .inverse_inertia =
                turns && is_dynamic(body) && !body.fixed_rotation ? 1 / (body.mass * spread.gyration) : 0};
}

RigidState rigid_of(const World& world, BodyId id) {
    return is_wall(id) ? RigidState{} : rigid_of(world.bodies[id]);
}

void take_velocity(Body& body, const RigidState& rigid) {
    if (rigid.inverse_mass > 0) {
        body.motion.velocity = rigid.velocity;
    }
    if (rigid.inverse_inertia > 0 && rigid.spin != radians(body.motion.spin)) {
        body.motion.spin = degrees(rigid.spin);
    }
}

Vec2 point_of_impact(const RigidState& a, const RigidState& b, const Manifold& points, Vec2 normal) {
    assert(!points.empty());
    const Vec2 first = points[0].position;
    if (points.size() == 1) {
        return first;
    }
    // An impulse that stops a point absorbs u² / 2K of energy. From the first point (t = 0) to the second
    // (t = 1), u = u0 + u1 t and K = k0 + 2 k1 t + k2 t², and u² / K has one peak.
    const Vec2 along = points[1].position - first;
    const double shift = cross(along, normal);
    const double u0 = closing_speed(a, b, first, normal);
    const double u1 = (a.spin - b.spin) * shift;
    const double k0 = inverse_effective_mass(a, b, first, normal);
    const double k1 = shift * (a.inverse_inertia * cross(first - a.center, normal) +
                               b.inverse_inertia * cross(first - b.center, normal));
    const double k2 = shift * shift * (a.inverse_inertia + b.inverse_inertia);
    const auto absorbed = [&](double t) {
        const double u = u0 + u1 * t;
        return u * std::abs(u) / (k0 + (2 * k1 + k2 * t) * t);
    };
    const double divisor = u0 * k2 - u1 * k1;
    double best = divisor != 0 ? std::clamp((u1 * k0 - u0 * k1) / divisor, 0.0, 1.0) : 0.5;
    for (const double end : {0.0, 1.0}) {
        best = absorbed(end) > absorbed(best) ? end : best;
    }
    return first + best * along;
}

Impact bounce(const RigidState& a, const RigidState& b, Vec2 point, Vec2 normal, Surface surface) {
    assert(std::abs(length_squared(normal) - 1) < 1e-6);
    assert(surface.restitution >= 0 && surface.friction >= 0);
    Impact impact{.point = point,
                  .normal = normal,
                  .surface = surface,
                  .a_before = a,
                  .b_before = b,
                  .a_after = a,
                  .b_after = b,
                  .closing_speed = closing_speed(a, b, point, normal)};
    // Bodies that already part must be left alone, or the bounce would turn them back into each other.
    if (impact.closing_speed <= 0) {
        return impact;
    }
    const auto push = [&](Vec2 impulse) {
        apply_impulse(impact.a_after, -impulse, point);
        apply_impulse(impact.b_after, impulse, point);
    };
    impact.normal_impulse = normal_impulse(a, b, point, normal, surface.restitution);
    push(impact.normal_impulse * normal);

    if (surface.friction > 0) {
        const Vec2 tangent = perpendicular(normal);
        const double to_stop_sliding = closing_speed(impact.a_after, impact.b_after, point, tangent) /
                                       inverse_effective_mass(a, b, point, tangent);
        const double most = surface.friction * impact.normal_impulse;
        impact.friction_impulse = std::clamp(to_stop_sliding, -most, most);
        push(impact.friction_impulse * tangent);
    }
    return impact;
}

Impact bounce(const World& world, BodyPair pair, const Contact& contact) {
    const RigidState a = rigid_of(world, pair.a);
    const RigidState b = rigid_of(world, pair.b);
    const Vec2 point = point_of_impact(a, b, contact.points, contact.normal);
    Impact impact = bounce(a, b, point, contact.normal, surface_of(world, pair));
    if (impact.friction_impulse == 0) {
        // A circle's normal passes through its centre, so any change in its spin is rounding error.
        const auto is_circle = [&](BodyId id) {
            return !is_wall(id) && type_of(world.bodies[id].shape) == ShapeType::circle;
        };
        impact.a_after.spin = is_circle(pair.a) ? a.spin : impact.a_after.spin;
        impact.b_after.spin = is_circle(pair.b) ? b.spin : impact.b_after.spin;
    }
    impact.time = time_of(world);
    impact.pair = pair;
    impact.a_angle = world.bodies[pair.a].motion.angle;
    impact.b_angle = is_wall(pair.b) ? 0 : world.bodies[pair.b].motion.angle;
    return impact;
}

double kinetic_energy(const RigidState& body) {
    const double moving = body.inverse_mass > 0 ? length_squared(body.velocity) / body.inverse_mass : 0;
    const double turning = body.inverse_inertia > 0 ? body.spin * body.spin / body.inverse_inertia : 0;
    return (moving + turning) / 2;
}

} // namespace hitbox
