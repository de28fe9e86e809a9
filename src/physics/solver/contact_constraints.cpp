#include "physics/solver/contact_constraints.hpp"

#include "physics/solver/narrow_phase.hpp"

namespace hitbox::solver {
namespace {

// Speculative contacts. Bodies that pass each other face another way by the time that they meet, so a
// constraint that looks ahead is made from how the cores will lie then.

/// In coordinates whose (0, 0) is the centre of mass of a, at `time`.
struct PredictedContact {
    Touch touch; ///< With no points, if the cores stay out of reach or only meet at an internal edge.
    RigidState a;
    RigidState b;
    double start_gap = 0;
    double time = 0; ///< Zero, unless they are apart now and meet in this interval.
};

void correct_prediction(const StepContext& context, PlacedCores placed, PredictedContact& predicted,
                        ScratchBuffers& scratch) {
    const BodyPair pair = placed.cores.bodies;
    // The prediction knows of no other contact, so it may have sunk a body into its floor.
    const double sunk =
        tuning::deep + (predicted.time > 0 ? context.body(pair.a).travel + context.body(pair.b).travel : 0);
    placed.touch = predicted.touch;
    if (const std::optional<Separation> surface = correct_internal_edge(context, placed, sunk, scratch)) {
        // The neighbouring piece has the true contact, unless the body was put down inside this one.
        const bool inside = predicted.start_gap < -tuning::deep && surface->distance <= 0;
        predicted.touch = {*surface, inside ? contact_points(placed.a, placed.b, *surface) : Manifold{}};
    }
}

/// The seconds until the first point closes its gap, at the present speeds.
double time_to_close(const PredictedContact& predicted) {
    double soonest = infinity;
    for (const ContactPoint& point : predicted.touch.points) {
        if (point.distance <= tuning::met) {
            return 0;
        }
        const double closing =
            closing_speed(predicted.a, predicted.b, point.position, predicted.touch.separation.normal);
        soonest = closing > 0 ? std::min(soonest, point.distance / closing) : soonest;
    }
    return soonest;
}

PredictedContact predict_contact(const StepContext& context, CoreIds cores, double reach,
                                 ScratchBuffers& scratch) {
    const BodyPair pair = cores.bodies;
    const SolverBody& a = context.body(pair.a);
    const SolverBody& b = context.body(pair.b);
    Transform place_a = a.start;
    Transform place_b = b.start;
    PredictedContact predicted{touch_at(context, cores, a.start, b.start, reach, scratch),
                               seen_from(a.start.center, a.path.rigid),
                               seen_from(a.start.center, b.path.rigid)};
    predicted.start_gap = predicted.touch.separation.distance;
    for (int look = 0; look < 3 && predicted.touch.separation.distance > tuning::parted; ++look) {
        const double later = predicted.time + time_to_close(predicted);
        if (later > context.duration) {
            break;
        }
        const Path of_a = expected(a.path, true, later);
        const Path of_b = expected(b.path, true, later);
        place_a = placement_of(context, pair.a, of_a);
        place_b = placement_of(context, pair.b, of_b);
        predicted = {touch_at(context, cores, place_a, place_b, reach, scratch),
                     seen_from(place_a.center, of_a.rigid), seen_from(place_a.center, of_b.rigid),
                     predicted.start_gap, later};
    }
    if (!predicted.touch.points.empty() && !is_wall(pair.b) && may_have_internal_edges(context, pair)) {
        correct_prediction(context, cores_at(context, cores, place_a, place_b, scratch), predicted, scratch);
    }
    return predicted;
}

bool looks_ahead(const StepContext& context, const CandidatePair& candidate) {
    return candidate.touching || context.body(candidate.pair.a).leaning ||
           context.body(candidate.pair.b).leaning;
}

/// The points that are resting ones, each with its gap at the start of the interval.
Manifold resting_points(const StepContext& context, const CandidatePair& candidate,
                        const PredictedContact& predicted, double restitution, bool rested) {
    const auto [id_a, id_b] = candidate.pair;
    const Vec2 normal = predicted.touch.separation.normal;
    Manifold resting;
    for (const ContactPoint& point : predicted.touch.points) {
        const bool together = predicted.time == 0 && point.distance <= tuning::near;
        if ((together && rested) || predicted.start_gap < -tuning::deep) {
            resting.add(point);
            continue;
        }
        const double closing = closing_speed(predicted.a, predicted.b, point.position, normal);
        const double gap = point.distance + closing * predicted.time;
        const double least_bounce = tuning::least_bounce(context.gravity(), normal);
        const double smaller =
            std::min(context.proxy(id_a).radius(), is_wall(id_b) ? infinity : context.proxy(id_b).radius());
        const bool can_wait = together ? looks_ahead(context, candidate) || closing <= least_bounce
                                       : looks_ahead(context, candidate) && gap > 0 &&
                                             closing * context.duration <= 2 * smaller;
        if (can_wait && restitution * std::abs(closing) <= least_bounce) {
            resting.add({point.position, gap});
        }
    }
    return resting;
}

ContactConstraint make_constraint(const PredictedContact& predicted, const Manifold& points,
                                  CachedImpulse cached) {
    const Touch& touch = predicted.touch;
    const RigidState& a = predicted.a;
    const RigidState& b = predicted.b;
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
        cached.normal = {cached.normal[0] + cached.normal[1], 0};
    } else if (width < 0) {
        std::swap(first, second);
    }
    const auto levers = [&](const RigidState& body) {
        return std::array{cross(first->position - body.center, normal),
                          cross(second->position - body.center, normal)};
    };

