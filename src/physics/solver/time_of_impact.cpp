#include "physics/solver/time_of_impact.hpp"

#include "geometry/tolerances.hpp"
#include "physics/solver/narrow_phase.hpp"

#include <functional>

namespace hitbox::solver {
namespace {

// The time of impact of two cores, by conservative advancement as in cast.hpp, for bodies that also fall and
// spin.
//
// Draw the line that parts the cores, and fix it to one of them, which then stays behind it for good. Each
// corner of the other is a gap g from the line, closes on it at a speed u, and gains speed no faster than
// some c. So it cannot cross before the time s at which
//
//     g = u s + c s² / 2.
//
// Advance by the least such s, and test again. Near a hit u is exact, so a few tests give every digit.

/// Two bodies' paths from one moment, and how two of their cores lie then.
struct PairAtTime {
    Path a;
    Path b;
    PlacedCores placed;
};

struct ImpactSearch {
    double time = infinity; ///< From the start of the interval; infinite if they do not hit.
    bool is_impact = false; ///< False if the search only came as far as `time`, and must go on from there.
    int tests = 0;
};

constexpr int most_tests = 32;

/// The first s at which u s + c s² / 2 reaches `gap`.
double time_to_cover(double gap, double u, double c) {
    const double square = u * u + 2 * c * gap;
    if (square < 0 || (u <= 0 && c <= 0)) {
        return infinity;
    }
    // Two forms of the same root, each free of cancellation where it is used.
    return u > 0 ? 2 * gap / (u + std::sqrt(square)) : (std::sqrt(square) - u) / c;
}

/// One of the two bodies, as its outline moves.
struct MovingCore {
    const Core& core;
    RigidState rigid;
    Vec2 acceleration;
};

/// How long `other` surely stays in front of the line that is fixed to `owner`. A corner that is on the line
/// already would allow no time at all, so it may go `leeway` farther.
double safe_time(const MovingCore& owner, const MovingCore& other, Vec2 normal, double left, double leeway) {
    const double line = glm::dot(support(owner.core, normal), normal);
    const Vec2 pull = other.acceleration - owner.acceleration;
    double c_of_center = -glm::dot(pull, normal);
    if (const double spin = std::abs(owner.rigid.spin); spin > 0) {
        // Seen from a turning body, the pull turns, and there are Coriolis and centrifugal terms.
        const double gain = glm::length(pull) * left;
        const double speed = glm::distance(other.rigid.velocity, owner.rigid.velocity) + gain;
        const double apart = glm::distance(other.rigid.center, owner.rigid.center) + speed * left;
        c_of_center += spin * (gain + 2 * speed + spin * apart);
    }
    const double spin = std::abs(other.rigid.spin - owner.rigid.spin);
    const auto time_for = [&](Vec2 point, double radius, double arm, double curve) {
        const double gap = glm::dot(point, normal) - radius - line;
        const double u = closing_speed(owner.rigid, other.rigid, point, normal);
        const double c = c_of_center + spin * spin * curve;
        const bool creeps = gap < leeway && u * u <= 2 * c * leeway;
        const double scratch = creeps || (gap <= tuning::met && u >= 0) ? leeway : std::max(gap, 0.0);
        const double time = time_to_cover(scratch, u, c);
        // However fast it spins, the turning can at most reverse.
        return spin * time < 1 && curve == arm
                   ? time
                   : std::max(time, time_to_cover(scratch, u + 2 * spin * arm, c_of_center));
    };
    if (other.core.oval) {
        // The nearest point runs round an ellipse, whose flattest part curves with the radius a² / b.
        const auto [b, a] = std::minmax(other.core.oval->radii.x, other.core.oval->radii.y);
        return time_for(support(other.core, -normal), 0, a, a * a / b);
    }
    double least = infinity;
    for (const Vec2 corner : other.core.corners) {
        const Vec2 point = other.core.at + corner;
        const double arm = spin > 0 ? glm::distance(point, other.rigid.center) : 0;
        least = std::min(least, time_for(point, other.core.radius, arm, arm));
    }
    return least;
}

bool is_hit(const StepContext& context, const PairAtTime& state, bool in_contact) {
    const auto& [found, points] = state.placed.touch;
    return std::ranges::any_of(points, [&](const ContactPoint& point) {
        const Vec2 at = state.placed.place_a.center + point.position;
        const double sinking =
            closing_speed(outline_motion(state.a), outline_motion(state.b), at, found.normal);
        if (sinking <= tuning::least_speed) {
            return false;
        }
        const double rebound = surface_of(*context.world, state.placed.cores.bodies).restitution *
                               closing_speed(state.a.rigid, state.b.rigid, at, found.normal);
        return !in_contact || sinking * context.duration > sink_of(context, state.placed.cores.bodies) ||
               rebound > tuning::least_bounce(context.gravity(), found.normal);
    });
}

/// Internal edges are corrected. There are contact points only if the cores have met.
PairAtTime pair_at_time(const StepContext& context, CoreIds cores, double time, ScratchBuffers& scratch) {
    const BodyPair pair = cores.bodies;
    const Path a = at_time(context.body(pair.a).path, time);
    const Path b = at_time(context.body(pair.b).path, time);
    PairAtTime state{a, b,
                     place_and_collide(context, cores, placement_of(context, pair.a, a),
                                       placement_of(context, pair.b, b), tuning::met, scratch)};
    PlacedCores& placed = state.placed;
    auto& [found, points] = placed.touch;
    if (found.distance <= tuning::met || !points.empty()) {
        if (points.empty()) {
            points = contact_points(placed.a, placed.b, found, tuning::met);
        }
        if (const std::optional<Separation> surface =
                correct_internal_edge(context, placed, tuning::deep, scratch)) {
            found = *surface;
            points = contact_points(placed.a, placed.b, found, tuning::met);
        }
    }
    return state;
}

/// The first hit from `time` until `end`. Bodies that are `in_contact` may sink a little without one.
ImpactSearch time_of_impact(const StepContext& context, CoreIds cores, bool in_contact, double time,
                            double end, ScratchBuffers& scratch) {
    for (int tests = 1; tests <= most_tests; ++tests) {
        const PairAtTime state = pair_at_time(context, cores, time, scratch);
        if (is_hit(context, state, in_contact)) {
            return {time, true, tests};
        }
        const PlacedCores& placed = state.placed;
        const auto mover = [&](BodyId id, const Core& core, const Path& path) {
            MovingCore made{core, seen_from(placed.place_a.center, outline_motion(path)), path.acceleration};
            made.rigid.spin =
                context.proxy(id).swing() > 0 ? made.rigid.spin : 0; // A circle's outline stays.
            return made;
        };
        const MovingCore a = mover(cores.bodies.a, placed.a, state.a);
        const MovingCore b = mover(cores.bodies.b, placed.b, state.b);
        const auto [normal, distance] = placed.touch.separation;
        const double leeway =
            std::max(in_contact ? sink_of(context, cores.bodies) / 2 : tuning::slop / 5, -distance / 4);
        const double left = end - time;
        double safe = safe_time(b, a, -normal, left, leeway);
        if (safe <= left && !is_wall(cores.bodies.b)) {
            safe = std::max(safe, safe_time(a, b, normal, left, leeway));
        }
        if (safe > left) {
            return {.tests = tests};
        }
        time += safe;
    }
    return {time, false, most_tests};
}

/// The two ends, in world coordinates, of all that meets along this normal at this moment. A box that lands
/// flat on three tiles, or a table on its two legs, takes one impact and not several.
Manifold whole_contact(const StepContext& context, const PairAtTime& hit, ScratchBuffers& scratch) {
    const BodyPair pair = hit.placed.cores.bodies;
    Manifold points = hit.placed.touch.points;
    points.move_by(hit.placed.place_a.center);
    if (!may_have_internal_edges(context, pair)) {
        return points;
    }
    const Vec2 normal = hit.placed.touch.separation.normal;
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
    const bool a_is_solid = is_fixed(context.bodies[pair.a]);
    const BodyId visitor = a_is_solid ? pair.b : pair.a;
    for_parts_of_solid(context, a_is_solid ? pair.a : pair.b, visitor, [&](BodyId part) {
        const BodyPair other{std::min(part, visitor), std::max(part, visitor)};
        const auto place = [&](BodyId id) {
            return placement_of(context, id, at_time(context.body(id).path, hit.a.time));
        };
        const Transform a = place(other.a);
        const Transform b = place(other.b);
        const Vec2 wanted = (other.a == visitor) == (pair.a == visitor) ? normal : -normal;
        for_near_cores(context, other, a, b, tuning::near, [&](CoreIds cores) {
            if (cores != hit.placed.cores) {
                const Touch touch = place_and_collide(context, cores, a, b, 100 * tuning::met, scratch).touch;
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

Impact impact_at(const RigidState& a, const RigidState& b, const Manifold& points, Vec2 normal,
                 Surface surface) {
    return bounce(a, b, point_of_impact(a, b, points, normal), normal, surface);
}

/// Bodies in contact may sink a little between two hits. A box that chatters to rest, or slides round a
/// bend, is hit many times in one interval, so each hit gives that little back.
void undo_sinking(RigidState& a, RigidState& b, const Separation& found) {
    const double depth = std::clamp(-found.distance - tuning::sink / 2, 0.0, tuning::sink);
    const Vec2 shift = found.normal * (depth / (a.inverse_mass + b.inverse_mass));
    a.center -= a.inverse_mass * shift;
    b.center += b.inverse_mass * shift;
}

/// Bounces two cores that meet at `time`, and reports it. If `jammed`, they do not rebound.
void resolve_impact(StepContext& context, CandidatePair& candidate, CoreIds cores, double time, bool jammed,
                    ScratchBuffers& scratch) {
    const PairAtTime hit = pair_at_time(context, cores, time, scratch);
    const Vec2 normal = hit.placed.touch.separation.normal;
    const Manifold points = whole_contact(context, hit, scratch);
    Path a = hit.a;
    Path b = hit.b;

    const Surface surface = surface_of(*context.world, candidate.pair);
    const double least_bounce = tuning::least_bounce(context.gravity(), normal);
    Impact impact = impact_at(a.rigid, b.rigid, points, normal, surface);
    const bool rebounds = !jammed && surface.restitution * impact.closing_speed > least_bounce;
    if (!rebounds && surface.restitution > 0) {
        impact = impact_at(a.rigid, b.rigid, points, normal, {0, surface.friction});
    }
    if (rebounds || (!candidate.touching && impact.closing_speed > least_bounce)) {
        report_impact(context, impact, candidate.pair, a, b);
    }
    const double sinking = impact_at(outline_motion(a), outline_motion(b), points, normal, {}).closing_speed;
    const auto take = [](Path& path, const RigidState& after) {
        path.turn_rate += after.spin - path.rigid.spin;
        path.rigid = after;
    };
    take(a, impact.a_after);
    take(b, impact.b_after);

    // A body that is being pushed out of one neighbour must not be pushed through another.
    if (impact.closing_speed < sinking / 2) {
        const Impact stop = impact_at(outline_motion(a), outline_motion(b), points, normal, {0, 0});
        a.drift += stop.a_after.velocity - stop.a_before.velocity;
        b.drift += stop.b_after.velocity - stop.b_before.velocity;
        a.turn_rate = stop.a_after.spin;
        b.turn_rate = stop.b_after.spin;
    }
    undo_sinking(a.rigid, b.rigid, hit.placed.touch.separation);
    context.body(candidate.pair.a).path = a;
    context.body(candidate.pair.b).path = b;
    join(context, candidate.pair);

    set_touching(context, candidate, true, time);
    if (rebounds && candidate.constraint_count == 0) {
        set_touching(context, candidate, false, time);
    }
}

/// A ball that fits exactly between two walls would bounce for ever in no time. This many hits within
/// `burst_time` seconds are a jam, and the body stops rebounding.
constexpr std::uint32_t longest_burst = 4096;
constexpr double burst_time = 1e-7;

/// A constraint takes its normal and its lever arms as fixed. This is about the error, in pixels, for bodies
/// that both turn and travel.
double linearisation_error(const SolverBody& a, const SolverBody& b) {
    return (a.turn + b.turn) * (a.travel + b.travel);
}

std::uint32_t hits_on(const StepContext& context, BodyPair pair) {
    return context.body(pair.a).hits + context.body(pair.b).hits;
}

} // namespace

/// A body that is caught in a heap, while that is pushed apart, would be hit without end.
inline bool TimeOfImpactLoop::is_given_up(const StepContext& context, BodyPair pair) const {
    const SolverBody& a = context.body(pair.a);
    const SolverBody& b = context.body(pair.b);
    return context.work_left < overlap_limit_ && (a.deeply_overlapped || b.deeply_overlapped) &&
           !is_fixed(a) && !is_fixed(b);
}

/// Queues the pair's next impact if it can have one. Most pairs cannot, and cost only these tests.
inline void TimeOfImpactLoop::predict(StepContext& context, std::uint32_t index, double time) {
    --context.work_left;
    const CandidatePair& candidate = context.candidates[index];
    const SolverBody& a = context.body(candidate.pair.a);
    const SolverBody& b = context.body(candidate.pair.b);
    const bool untouched = a.hits + b.hits == 0;
    if (candidate.deeply_overlapped || is_given_up(context, candidate.pair) ||
        (untouched && !is_active(a) && !is_active(b))) {
        return;
    }
    const bool calm = untouched && linearisation_error(a, b) <= tuning::deep;
    const auto is_enough = [&](const ContactConstraint& constraint) { return calm && constraint.trusted; };
    if (a.travel + b.travel >= candidate.clearance ||
        !std::ranges::all_of(context.constraints_of(candidate), is_enough)) {
        queue_next_impact(context, index, time, calm);
    }
}

double TimeOfImpactLoop::run(StepContext& context, SweptBroadPhase& broad_phase) {
    queue_.clear();
    bursts_.assign(context.body_count, {});
    overlap_limit_ = context.work_left - tuning::work_for_deep_overlaps;

    for (std::uint32_t index = 0; index < context.candidates.size(); ++index) {
        predict(context, index, 0);
    }
    // An interval may always go a little over budget: the work so far would be wasted if it came nowhere.
    const std::int64_t limit = std::min<std::int64_t>(context.work_left - tuning::work_in_a_step / 4, 0);

    while (!queue_.empty()) {
        std::ranges::pop_heap(queue_, std::greater{});
        const QueuedImpact next = queue_.back();
        queue_.pop_back();
        const BodyPair pair = context.candidates[next.candidate].pair;
        if (next.hits_so_far != hits_on(context, pair) || is_given_up(context, pair)) {
            continue;
        }
        if (context.work_left < limit) {
            return next.time;
        }

        if (!next.is_impact) {
            predict(context, next.candidate, next.time);
            continue;
        }
        resolve_impact(context, context.candidates[next.candidate], {pair, next.core_a, next.core_b},
                       next.time, is_jammed(context, pair, next.time), scratch_);
        for (const BodyId id : {pair.a, pair.b}) {
            if (!is_fixed(context.body(id))) {
                ++context.bodies[id].hits;
                broad_phase.follow(context, id);
            }
        }
        predict(context, next.candidate, next.time);
        for (const BodyId id : {pair.a, pair.b}) {
            if (!is_fixed(context.body(id))) {
                for_pairs_of(context, id, [&](std::uint32_t index) {
                    if (index != next.candidate) {
                        predict(context, index, next.time);
                    }
                });
            }
        }
    }
    return context.duration;
}

/// Queues the pair's next time of impact. If the pair is `calm`, cores with a trusted constraint are skipped.
void TimeOfImpactLoop::queue_next_impact(StepContext& context, std::uint32_t index, double time, bool calm) {
    const CandidatePair& candidate = context.candidates[index];
    const BodyPair pair = candidate.pair;
    const SolverBody& a = context.body(pair.a);
    const SolverBody& b = context.body(pair.b);
    const std::span<const ContactConstraint> constraints = context.constraints_of(candidate);
    QueuedImpact first{.time = infinity};
    for_near_cores(context, pair, a.start, b.start, a.travel + b.travel, [&](CoreIds cores) {
        const auto constraint =
            std::ranges::find(constraints, cores, [](const ContactConstraint& h) { return h.cached.cores; });
        if (constraint != constraints.end() && calm && constraint->trusted) {
            return;
        }
        const bool in_contact = candidate.touching || constraint != constraints.end();
        const ImpactSearch found = time_of_impact(context, cores, in_contact, time,
                                                  std::min(first.time, context.duration), scratch_);
        context.work_left -= tuning::work_of_a_test * found.tests;
        if (found.time < first.time) {
            first = {found.time, index, cores.core_a, cores.core_b, a.hits + b.hits, found.is_impact};
        }
    });
    if (first.time <= context.duration) {
        queue_.push_back(first);
        std::ranges::push_heap(queue_, std::greater{});
    }
}

bool TimeOfImpactLoop::is_jammed(const StepContext& context, BodyPair pair, double time) {
    bool jammed = false;
    for (const BodyId id : {pair.a, pair.b}) {
        if (!is_fixed(context.body(id))) {
            ImpactBurst& burst = bursts_[id];
            burst = time - burst.since > burst_time ? ImpactBurst{time, 1}
                                                    : ImpactBurst{burst.since, burst.count + 1};
            jammed = jammed || burst.count > longest_burst;
        }
    }
    return jammed;
}

void TimeOfImpactLoop::end_contacts(StepContext& context, double time) {
    for (CandidatePair& candidate : context.candidates) {
        const BodyPair pair = candidate.pair;
        if (!candidate.touching) {
            continue;
        }
        const auto is_close = [](const ContactConstraint& constraint) {
            return constraint.end_gap <= tuning::parted;
        };
        const bool dormant = !is_active(context.body(pair.a)) && !is_active(context.body(pair.b));
        if (hits_on(context, pair) == 0 &&
            (dormant || std::ranges::any_of(context.constraints_of(candidate), is_close))) {
            continue;
        }
        const Transform a = placement_of(context, pair.a, at_time(context.body(pair.a).path, time));
        const Transform b = placement_of(context, pair.b, at_time(context.body(pair.b).path, time));
        bool close = false;
        for_near_cores(context, pair, a, b, tuning::parted, [&](CoreIds cores) {
            close = close || touch_at(context, cores, a, b, tuning::parted, scratch_).separation.distance <=
                                 tuning::parted;
        });
        set_touching(context, candidate, close, time);
    }
}

} // namespace hitbox::solver
