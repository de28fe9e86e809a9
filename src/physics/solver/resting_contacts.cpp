#include "physics/solver/resting_contacts.hpp"

#include <ranges>

namespace hitbox::solver {
namespace {

/// In `CoreIds`: the contact is between the two whole shapes, along their way out.
constexpr std::uint32_t whole_shape = 0xFFFF'FFFF;

} // namespace

/// How two cores will lie when they meet, in coordinates whose (0, 0) is then the centre of mass of a. Bodies
/// that pass each other face another way by then, so a speculative contact is not made from how they lie now.
struct RestingContactFinder::Prediction {
    Touch touch; ///< With no points if the cores stay out of reach.
    RigidState a;
    RigidState b;
    double start_gap = 0;
    double time = 0; ///< Zero, unless the cores are apart now and meet in this interval.

    [[nodiscard]] double closing(const ContactPoint& point) const {
        return closing_speed(a, b, point.position, touch.separation.normal);
    }

    /// How much longer until the first point closes its gap.
    [[nodiscard]] double time_to_close(double scale) const {
        double soonest = infinity;
        for (const ContactPoint& point : touch.points) {
            if (point.distance <= tuning::met * scale) {
                return 0;
            }
            soonest = closing(point) > 0 ? std::min(soonest, point.distance / closing(point)) : soonest;
        }
        return soonest;
    }
};

std::vector<GraphEdge>& RestingContactFinder::find(std::span<const std::uint32_t> pairs) {
    edges_.clear();
    SolverMemory& memory = graph_.memory();
    for (const std::uint32_t index : pairs) {
        NearPair& pair = memory.pairs[index];
        if (!pair.is_solid || !bodies_.has_role(pair.ids, Role::free)) {
            continue;
        }
        if (!is_up_to_date(pair)) {
            find_for(pair);
            memory.drop_contacts(pair);
            for (RestingContact& contact : std::views::reverse(found_)) {
                contact.next = std::exchange(pair.first_contact, memory.contacts.take_slot());
                memory.contacts[pair.first_contact] = contact;
            }
        }
        pair.bears_load = pair.stays_close = false;
        pair.contacts_suffice = true;
        for (std::uint32_t slot = pair.first_contact; slot != no_slot; slot = memory.contacts[slot].next) {
            edges_.push_back({index, slot, pair.ids.a, pair.ids.b, bodies_.scale(pair.ids)});
        }
    }
    return edges_;
}

inline bool RestingContactFinder::is_up_to_date(const NearPair& pair) const {
    const bool looks_ahead = bodies_.is_in_pile(pair.ids);
    const double travel = looks_ahead ? bodies_[pair.ids.a].travel + bodies_[pair.ids.b].travel : 0;
    return pair.clearance > tuning::near * bodies_.scale(pair.ids) + travel &&
           (pair.first_contact == no_slot || (looks_ahead && pair.recycle_for > 0));
}

/// Sets `found_`.
void RestingContactFinder::find_for(NearPair& pair) {
    const SolverBody& a = bodies_[pair.ids.a];
    const SolverBody& b = bodies_[pair.ids.b];
    const double scale = bodies_.scale(pair.ids);
    const bool looks_ahead = bodies_.is_in_pile(pair.ids);
    const double reach =
        tuning::near * scale + (looks_ahead ? tuning::recycled * scale + a.travel + b.travel : 0);
    found_.clear();
    next_old_ = pair.first_contact;
    pair.deeply_overlapped = false;
    pair.recycle_for = looks_ahead ? tuning::recycled * scale : 0;
    if (!is_wall(pair.ids.b)) {
        const double apart = glm::distance(a.start.center, b.start.center);
        const double radii = bodies_.proxy(pair.ids.a).radius + bodies_.proxy(pair.ids.b).radius;
        pair.clearance = apart - (radii + tuning::skin * scale);
        // A body in the middle of its interval cannot join an island. It had no contact when that began.
        const bool is_out_of_step = bodies_.frame().now > 0 && is_dynamic(a) && is_dynamic(b) &&
                                    a.has_short_intervals != b.has_short_intervals;
        if (pair.clearance > reach || is_out_of_step) {
            return;
        }
    }
    const bool has_pieces = bodies_.has_pieces(pair.ids);
    double depth = 0;
    pair.clearance = has_pieces ? reach : infinity;
    narrow_phase_.for_near_cores(pair.ids, a.start, b.start, reach, [&](CoreIds cores) {
        depth = std::max(depth, -examine(pair, cores, reach));
    });
    if (depth > tuning::deep * scale) {
        pair.recycle_for = 0;
    }
    if (!has_pieces || is_wall(pair.ids.b) || narrow_phase_.is_one_way(pair.ids)) {
        return;
    }

    // A piece can be thin, so even a shallow overlap with one may lie deep inside the shape. That can only
    // come from an edit, or from a start inside.
    const CoreIds whole{pair.ids, whole_shape, whole_shape};
    const RestingContact* old = graph_.memory().find_contact(whole, next_old_);
    const bool was_put_there = a.edited || b.edited || old != nullptr;
    if (depth <= (was_put_there ? 2 * tuning::slop * scale : bodies_.push_length(pair.ids))) {
        return;
    }
    if (std::optional<Touch> out = way_out(pair.ids)) {
        found_.clear();
        pair.recycle_for = 0;
        pair.deeply_overlapped = true;
        begin_overlap(pair, *out);
        add_contact(whole, *out, out->points, b.start.center - a.start.center, old);
    }
}

/// Adds the resting contact of two cores, if they have one. Returns their gap.
double RestingContactFinder::examine(NearPair& pair, CoreIds cores, double reach) {
    const SolverBody& a = bodies_[pair.ids.a];
    const SolverBody& b = bodies_[pair.ids.b];
    const RestingContact* old = graph_.memory().find_contact(cores, next_old_);
    const bool was_loaded = old != nullptr && old->bears_load();
    const double deep = (a.growth + b.growth > 0 ? tuning::slop : tuning::deep) * bodies_.scale(pair.ids);

    Prediction predicted = predict(cores, reach);
    if (narrow_phase_.is_one_way(pair.ids)) {
        const auto then = [&](const SolverBody& body, const RigidState& seen) {
            return Transform{a.start.center + seen.center, body.start.rotation};
        };
        const PlacedCores placed{cores, then(a, predicted.a), then(b, predicted.b), {}, {}, predicted.touch};
        if (narrow_phase_.passes(placed, old != nullptr)) {
            pair.clearance = std::min(pair.clearance, predicted.start_gap);
            return 0;
        }
    }
    Manifold points = predicted.touch.points;
    if (predicted.start_gap >= -deep) {
        points = resting_points(pair, predicted, was_loaded && !a.edited && !b.edited);
    } else if (!points.empty() && (!bodies_.has_pieces(pair.ids) || is_wall(pair.ids.b))) {
        begin_overlap(pair, predicted.touch);
    }
    if (points.empty()) {
        // A little less, so that an impact at the very end of an interval is searched for.
        pair.clearance =
            std::min(pair.clearance, predicted.start_gap - tuning::slop * bodies_.scale(pair.ids));
    } else {
        add_contact(cores, predicted.touch, points, predicted.b.center, was_loaded ? old : nullptr);
        found_.back().suffices =
            points.size() == predicted.touch.points.size() && bodies_.is_in_pile(pair.ids);
        pair.recycle_for = found_.back().suffices && predicted.time == 0 ? pair.recycle_for : 0;
    }
    return predicted.start_gap;
}

RestingContactFinder::Prediction RestingContactFinder::predict(CoreIds cores, double reach) {
    const BodyPair pair = cores.bodies;
    const SolverBody& a = bodies_[pair.a];
    const SolverBody& b = bodies_[pair.b];
    const double scale = bodies_.scale(pair);
    Transform place_a = a.start;
    Transform place_b = b.start;
    const Touch now = narrow_phase_.touch(cores, a.start, b.start, reach);
    Prediction predicted{now, seen_from(a.start.center, a.path.rigid),
                         seen_from(a.start.center, b.path.rigid), now.separation.distance};
    for (int round = 0; round < 3 && predicted.touch.separation.distance > tuning::parted * scale; ++round) {
        const double later = predicted.time + predicted.time_to_close(scale);
        if (later > bodies_.seconds(pair)) {
            break;
        }
        const Path of_a = coasting(a.path, bodies_.frame().now + later);
        const Path of_b = coasting(b.path, bodies_.frame().now + later);
        place_a = bodies_.transform(pair.a, of_a);
        place_b = bodies_.transform(pair.b, of_b);
        predicted = {narrow_phase_.touch(cores, place_a, place_b, reach),
                     seen_from(place_a.center, of_a.rigid), seen_from(place_a.center, of_b.rigid),
                     predicted.start_gap, later};
    }
    // Where a tip lies in a notch, the mended normal flips from one side to the other. In a pile of
    // such shapes one is always flipping, and the pile would never sleep.
    const bool may_interlock =
        a.is_in_pile && b.is_in_pile && bodies_.proxy(pair.a).has_pieces && bodies_.proxy(pair.b).has_pieces;
    if (may_interlock || !narrow_phase_.may_have_internal_edges(pair)) {
        return predicted;
    }

    PlacedCores placed = narrow_phase_.place(cores, place_a, place_b);
    placed.touch = predicted.touch;
    // The prediction knows of no other contact, so it may have sunk a body into its floor.
    const double sunk = tuning::deep * scale + (predicted.time > 0 ? a.travel + b.travel : 0);
    predicted.touch = narrow_phase_.true_surface(placed, sunk, reach).value_or(placed.touch);
    return predicted;
}

/// The points that rest, each with its gap at the start of the interval.
Manifold RestingContactFinder::resting_points(const NearPair& pair, const Prediction& predicted,
                                              bool was_loaded) const {
    const auto [a, b] = pair.ids;
    const bool looks_ahead = bodies_.is_in_pile(pair.ids);
    Manifold resting;
    for (const ContactPoint& point : predicted.touch.points) {
        const bool together = predicted.time == 0 && point.distance <= tuning::near * bodies_.scale(pair.ids);
        // A pile is solved only roughly, so the speeds inside it do not say what would bounce.
        if (together && was_loaded && looks_ahead) {
            resting.add(point);
            continue;
        }
        const double closing = predicted.closing(point);
        const double gap = point.distance + closing * predicted.time;
        const double least_bounce = bodies_.least_bounce(pair.ids, predicted.touch.separation.normal);
        const double smaller =
            std::min(bodies_.proxy(a).radius, is_wall(b) ? infinity : bodies_.proxy(b).radius);
        const bool needs_no_impact =
            together ? looks_ahead || pair.touching || closing <= least_bounce
                     : looks_ahead && gap > 0 && closing * bodies_.seconds(pair.ids) <= 2 * smaller;
        if (needs_no_impact && bodies_.surface(pair.ids).restitution * std::abs(closing) <= least_bounce) {
            resting.add({point.position, gap});
        }
    }
    return resting;
}

/// How the whole shapes overlap, if they do, in coordinates whose (0, 0) is the centre of mass of a.
std::optional<Touch> RestingContactFinder::way_out(BodyPair pair) {
    auto& [a, b] = colliders_;
    const std::vector<Body>& bodies = bodies_.world().bodies;
    a.place(bodies[pair.a].shape, pose_of(bodies[pair.a]));
    b.place(bodies[pair.b].shape, pose_of(bodies[pair.b]));
    const Contact contact = collide(a, b);
    const double scale = bodies_.scale(pair);
    if (contact.distance >= -2 * tuning::slop * scale) {
        return std::nullopt;
    }
    Touch touch{{contact.normal, contact.distance}};
    // A point set's vector frees only its deepest probe. If others would stay inside, part the centres.
    if (a.type() == ShapeType::points || b.type() == ShapeType::points) {
        b.move_by(penetration(contact));
        if (collide(a, b).distance < -tuning::slop * scale) {
            touch.separation = {direction_of(bodies_[pair.b].start.center - bodies_[pair.a].start.center),
                                std::min(contact.distance, -bodies_.push_length(pair))};
        }
    }
    for (const ContactPoint& point : contact.points) {
        touch.points.add({point.position - bodies_[pair.a].start.center, touch.separation.distance});
    }
    return touch;
}

/// For bodies that overlap by more than a run would make them. If they approach, they bounce where they are.
void RestingContactFinder::begin_overlap(NearPair& pair, Touch& touch) {
    SolverBody& a = bodies_[pair.ids.a];
    SolverBody& b = bodies_[pair.ids.b];
    Vec2& normal = touch.separation.normal;
    if (touch.separation.distance < -bodies_.push_length(pair.ids) && is_dynamic(a) && is_dynamic(b)) {
        if (a.start.center == b.start.center && !pair.deeply_overlapped) {
            normal = direction_of(spiral_point(pair.ids.b) - spiral_point(pair.ids.a));
        }
        pair.deeply_overlapped = true;
        a.is_pushed_out = b.is_pushed_out = a.is_deeply_overlapped = b.is_deeply_overlapped = true;
    }
    if (pair.touching) {
        return;
    }
    const Manifold points = touch.points.moved(a.start.center);
    const Surface surface = bodies_.surface(pair.ids);
    const Vec2 point = point_of_impact(a.path.rigid, b.path.rigid, points, normal);
    const Impact impact = bounce(a.path.rigid, b.path.rigid, point, normal, surface);
    const bool bounces = surface.restitution * impact.closing_speed > bodies_.least_bounce(pair.ids, normal);
    graph_.begin_contact(pair, bodies_.frame().now, {point, normal, bounces ? impact.normal_impulse : 0});
    if (bounces) {
        graph_.report_impact(impact, pair.ids, a.path, b.path);
        a.path.rigid = impact.a_after;
        b.path.rigid = impact.b_after;
    }
}

/// `points` are those of `touch` that rest. `to_b` runs from a's centre of mass to b's.
void RestingContactFinder::add_contact(CoreIds cores, const Touch& touch, const Manifold& points, Vec2 to_b,
                                       const RestingContact* old) {
    const BodyPair pair = cores.bodies;
    const double scale = bodies_.scale(pair);
    const Vec2 normal = touch.separation.normal;
    ContactPoint first = points[0];
    ContactPoint last = points[points.size() - 1];
    const double gap = std::min(first.distance, last.distance);
    const bool is_deep =
        (gap < -tuning::push * scale && gap < -bodies_.push_length(pair)) || cores.core_a == whole_shape;
    const double width = glm::dot(last.position - first.position, perpendicular(normal));
    // Two points that cannot rock the bodies are one point.
    const bool rocks = !is_deep && std::abs(width) > tuning::slop * scale &&
                       bodies_.rigid(pair.a).inverse_inertia + bodies_.rigid(pair.b).inverse_inertia > 0;
    if (!rocks) {
        first = last = {(first.position + last.position) / 2.0, gap};
    } else if (width < 0) {
        std::swap(first, last);
    }

    const auto row = [&](Vec2 point, Vec2 direction) {
        return ContactRow{cross(point, direction), cross(point - to_b, direction)};
    };
    RestingContact& contact = found_.emplace_back();
    contact.normal = normal;
    if (!is_deep) {
        contact.points = {row(first.position, normal), row(last.position, normal)};
    }
    contact.tangent =
        row(first.distance <= last.distance ? first.position : last.position, perpendicular(normal));
    contact.gaps = {first.distance, last.distance};
    contact.friction = bodies_.surface(pair).friction;
    contact.cores = {cores.core_a, cores.core_b};
    contact.point_count = rocks ? 2 : 1;
    contact.is_deep = is_deep;
    if (old != nullptr) {
        // One point that becomes two, as a box comes down flat, leaves its load on the nearer.
        const auto is_nearer = [&](std::size_t one, std::size_t other) {
            return std::abs(contact.points[one].lever_a - old->points[0].lever_a) <
                   std::abs(contact.points[other].lever_a - old->points[0].lever_a);
        };
        contact.points[old->point_count == 1 && is_nearer(1, 0) ? 1 : 0].force = old->points[0].force;
        contact.points[rocks ? 1 : 0].force += old->points[1].force;
        contact.tangent.force = contact.friction > 0 ? old->tangent.force : 0;
    }
}

} // namespace hitbox::solver