    // Friction acts along the line through both points, so one impulse serves for the two.
    return {.cached = cached,
            .normal = normal,
            .gap = {first->distance, second->distance},
            .lever_a = levers(a),
            .lever_b = levers(b),
            .tangent_lever_a = cross(nearest->position - a.center, along),
            .tangent_lever_b = cross(nearest->position - b.center, along),
            .count = static_cast<std::uint8_t>(rocks ? 2 : 1),
            .is_new = cached.normal[0] + cached.normal[1] == 0,
            .trusted = points.size() == touch.points.size()};
}

/// Bodies that are put down inside each other, and approach, bounce once where they are.
void bounce_inside(StepContext& context, BodyPair pair, const Touch& touch, Surface surface) {
    Path& a = context.body(pair.a).path;
    Path& b = context.body(pair.b).path;
    Manifold points = touch.points;
    points.move_by(a.rigid.center);
    const Vec2 normal = touch.separation.normal;
    const Impact impact =
        bounce(a.rigid, b.rigid, point_of_impact(a.rigid, b.rigid, points, normal), normal, surface);
    if (surface.restitution * impact.closing_speed > tuning::least_bounce(context.gravity(), normal)) {
        report_impact(context, impact, pair, a, b);
        a.rigid = impact.a_after;
        b.rigid = impact.b_after;
    }
}

/// For cores that overlap by more than a run would make them.
void handle_deep_overlap(StepContext& context, CandidatePair& candidate, PredictedContact& predicted) {
    const BodyPair pair = candidate.pair;
    SolverBody& a = context.body(pair.a);
    SolverBody& b = context.body(pair.b);
    if (predicted.start_gap < -tuning::push && !is_fixed(a) && !is_fixed(b)) {
        candidate.deeply_overlapped = a.deeply_overlapped = b.deeply_overlapped = true;
        if (a.start.center == b.start.center) {
            predicted.touch.separation.normal = direction_of(spiral_point(pair.b) - spiral_point(pair.a));
        }
    }
    if (!candidate.touching) {
        set_touching(context, candidate, true, 0);
        bounce_inside(context, pair, predicted.touch, surface_of(*context.world, pair));
    }
}

void mark_leaning(StepContext& context) {
    for (const CachedImpulse& cached : context.world->solver.cached_impulses) {
        for (const BodyId id : {cached.cores.bodies.a, cached.cores.bodies.b}) {
            SolverBody& solver_body = context.body(id);
            solver_body.loaded = solver_body.leaning = !is_fixed(solver_body);
        }
    }
    for (const CandidatePair& candidate : context.candidates) {
        SolverBody& a = context.body(candidate.pair.a);
        SolverBody& b = context.body(candidate.pair.b);
        if (a.loaded != b.loaded && !is_fixed(a) && !is_fixed(b)) {
            a.leaning = b.leaning = true;
        }
    }
}

} // namespace

