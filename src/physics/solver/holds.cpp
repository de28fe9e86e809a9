#include "physics/solver/holds.hpp"

#include "physics/solver/seams.hpp"

namespace hitbox::solver {
namespace {

/// A body that bears a load is not falling.
Path expected(Path path, bool loaded, double time) {
    if (loaded) {
        path.acceleration = {};
    }
    return at_time(path, time);
}

void add_hold(Stage& stage, CoreIds cores, Vec2 normal, const Manifold& points, const Rigid& a,
              const Rigid& b, const Load* last) {
    const Vec2 along = perpendicular(normal);
    const ContactPoint* first = points.begin();
    const ContactPoint* second = points.end() - 1;
    const ContactPoint* const nearest = first->distance <= second->distance ? first : second;
    const double width = glm::dot(second->position - first->position, along);
    // Two points that cannot rock the bodies are one point.
    const bool rocks = std::abs(width) > tuning::slop && a.inverse_inertia + b.inverse_inertia > 0;
    if (!rocks) {
        first = second = nearest;
    } else if (width < 0) {
        std::swap(first, second);
    }
    const auto levers = [&](const Rigid& body) {
        return std::array{cross(first->position - body.center, normal),
                          cross(second->position - body.center, normal)};
    };
    Load load = last != nullptr ? *last : Load{cores};
    if (!rocks) {
        load.normal = {load.normal[0] + load.normal[1], 0};
    }
    // Friction acts along the line through both points, so one impulse serves for the two.
    stage.holds.push_back({.load = load,
                           .normal = normal,
                           .gap = {first->distance, second->distance},
                           .lever_a = levers(a),
                           .lever_b = levers(b),
                           .grip_a = cross(nearest->position - a.center, along),
                           .grip_b = cross(nearest->position - b.center, along),
                           .count = static_cast<std::uint8_t>(rocks ? 2 : 1),
                           .is_new = last == nullptr});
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

/// Where the body would lie among the seeds of a sunflower. A crowd on one spot spreads out toward those
/// places; if all pairs parted along the same line, it would jam between the walls.
Vec2 seed_place(BodyId id) {
    constexpr double golden_angle = 137.5;
    return rotate(rotation(golden_angle * id), {std::sqrt(id), 0});
}

/// How long until the first point closes its gap, at today's speeds.
double time_to_close(const Touch& touch, const Rigid& a, const Rigid& b) {
    double soonest = infinity;
    for (const ContactPoint& point : touch.points) {
        const double closing = closing_speed(a, b, point.position, touch.separation.normal);
        if (point.distance <= tuning::met) {
            return 0;
        }
        soonest = closing > 0 ? std::min(soonest, point.distance / closing) : soonest;
    }
    return soonest;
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
        const bool looks_ahead = a.leaning || b.leaning || link.touching;
        const double reach = tuning::near + (looks_ahead ? tuning::parted + a.travel + b.travel : 0);
        const Figure& of_a = stage.figure(link.pair.a);
        const Figure& of_b = stage.figure(link.pair.b);
        if (!is_wall(link.pair.b)) {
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
    const BodyPair pair = link.pair;
    const Actor& actor_a = stage.actor(pair.a);
    const Actor& actor_b = stage.actor(pair.b);
    Placement place_a = actor_a.start;
    Placement place_b = actor_b.start;
    Touch touch = touch_at(stage, cores, place_a, place_b, reach, room_);
    const double start_gap = touch.separation.distance;
    const auto leave_to_flight = [&] { link.clearance = std::min(link.clearance, start_gap); };
    if (touch.points.empty()) {
        return leave_to_flight();
    }
    const Surface surface = surface_of(*stage.world, pair);
    const bool is_deep = start_gap < -tuning::deep;
    Rigid a = seen_from(actor_a.start.center, actor_a.path.rigid);
    Rigid b = seen_from(actor_a.start.center, actor_b.path.rigid);

    // Bodies that pass each other face another way when they meet, if they do. Look again from there.
    double time = 0;
    for (int look = 0; look < 3 && touch.separation.distance > tuning::parted; ++look) {
        const double later = time + time_to_close(touch, a, b);
        if (later > stage.duration) {
            break;
        }
        time = later;
        const Path of_a = expected(actor_a.path, true, time);
        const Path of_b = expected(actor_b.path, true, time);
        place_a = placement_of(stage, pair.a, of_a);
        place_b = placement_of(stage, pair.b, of_b);
        touch = touch_at(stage, cores, place_a, place_b, reach, room_);
        a = seen_from(of_a.rigid.center, of_a.rigid);
        b = seen_from(of_a.rigid.center, of_b.rigid);
    }
    if (touch.points.empty()) {
        return leave_to_flight();
    }
    if (!is_wall(pair.b) && may_have_seams(stage, pair)) {
        // That forecast knows of no other contact, so it may have sunk a body into its floor.
        const double sunk = tuning::deep + (time > 0 ? actor_a.travel + actor_b.travel : 0);
        Facing facing = cores_at(stage, cores, place_a, place_b, room_);
        facing.touch = touch;
        if (const std::optional<Separation> behind = over_seam(stage, facing, sunk, room_)) {
            if (!is_deep || behind->distance > 0) {
                return leave_to_flight(); // The neighbouring piece has the true contact.
            }
            touch = {*behind, contact_points(facing.a, facing.b, *behind)};
        }
    }
    if (start_gap < -tuning::push && !is_fixed(actor_a) && !is_fixed(actor_b)) {
        stage.actor(pair.a).tangled = stage.actor(pair.b).tangled = true;
        if (actor_a.start.center == actor_b.start.center) {
            touch.separation.normal = direction_of(seed_place(pair.b) - seed_place(pair.a));
        }
    }
    if (is_deep && !link.touching) {
        set_touching(stage, link, true, 0);
        bounce_inside(stage, pair, touch, surface);
    }

    const Vec2 normal = touch.separation.normal;
    const Load* last = last_load(stage, cores);
    const bool rested = last != nullptr && !actor_a.edited && !actor_b.edited;
    const bool looks_ahead = actor_a.leaning || actor_b.leaning || link.touching;
    const double least_bounce = tuning::least_bounce(stage.gravity(), normal);
    const double smaller =
        std::min(stage.figure(pair.a).radius(), is_wall(pair.b) ? infinity : stage.figure(pair.b).radius());
    Manifold held;
    for (const ContactPoint& point : touch.points) {
        const double closing = closing_speed(a, b, point.position, normal);
        const double gap = point.distance + closing * time;
        const bool together = time == 0 && gap <= tuning::near;
        const bool bounces = surface.restitution * std::abs(closing) > least_bounce;
        const bool can_wait = together ? looks_ahead || closing <= least_bounce
                                       : looks_ahead && gap > 0 && closing * stage.duration <= 2 * smaller;
        if (is_deep || (together && rested) || (!bounces && can_wait)) {
            held.add({point.position, gap});
        }
    }
    if (held.empty()) {
        return leave_to_flight();
    }
    add_hold(stage, cores, normal, held, a, b, last);
    Hold& hold = stage.holds.back();
    hold.friction = surface.friction;
    hold.trusted = held.size() == touch.points.size();

    if (!link.touching) {
        const double soonest = time_to_close({touch.separation, held}, a, b);
        const double when = std::min(time > 0 ? time : soonest, stage.duration);
        const Path of_a = expected(actor_a.path, actor_a.loaded, when);
        const Path of_b = expected(actor_b.path, actor_b.loaded, when);
        landings_.push_back({index, static_cast<std::uint32_t>(stage.holds.size() - 1), of_a, of_b,
                             of_a.rigid.center + point_of_impact(a, b, held, normal)});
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
            impact.joint = true;
            report_impact(stage, impact, link.pair, a, b);
        }
    }
}

} // namespace hitbox::solver
