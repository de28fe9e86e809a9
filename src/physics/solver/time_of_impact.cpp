#include "physics/solver/time_of_impact.hpp"

#include <functional>

namespace hitbox::solver {
namespace {

/// Seconds. Events this close together are one instant. Rounding parts mirror images by far less.
constexpr double instant = 1e-7;

/// A body that is caught in a heap, while the heap is pushed apart, would be hit without end. So once its
/// searches have taken this much work in a frame, it takes no more impacts from moving bodies. Once its deep
/// overlaps are gone, that holds only for pairs that have next to no speed.
constexpr std::int64_t work_of_a_pushed_body = 200 * tuning::work_of_a_test;

/// Whether the bodies could sink only a little into each other, if it were not for being pushed apart.
bool has_no_speed(const SolverBodies& bodies, BodyPair pair) {
    const RigidState& a = bodies.rigid(pair.a);
    const RigidState& b = bodies.rigid(pair.b);
    const double speed = glm::distance(a.velocity, b.velocity) +
                         std::abs(a.spin) * bodies.proxy(pair.a).swing +
                         std::abs(b.spin) * bodies.proxy(pair.b).swing;
    return speed * bodies.seconds(pair) <= tuning::deep * bodies.scale(pair);
}

/// A resting contact takes its normal and its points as fixed, which is wrong by a little if its bodies turn.
bool turns_little(const SolverBodies& bodies, BodyPair pair) {
    const SolverBody& a = bodies[pair.a];
    const SolverBody& b = bodies[pair.b];
    // A concave body's tips catch in its neighbours' notches, so it is allowed less.
    const double allowed = (bodies.has_pieces(pair) ? tuning::sink : tuning::deep) * bodies.scale(pair);
    // A thin body must not swing through anything with a part of it that was far from the contact.
    return (a.turn + b.turn) * (a.travel + b.travel) <= allowed && !a.swings_far && !b.swings_far;
}

/// No two points of the bodies come closer by more than this in the `seconds` after the time of both paths.
double approach_along(const SolverBodies& bodies, BodyPair pair, const Path& a, const Path& b,
                      double seconds) {
    const double speed = glm::distance(outline_motion(a).velocity, outline_motion(b).velocity) +
                         std::abs(a.turn_rate) * bodies.proxy(pair.a).swing +
                         std::abs(b.turn_rate) * bodies.proxy(pair.b).swing;
    return (speed + glm::distance(a.acceleration, b.acceleration) * seconds / 2) * seconds;
}

/// The gap at which a contact ends. A soft one cannot flicker, as it rests with an overlap.
double parting_gap(const SolverBodies& bodies, const NearPair& pair) {
    return (pair.is_soft ? 2 * tuning::together : tuning::parted) * bodies.scale(pair.ids);
}

} // namespace

void TimeOfImpactLoop::begin_frame() {
    work_ = 0;
    queue_.clear();
}

double TimeOfImpactLoop::run_until(double end, std::int64_t most_work) {
    while (!queue_.empty() && queue_.front().time <= end) {
        std::ranges::pop_heap(queue_, std::greater{});
        const auto [time, ids, index] = queue_.back();
        queue_.pop_back();
        NearPair& pair = graph_[index];
        if (pair.due != time || (pair.is_solid && is_given_up(ids))) {
            continue;
        }
        if (work_ > most_work) {
            return time;
        }
        pair.due = infinity;
        if (!pair.hits_when_due) {
            queue_next_impact(index, time);
        } else if (pair.is_solid) {
            take_instant(index, time);
        } else {
            begin_touch(pair, time);
            queue_next_impact(index, time);
        }
    }
    return end;
}

void TimeOfImpactLoop::take_instant(std::uint32_t first, double time) {
    const SolverMemory& memory = graph_.memory();
    due_.assign(1, first);
    for (std::size_t k = 0; k < due_.size(); ++k) {
        for (const BodyId id : {graph_[due_[k]].ids.a, graph_[due_[k]].ids.b}) {
            if (!is_dynamic(bodies_[id])) {
                continue;
            }
            memory.for_pairs_of(id, [&](std::uint32_t index) {
                if (NearPair& pair = graph_[index]; pair.is_solid && pair.due <= time + instant) {
                    pair.due = infinity;
                    due_.push_back(index);
                }
            });
        }
    }
    const auto ids_of = [&](std::uint32_t index) { return graph_[index].ids; };
    std::ranges::sort(due_, {}, ids_of);
    work_ += resolver_.resolve(due_, time);

    for (const BodyId id : resolver_.affected()) {
        if (is_dynamic(bodies_[id])) {
            ++bodies_[id].impacts;
            graph_.follow(id);
            memory.for_pairs_of(id, [&](std::uint32_t index) { due_.push_back(index); });
        }
    }
    std::ranges::sort(due_);
    due_.erase(std::unique(due_.begin(), due_.end()), due_.end());
    for (const std::uint32_t index : due_) {
        queue_next_impact(index, time);
    }
}

inline bool TimeOfImpactLoop::is_given_up(BodyPair pair) const {
    const SolverBody& a = bodies_[pair.a];
    const SolverBody& b = bodies_[pair.b];
    const auto is_spent = [](const SolverBody& body) {
        return body.is_pushed_out && body.work > work_of_a_pushed_body;
    };
    return (is_spent(a) || is_spent(b)) && is_dynamic(a) && is_dynamic(b) &&
           (a.is_deeply_overlapped || b.is_deeply_overlapped || has_no_speed(bodies_, pair));
}

/// Most pairs need no search, and this is all that they cost.
void TimeOfImpactLoop::queue_next_impact(std::uint32_t index, double time) {
    ++work_;
    NearPair& pair = graph_[index];
    pair.due = infinity;
    if (!pair.is_solid) {
        if (!pair.is_ignored && !(pair.touching && stays_inside(index, time))) {
            search(index, time, false);
        }
        return;
    }
    const SolverBody& a = bodies_[pair.ids.a];
    const SolverBody& b = bodies_[pair.ids.b];
    if (pair.deeply_overlapped || (!follows_path(a) && !follows_path(b))) {
        return;
    }
    const bool undisturbed = a.impacts + b.impacts == 0;
    const bool skips_resting = undisturbed && turns_little(bodies_, pair.ids);
    const bool contacts_hold = pair.first_contact == no_slot || (skips_resting && pair.contacts_suffice) ||
                               (undisturbed && a.travel + b.travel <= tuning::slop * bodies_.scale(pair.ids));
    if (!contacts_hold ||
        (a.travel + b.travel >= pair.clearance && bodies_.approach(pair.ids) >= pair.clearance)) {
        search(index, time, skips_resting);
    }
}

/// With `skips_resting`, it leaves out the cores whose resting contact `suffices`.
void TimeOfImpactLoop::search(std::uint32_t index, double time, bool skips_resting) {
    NearPair& pair = graph_[index];
    SolverBody& a = bodies_[pair.ids.a];
    SolverBody& b = bodies_[pair.ids.b];
    if (pair.is_solid && is_given_up(pair.ids)) {
        return;
    }
    // The search goes an instant past the interval, so that its end cannot part simultaneous events.
    double first = bodies_.end_time(pair.ids) + instant;
    std::int64_t work = 0;
    std::uint32_t slot = pair.first_contact;
    const auto search_cores = [&](CoreIds cores) {
        const RestingContact* resting = graph_.memory().find_contact(cores, slot);
        if (resting != nullptr && skips_resting && resting->suffices) {
            return;
        }
        const bool in_contact = pair.touching || resting != nullptr;
        const Meets kind =
            !pair.is_solid ? Meets::by_touching : (in_contact ? Meets::again : Meets::by_hitting);
        const TimeOfImpact found = next_meeting(narrow_phase_, cores, kind, time, first);
        work += tuning::work_of_a_test * found.tests;
        if (found.time < first) {
            pair.due = first = found.time;
            pair.hits_when_due = found.hits;
        }
    };
    if (bodies_.has_pieces(pair.ids)) {
        const Path of_a = at_time(a.path, time);
        const Path of_b = at_time(b.path, time);
        narrow_phase_.for_near_cores(
            pair.ids, bodies_.transform(pair.ids.a, of_a), bodies_.transform(pair.ids.b, of_b),
            approach_along(bodies_, pair.ids, of_a, of_b, first - time), search_cores);
    } else {
        search_cores({pair.ids});
    }
    work_ += work;
    a.work += work;
    b.work += work;
    if (pair.due < infinity) {
        queue_event(index, first);
    }
}

/// A fast body can leave a sensor and enter it again within one interval. So this ends the contact if the two
/// have parted, and if not, looks again when they first could have.
bool TimeOfImpactLoop::stays_inside(std::uint32_t index, double time) {
    NearPair& pair = graph_[index];
    const double parted = parting_gap(bodies_, pair);
    const double approach = bodies_.approach(pair.ids);
    if (approach <= tuning::eased * bodies_.scale(pair.ids)) {
        return true;
    }
    work_ += tuning::work_of_a_test;
    const double gap = narrow_phase_.least_gap(pair.ids, time, parted);
    const double next = time + std::max((parted - gap) / approach, 1.0 / 32) * bodies_.seconds(pair.ids);
    if (gap > parted) {
        graph_.end_contact(pair, time);
    } else if (next < bodies_.end_time(pair.ids)) {
        pair.hits_when_due = false;
        queue_event(index, next);
    }
    return pair.touching;
}

void TimeOfImpactLoop::queue_event(std::uint32_t index, double time) {
    graph_[index].due = time;
    queue_.push_back({time, graph_[index].ids, index});
    std::ranges::push_heap(queue_, std::greater{});
}

/// Gives the `begin` of a pair that is not solid, from its nearest two cores.
void TimeOfImpactLoop::begin_touch(NearPair& pair, double time) {
    const Transform a = bodies_.transform(pair.ids.a, time);
    const Transform b = bodies_.transform(pair.ids.b, time);
    Meeting meeting;
    double nearest = infinity;
    narrow_phase_.for_near_cores(pair.ids, a, b, tuning::near * bodies_.scale(pair.ids), [&](CoreIds cores) {
        const PlacedCores placed = narrow_phase_.collide(cores, a, b, 0);
        // Of the tiles that a body stands on, the one that it only meets at a corner has no say.
        const std::optional<Touch> surface = narrow_phase_.true_surface(placed, 0, 0);
        if (const Separation found = surface.value_or(placed.touch).separation; found.distance < nearest) {
            nearest = found.distance;
            const auto [on_a, on_b] = nearest_points(placed.a, placed.b, found);
            meeting = {a.center + (on_a + on_b) / 2.0, found.normal};
        }
    });
    graph_.begin_contact(pair, time, meeting);
}

void TimeOfImpactLoop::close_interval(NearPair& pair, double time) {
    const SolverBody& a = bodies_[pair.ids.a];
    const SolverBody& b = bodies_[pair.ids.b];
    const bool undisturbed = a.impacts + b.impacts == 0;
    const double approach = a.growth + b.growth > 0 ? infinity : bodies_.approach(pair.ids);
    pair.due = infinity;
    pair.clearance = approach < infinity ? pair.clearance - approach : -infinity;
    // Twice, so that a contact that moves fast is found again at once.
    pair.recycle_for = undisturbed ? std::max(pair.recycle_for - 2 * approach, 0.0) : 0;
    if (!pair.touching ||
        (undisturbed && pair.is_solid && (pair.stays_close || (!follows_path(a) && !follows_path(b))))) {
        return;
    }
    if (const double parted = parting_gap(bodies_, pair);
        narrow_phase_.least_gap(pair.ids, time, parted) > parted) {
        graph_.end_contact(pair, time);
    }
}

} // namespace hitbox::solver
