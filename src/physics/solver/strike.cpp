#include "physics/solver/strike.hpp"

#include "geometry/tolerances.hpp"
#include "physics/solver/approach.hpp"
#include "physics/solver/seams.hpp"

namespace hitbox::solver {
namespace {

/// The two ends, in world coordinates, of all that meets along this normal at this moment. A box that lands
/// flat on three tiles, or a table on its two legs, takes one blow and not several.
Manifold whole_contact(const Stage& stage, const Moment& hit, Room& room) {
    const BodyPair pair = hit.facing.cores.bodies;
    Manifold points = hit.facing.touch.points;
    points.move_by(hit.facing.place_a.center);
    if (!may_have_seams(stage, pair)) {
        return points;
    }
    const Vec2 normal = hit.facing.touch.separation.normal;
    const Vec2 along = perpendicular(normal);
    std::array ends{points[0], points[0]};
    const auto widen = [&](const Manifold& more, Vec2 frame) {
        for (ContactPoint point : more) {
            point.position += frame;
            ends[0] = glm::dot(point.position - ends[0].position, along) < 0 ? point : ends[0];
            ends[1] = glm::dot(point.position - ends[1].position, along) > 0 ? point : ends[1];
        }
    };
    widen(points, {});
    const bool a_is_solid = is_fixed(stage.actors[pair.a]);
    const BodyId visitor = a_is_solid ? pair.b : pair.a;
    for_parts_of_solid(stage, a_is_solid ? pair.a : pair.b, visitor, [&](BodyId part) {
        const BodyPair other{std::min(part, visitor), std::max(part, visitor)};
        const auto place = [&](BodyId id) {
            return placement_of(stage, id, at_time(stage.actor(id).path, hit.a.time));
        };
        const Transform a = place(other.a);
        const Transform b = place(other.b);
        const Vec2 wanted = (other.a == visitor) == (pair.a == visitor) ? normal : -normal;
        for_near_cores(stage, other, a, b, tuning::near, [&](CoreIds cores) {
            if (cores != hit.facing.cores) {
                const Touch touch = face(stage, cores, a, b, 100 * tuning::met, room).touch;
                if (length_squared(touch.separation.normal - wanted) <= tolerance::flat) {
                    widen(touch.points, a.center);
                }
            }
        });
    });
    Manifold whole;
    whole.add(ends[0]);
    if (glm::distance(ends[0].position, ends[1].position) > tolerance::touch) {
        whole.add(ends[1]);
    }
    return whole;
}

Impact blow(const RigidState& a, const RigidState& b, const Manifold& points, Vec2 normal, Surface surface) {
    return bounce(a, b, point_of_impact(a, b, points, normal), normal, surface);
}

/// Bodies in contact may sink a little between two hits. A box that chatters to rest, or slides round a
/// bend, is hit many times in one slice, so each hit gives that little back.
void undo_sinking(RigidState& a, RigidState& b, const Separation& found) {
    const double depth = std::clamp(-found.distance - tuning::sink / 2, 0.0, tuning::sink);
    const Vec2 shift = found.normal * (depth / (a.inverse_mass + b.inverse_mass));
    a.center -= a.inverse_mass * shift;
    b.center += b.inverse_mass * shift;
}

} // namespace

void strike(Stage& stage, Link& link, CoreIds cores, double time, bool jammed, Room& room) {
    const Moment hit = moment_at(stage, cores, time, room);
    const Vec2 normal = hit.facing.touch.separation.normal;
    const Manifold points = whole_contact(stage, hit, room);
    Path a = hit.a;
    Path b = hit.b;

    const Surface surface = surface_of(*stage.world, link.pair);
    const double least_bounce = tuning::least_bounce(stage.gravity(), normal);
    Impact impact = blow(a.rigid, b.rigid, points, normal, surface);
    const bool rebounds = !jammed && surface.restitution * impact.closing_speed > least_bounce;
    if (!rebounds && surface.restitution > 0) {
        impact = blow(a.rigid, b.rigid, points, normal, {0, surface.friction});
    }
    if (rebounds || (!link.touching && impact.closing_speed > least_bounce)) {
        report_impact(stage, impact, link.pair, a, b);
    }
    const double sinking = blow(outline_motion(a), outline_motion(b), points, normal, {}).closing_speed;
    const auto take = [](Path& path, const RigidState& after) {
        path.turn_rate += after.spin - path.rigid.spin;
        path.rigid = after;
    };
    take(a, impact.a_after);
    take(b, impact.b_after);

    // A body that is being pushed out of one neighbour must not be pushed through another.
    if (impact.closing_speed < sinking / 2) {
        const Impact stop = blow(outline_motion(a), outline_motion(b), points, normal, {0, 0});
        a.drift += stop.a_after.velocity - stop.a_before.velocity;
        b.drift += stop.b_after.velocity - stop.b_before.velocity;
        a.turn_rate = stop.a_after.spin;
        b.turn_rate = stop.b_after.spin;
    }
    undo_sinking(a.rigid, b.rigid, hit.facing.touch.separation);
    stage.actor(link.pair.a).path = a;
    stage.actor(link.pair.b).path = b;
    join(stage, link.pair);

    set_touching(stage, link, true, time);
    if (rebounds && link.hold_count == 0) {
        set_touching(stage, link, false, time);
    }
}

} // namespace hitbox::solver
