#include "physics/solver/holds.hpp"

#include "physics/solver/forecast.hpp"

namespace hitbox::solver {
namespace {

bool looks_ahead(const Stage& stage, const Link& link) {
    return link.touching || stage.actor(link.pair.a).leaning || stage.actor(link.pair.b).leaning;
}

/// The points that are resting ones, each with its gap at the start of the slice.
Manifold held_points(const Stage& stage, const Link& link, const Forecast& seen, double restitution,
                     bool rested) {
    const auto [id_a, id_b] = link.pair;
    const Vec2 normal = seen.touch.separation.normal;
    Manifold held;
    for (const ContactPoint& point : seen.touch.points) {
        const bool together = seen.time == 0 && point.distance <= tuning::near;
        if ((together && rested) || seen.start_gap < -tuning::deep) {
            held.add(point);
            continue;
        }
        const double closing = closing_speed(seen.a, seen.b, point.position, normal);
        const double gap = point.distance + closing * seen.time;
        const double least_bounce = tuning::least_bounce(stage.gravity(), normal);
        const double smaller =
            std::min(stage.figure(id_a).radius(), is_wall(id_b) ? infinity : stage.figure(id_b).radius());
        const bool can_wait =
            together ? looks_ahead(stage, link) || closing <= least_bounce
                     : looks_ahead(stage, link) && gap > 0 && closing * stage.duration <= 2 * smaller;
        if (can_wait && restitution * std::abs(closing) <= least_bounce) {
            held.add({point.position, gap});
        }
    }
    return held;
}

Hold make_hold(const Forecast& seen, const Manifold& points, Load load) {
    const Touch& touch = seen.touch;
    const RigidState& a = seen.a;
    const RigidState& b = seen.b;
    const Vec2 normal = touch.separation.normal;
    const Vec2 along = perpendicular(normal);
    const ContactPoint* first = points.begin();
    const ContactPoint* second = points.end() - 1;
    const ContactPoint* const nearest = first->distance <= second->distance ? first : second;
    const double width = glm::dot(second->position - first->position, along);
    // Two points that cannot rock the bodies are one point.
    const bool rocks = std::abs(width) > tuning::slop && a.inverse_inertia + b.inverse_inertia > 0;
    if (!rocks) {
        first = second = nearest;
        load.normal = {load.normal[0] + load.normal[1], 0};
    } else if (width < 0) {
        std::swap(first, second);
    }
    const auto levers = [&](const RigidState& body) {
        return std::array{cross(first->position - body.center, normal),
                          cross(second->position - body.center, normal)};
    };

    // Friction acts along the line through both points, so one impulse serves for the two.
    return {.load = load,
            .normal = normal,
            .gap = {first->distance, second->distance},
            .lever_a = levers(a),
            .lever_b = levers(b),
            .grip_a = cross(nearest->position - a.center, along),
            .grip_b = cross(nearest->position - b.center, along),
            .count = static_cast<std::uint8_t>(rocks ? 2 : 1),
            .is_new = load.normal[0] + load.normal[1] == 0,
            .trusted = points.size() == touch.points.size()};
}

/// Bodies that are put down inside each other, and approach, bounce once where they are.
void bounce_inside(Stage& stage, BodyPair pair, const Touch& touch, Surface surface) {
    Path& a = stage.actor(pair.a).path;
    Path& b = stage.actor(pair.b).path;
    Manifold points = touch.points;
    points.move_by(a.rigid.center);
    const Vec2 normal = touch.separation.normal;
    const Impact impact =
        bounce(a.rigid, b.rigid, point_of_impact(a.rigid, b.rigid, points, normal), normal, surface);
    if (surface.restitution * impact.closing_speed > tuning::least_bounce(stage.gravity(), normal)) {
        report_impact(stage, impact, pair, a, b);
        a.rigid = impact.a_after;
        b.rigid = impact.b_after;
    }
}

/// For cores that overlap by more than a run would make them.
void untangle(Stage& stage, Link& link, Forecast& seen) {
    const BodyPair pair = link.pair;
    Actor& a = stage.actor(pair.a);
    Actor& b = stage.actor(pair.b);
    if (seen.start_gap < -tuning::push && !is_fixed(a) && !is_fixed(b)) {
        link.tangled = a.tangled = b.tangled = true;
        if (a.start.center == b.start.center) {
            seen.touch.separation.normal = direction_of(spiral_point(pair.b) - spiral_point(pair.a));
        }
    }
    if (!link.touching) {
        set_touching(stage, link, true, 0);
        bounce_inside(stage, pair, seen.touch, surface_of(*stage.world, pair));
    }
}

void mark_leaning(Stage& stage) {
    for (const Load& load : stage.world->solver.loads) {
        for (const BodyId id : {load.cores.bodies.a, load.cores.bodies.b}) {
            Actor& actor = stage.actor(id);
            actor.loaded = actor.leaning = !is_fixed(actor);
        }
    }
    for (const Link& link : stage.links) {
        Actor& a = stage.actor(link.pair.a);
        Actor& b = stage.actor(link.pair.b);
        if (a.loaded != b.loaded && !is_fixed(a) && !is_fixed(b)) {
            a.leaning = b.leaning = true;
        }
    }
}

} // namespace

void HoldFinder::find(Stage& stage) {
    mark_leaning(stage);
    landings_.clear();
    next_load_ = 0;
    for (std::uint32_t index = 0; index < stage.links.size(); ++index) {
        Link& link = stage.links[index];
        const Actor& a = stage.actor(link.pair.a);
        const Actor& b = stage.actor(link.pair.b);
        link.first_hold = static_cast<std::uint32_t>(stage.holds.size());
        if (a.asleep || b.asleep) {
            continue;
        }
        const double reach =
            tuning::near + (looks_ahead(stage, link) ? tuning::parted + a.travel + b.travel : 0);
        const ShapeProxy& of_a = stage.figure(link.pair.a);
        const ShapeProxy& of_b = stage.figure(link.pair.b);
        if (!link.touching && !is_wall(link.pair.b)) {
            const double apart = glm::distance(a.start.center, b.start.center);
            link.clearance = apart - (of_a.radius() + of_b.radius() + tuning::skin);
            if (link.clearance > reach) {
                continue;
            }
        }
        link.clearance = of_a.has_pieces() || of_b.has_pieces() ? reach : infinity;
        for_near_cores(stage, link.pair, a.start, b.start, reach,
                       [&](CoreIds cores) { examine(stage, index, cores, reach); });
        link.hold_count = static_cast<std::uint32_t>(stage.holds.size()) - link.first_hold;
    }
}

/// Loads are asked for in order, so one pass over them serves the whole slice.
const Load* HoldFinder::last_load(const Stage& stage, CoreIds cores) {
    const std::vector<Load>& loads = stage.world->solver.loads;
    while (next_load_ < loads.size() && loads[next_load_].cores < cores) {
        ++next_load_;
    }
    return next_load_ < loads.size() && loads[next_load_].cores == cores ? &loads[next_load_] : nullptr;
}

void HoldFinder::examine(Stage& stage, std::uint32_t index, CoreIds cores, double reach) {
    Link& link = stage.links[index];
    Forecast seen = forecast(stage, cores, reach, room_);
    const auto leave_to_flight = [&] { link.clearance = std::min(link.clearance, seen.start_gap); };
    if (seen.touch.points.empty()) {
        return leave_to_flight();
    }
    if (seen.start_gap < -tuning::deep) {
        untangle(stage, link, seen);
    }
    const Actor& a = stage.actor(link.pair.a);
    const Actor& b = stage.actor(link.pair.b);
    const Surface surface = surface_of(*stage.world, link.pair);
    const Load* last = last_load(stage, cores);
    const Manifold held =
        held_points(stage, link, seen, surface.restitution, last != nullptr && !a.edited && !b.edited);
    if (held.empty()) {
        return leave_to_flight();
    }
    stage.holds.push_back(make_hold(seen, held, last != nullptr ? *last : Load{cores}));
    stage.holds.back().friction = surface.friction;

    if (!link.touching) {
        seen.touch.points = held;
        const double when = std::min(seen.time > 0 ? seen.time : time_to_close(seen), stage.duration);
        const Path of_a = expected(a.path, a.loaded, when);
        const Vec2 point = point_of_impact(seen.a, seen.b, held, seen.touch.separation.normal);
        landings_.push_back({index, static_cast<std::uint32_t>(stage.holds.size() - 1), of_a,
                             expected(b.path, b.loaded, when), of_a.rigid.center + point});
    }
}

void HoldFinder::report(Stage& stage) const {
    for (const auto& [index, hold_index, a, b, point] : landings_) {
        Link& link = stage.links[index];
        const Hold& hold = stage.holds[hold_index];
        if (link.touching || hold.end_gap > (hold.impulse > 0 ? tuning::near : tuning::met)) {
            continue;
        }
        set_touching(stage, link, true, a.time);
        Impact impact = bounce(a.rigid, b.rigid, point, hold.normal, {0, hold.friction});
        if (hold.impulse > 0 && impact.closing_speed > tuning::least_bounce(stage.gravity(), hold.normal)) {
            // The pair's own formula gives the least that it takes. A stack behind one of them makes it more.
            impact.normal_impulse = std::max(impact.normal_impulse, hold.impulse);
            impact.a_after = at_time(stage.actor(link.pair.a).path, a.time).rigid;
            impact.b_after = at_time(stage.actor(link.pair.b).path, a.time).rigid;
            impact.simultaneous = true;
            report_impact(stage, impact, link.pair, a, b);
        }
    }
}

} // namespace hitbox::solver