void ConstraintBuilder::find(StepContext& context) {
    mark_leaning(context);
    landings_.clear();
    next_cached_ = 0;
    for (std::uint32_t index = 0; index < context.candidates.size(); ++index) {
        CandidatePair& candidate = context.candidates[index];
        const SolverBody& a = context.body(candidate.pair.a);
        const SolverBody& b = context.body(candidate.pair.b);
        candidate.first_constraint = static_cast<std::uint32_t>(context.constraints.size());
        if (a.asleep || b.asleep) {
            continue;
        }
        const double reach =
            tuning::near + (looks_ahead(context, candidate) ? tuning::parted + a.travel + b.travel : 0);
        const ShapeProxy& of_a = context.proxy(candidate.pair.a);
        const ShapeProxy& of_b = context.proxy(candidate.pair.b);
        if (!candidate.touching && !is_wall(candidate.pair.b)) {
            const double apart = glm::distance(a.start.center, b.start.center);
            candidate.clearance = apart - (of_a.radius() + of_b.radius() + tuning::skin);
            if (candidate.clearance > reach) {
                continue;
            }
        }
        candidate.clearance = of_a.has_pieces() || of_b.has_pieces() ? reach : infinity;
        for_near_cores(context, candidate.pair, a.start, b.start, reach,
                       [&](CoreIds cores) { examine(context, index, cores, reach); });
        candidate.constraint_count =
            static_cast<std::uint32_t>(context.constraints.size()) - candidate.first_constraint;
    }
}

/// Cached impulses are asked for in order, so one pass over them serves the whole interval.
const CachedImpulse* ConstraintBuilder::cached_impulse(const StepContext& context, CoreIds cores) {
    const std::vector<CachedImpulse>& cached_impulses = context.world->solver.cached_impulses;
    while (next_cached_ < cached_impulses.size() && cached_impulses[next_cached_].cores < cores) {
        ++next_cached_;
    }
    return next_cached_ < cached_impulses.size() && cached_impulses[next_cached_].cores == cores
               ? &cached_impulses[next_cached_]
               : nullptr;
}

void ConstraintBuilder::examine(StepContext& context, std::uint32_t index, CoreIds cores, double reach) {
    CandidatePair& candidate = context.candidates[index];
    PredictedContact predicted = predict_contact(context, cores, reach, scratch_);
    const auto leave_to_impact_loop = [&] {
        candidate.clearance = std::min(candidate.clearance, predicted.start_gap);
    };
    if (predicted.touch.points.empty()) {
        return leave_to_impact_loop();
    }
    if (predicted.start_gap < -tuning::deep) {
        handle_deep_overlap(context, candidate, predicted);
    }
    const SolverBody& a = context.body(candidate.pair.a);
    const SolverBody& b = context.body(candidate.pair.b);
    const Surface surface = surface_of(*context.world, candidate.pair);
    const CachedImpulse* last = cached_impulse(context, cores);
    const Manifold resting = resting_points(context, candidate, predicted, surface.restitution,
                                            last != nullptr && !a.edited && !b.edited);
    if (resting.empty()) {
        return leave_to_impact_loop();
    }
    context.constraints.push_back(
        make_constraint(predicted, resting, last != nullptr ? *last : CachedImpulse{cores}));
    context.constraints.back().friction = surface.friction;

    if (!candidate.touching) {
        predicted.touch.points = resting;
        const double when =
            std::min(predicted.time > 0 ? predicted.time : time_to_close(predicted), context.duration);
        const Path of_a = expected(a.path, a.loaded, when);
        const Vec2 point =
            point_of_impact(predicted.a, predicted.b, resting, predicted.touch.separation.normal);
        landings_.push_back({index, static_cast<std::uint32_t>(context.constraints.size() - 1), of_a,
                             expected(b.path, b.loaded, when), of_a.rigid.center + point});
    }
}

void ConstraintBuilder::report(StepContext& context) const {
    for (const auto& [index, constraint_index, a, b, point] : landings_) {
        CandidatePair& candidate = context.candidates[index];
        const ContactConstraint& constraint = context.constraints[constraint_index];
        if (candidate.touching ||
            constraint.end_gap > (constraint.impulse > 0 ? tuning::near : tuning::met)) {
            continue;
        }
        set_touching(context, candidate, true, a.time);
        Impact impact = bounce(a.rigid, b.rigid, point, constraint.normal, {0, constraint.friction});
        if (constraint.impulse > 0 &&
            impact.closing_speed > tuning::least_bounce(context.gravity(), constraint.normal)) {
            // The pair's own formula gives the least that it takes. A stack behind one of them makes it more.
            impact.normal_impulse = std::max(impact.normal_impulse, constraint.impulse);
            impact.a_after = at_time(context.body(candidate.pair.a).path, a.time).rigid;
            impact.b_after = at_time(context.body(candidate.pair.b).path, a.time).rigid;
            impact.simultaneous = true;
            report_impact(context, impact, candidate.pair, a, b);
        }
    }
}

} // namespace hitbox::solver
