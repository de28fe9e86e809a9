#include "physics/solver/forecast.hpp"

#include "physics/solver/seams.hpp"

namespace hitbox::solver {
namespace {

void mend_seam(const Stage& stage, Facing facing, Forecast& seen, Room& room) {
    const BodyPair pair = facing.cores.bodies;
    // The forecast knows of no other contact, so it may have sunk a body into its floor.
    const double sunk =
        tuning::deep + (seen.time > 0 ? stage.actor(pair.a).travel + stage.actor(pair.b).travel : 0);
    facing.touch = seen.touch;
    if (const std::optional<Separation> surface = over_seam(stage, facing, sunk, room)) {
        // The neighbouring piece has the true contact, unless the body was put down inside this one.
        const bool inside = seen.start_gap < -tuning::deep && surface->distance <= 0;
        seen.touch = {*surface, inside ? contact_points(facing.a, facing.b, *surface) : Manifold{}};
    }
}

} // namespace

double time_to_close(const Forecast& seen) {
    double soonest = infinity;
    for (const ContactPoint& point : seen.touch.points) {
        if (point.distance <= tuning::met) {
            return 0;
        }
        const double closing = closing_speed(seen.a, seen.b, point.position, seen.touch.separation.normal);
        soonest = closing > 0 ? std::min(soonest, point.distance / closing) : soonest;
    }
    return soonest;
}

Forecast forecast(const Stage& stage, CoreIds cores, double reach, Room& room) {
    const BodyPair pair = cores.bodies;
    const Actor& a = stage.actor(pair.a);
    const Actor& b = stage.actor(pair.b);
    Transform place_a = a.start;
    Transform place_b = b.start;
    Forecast seen{touch_at(stage, cores, a.start, b.start, reach, room),
                  seen_from(a.start.center, a.path.rigid), seen_from(a.start.center, b.path.rigid)};
    seen.start_gap = seen.touch.separation.distance;
    for (int look = 0; look < 3 && seen.touch.separation.distance > tuning::parted; ++look) {
        const double later = seen.time + time_to_close(seen);
        if (later > stage.duration) {
            break;
        }
        const Path of_a = expected(a.path, true, later);
        const Path of_b = expected(b.path, true, later);
        place_a = placement_of(stage, pair.a, of_a);
        place_b = placement_of(stage, pair.b, of_b);
        seen = {touch_at(stage, cores, place_a, place_b, reach, room), seen_from(place_a.center, of_a.rigid),
                seen_from(place_a.center, of_b.rigid), seen.start_gap, later};
    }
    if (!seen.touch.points.empty() && !is_wall(pair.b) && may_have_seams(stage, pair)) {
        mend_seam(stage, cores_at(stage, cores, place_a, place_b, room), seen, room);
    }
    return seen;
}

} // namespace hitbox::solver
