#include "physics/solver/time_of_impact.hpp"

#include <functional>

namespace hitbox::solver {
namespace {

/// Seconds. Events this close together are looked at as one instant. Rounding parts mirror images by far
/// less.
constexpr double instant = 1e-7;

/// A body that is caught in a heap, while the heap is pushed apart, would be hit without end. So once an
/// interval has used one of this many parts of a step's budget, such bodies take no more impacts from moving
/// ones. Once the deep overlaps are gone, that holds only for pairs that have next to no speed.
constexpr std::int64_t parts_for_overlaps = 8;

std::uint32_t impacts_on(const SolverBodies& bodies, BodyPair pair) {
    return bodies[pair.a].impacts + bodies[pair.b].impacts;
}

/// Whether the bodies could sink only a little into each other, if it were not for being pushed apart.
bool has_no_speed(const SolverBodies& bodies, BodyPair pair) {
    const RigidState& a = bodies[pair.a].path.rigid;
    const RigidState& b = bodies[pair.b].path.rigid;
    const double speed = glm::distance(a.velocity, b.velocity) +
                         std::abs(a.spin) * bodies.proxy(pair.a).swing() +
                         std::abs(b.spin) * bodies.proxy(pair.b).swing();
    return speed * bodies.interval().duration <= tuning::deep * bodies.unit(pair);
}

/// A resting contact takes its normal and its points as fixed, which is wrong by a little if its bodies turn.
bool turns_little(const SolverBodies& bodies, BodyPair pair) {
    const SolverBody& a = bodies[pair.a];
    const SolverBody& b = bodies[pair.b];
    // A thin body must not swing through anything with a part of it that was far from the contact.
    return (a.turn + b.turn) * (a.travel + b.travel) <= tuning::deep * bodies.unit(pair) && !a.swings_far &&
           !b.swings_far;
}

} // namespace

double TimeOfImpactLoop::run(std::span<const RestingContact> contacts, UnionFind& groups,
                             std::int64_t& work_left) {
    contacts_ = contacts;
    work_ = 0;
    queue_.clear();
    resolver_.begin_interval();
    has_heap_ = std::ranges::any_of(broad_phase_.pairs(), &CandidatePair::deeply_overlapped);
    for (std::uint32_t index = 0; index < broad_phase_.pairs().size(); ++index) {
        const CandidatePair& ahead =
            broad_phase_.pairs()[std::min(index + prefetch_distance, broad_phase_.pairs().size() - 1)];
        prefetch(&bodies_[ahead.ids.b]);
        prefetch(contacts.data() + ahead.first_contact);
        queue_next_impact(index, 0);
    }
    // An interval may always go a little over budget: the work so far would be wasted if it came nowhere.
    const double seconds = take_events(groups, std::max(work_left, work_ + tuning::work_in_a_step / 4));
    work_left -= work_;
    end_contacts(seconds);
    return seconds;
}

double TimeOfImpactLoop::take_events(UnionFind& groups, std::int64_t most_work) {
    const double duration = bodies_.interval().duration;
    while (const std::optional<ImpactEvent> first = pop_event(duration)) {
        const double time = first->time;
        if (work_ > most_work) {
            return time;
        }
        if (!first->hits) {
            queue_next_impact(first->pair, time);
            continue;
        }
        due_.clear();
        for (std::optional<ImpactEvent> next = first; next; next = pop_event(time + instant)) {
            if (CandidatePair& pair = broad_phase_.pairs()[next->pair]; pair.is_solid) {
                due_.push_back(next->pair);
            } else if (next->hits) {
                begin_touch(pair, next->time);
            } else {
                queue_next_impact(next->pair, next->time);
            }
        }
        if (due_.empty()) {
            continue;
        }
        work_ += resolver_.resolve(due_, time, groups);

        for (const BodyId id : resolver_.affected()) {
            ++bodies_[id].impacts;
            broad_phase_.follow(id);
            broad_phase_.for_pairs_of(id, [&](std::uint32_t index) { due_.push_back(index); });
        }
        std::ranges::sort(due_);
        due_.erase(std::unique(due_.begin(), due_.end()), due_.end());
        for (const std::uint32_t index : due_) {
            queue_next_impact(index, time);
        }
    }
    return duration;
}

/// The earliest event that is not void, if it comes no later than `until`.
std::optional<TimeOfImpactLoop::ImpactEvent> TimeOfImpactLoop::pop_event(double until) {
    while (!queue_.empty() && queue_.front().time <= until) {
        std::ranges::pop_heap(queue_, std::greater{});
        const ImpactEvent event = queue_.back();
        queue_.pop_back();
        const BodyPair pair = broad_phase_.pairs()[event.pair].ids;
        if (event.impacts_so_far == impacts_on(bodies_, pair) && !is_given_up(pair)) {
            return event;
        }
    }
    return std::nullopt;
}

inline bool TimeOfImpactLoop::is_given_up(BodyPair pair) const {
    const SolverBody& a = bodies_[pair.a];
    const SolverBody& b = bodies_[pair.b];
    return work_ * parts_for_overlaps > tuning::budget_of_a_step(bodies_.count()) &&
           (a.is_pushed_out || b.is_pushed_out) && !is_fixed(a) && !is_fixed(b) &&
           (has_heap_ || has_no_speed(bodies_, pair));
}

/// Most pairs need no search, and this is all that they cost.
inline void TimeOfImpactLoop::queue_next_impact(std::uint32_t index, double time) {
    ++work_;
    const CandidatePair& pair = broad_phase_.pairs()[index];
    const SolverBody& a = bodies_[pair.ids.a];
    const SolverBody& b = bodies_[pair.ids.b];
    const bool undisturbed = a.impacts + b.impacts == 0;
    if (!pair.is_solid) {
        if (!pair.touching) {
            search(index, time, false);
        }
        return;
    }
    if (pair.deeply_overlapped || is_given_up(pair.ids) || (undisturbed && !is_moving(a) && !is_moving(b))) {
        return;
    }
    const double travel = a.travel + b.travel;
    const bool barely_moves = undisturbed && travel <= tuning::slop * bodies_.unit(pair.ids);
    const bool trusts = undisturbed && turns_little(bodies_, pair.ids);
    const auto is_enough = [&](const RestingContact& contact) {
        return barely_moves || (trusts && contact.trusted);
    };
    if (travel >= pair.clearance || !std::ranges::all_of(contacts_of(pair), is_enough)) {
        search(index, time, trusts);
    }
}

void TimeOfImpactLoop::search(std::uint32_t index, double time, bool trusts_contacts) {
    const CandidatePair& pair = broad_phase_.pairs()[index];
    const SolverBody& a = bodies_[pair.ids.a];
    const SolverBody& b = bodies_[pair.ids.b];
    const std::span<const RestingContact> contacts = contacts_of(pair);
    // The search goes an instant past the interval, so that the interval's end cannot part simultaneous
    // events.
    ImpactEvent first{bodies_.interval().duration + instant, index, a.impacts + b.impacts};
    bool found_any = false;
    narrow_phase_.for_near_cores(pair.ids, a.start, b.start, a.travel + b.travel, [&](CoreIds cores) {
        const auto contact = std::ranges::find(contacts, cores, &RestingContact::cores);
        const bool rests = contact != contacts.end();
        if (rests && trusts_contacts && contact->trusted) {
            return;
        }
        const TimeOfImpact found =
            pair.is_solid ? advancement_.next_impact(cores, pair.touching || rests, time, first.time)
                          : advancement_.next_touch(cores, time, first.time);
        work_ += tuning::work_of_a_test * found.tests;
        if (found.time < first.time) {
            first.time = found.time;
            first.hits = found.hits;
            found_any = true;
        }
    });
    if (found_any) {
        queue_.push_back(first);
        std::ranges::push_heap(queue_, std::greater{});
    }
}

/// Gives the `begin` of a pair that is not solid, from its nearest two cores.
void TimeOfImpactLoop::begin_touch(CandidatePair& pair, double time) {
    const Transform a = bodies_.transform(pair.ids.a, at_time(bodies_[pair.ids.a].path, time));
    const Transform b = bodies_.transform(pair.ids.b, at_time(bodies_[pair.ids.b].path, time));
    Meeting meeting;
    double nearest = infinity;
    narrow_phase_.for_near_cores(pair.ids, a, b, tuning::near * bodies_.unit(pair.ids), [&](CoreIds cores) {
        const PlacedCores placed = narrow_phase_.collide(cores, a, b, 0);
        // Of the tiles that a body stands on, the one that it only meets at a corner has no say.
        const std::optional<Touch> surface =
            placed.touch.points.empty() ? std::nullopt : narrow_phase_.true_surface(placed, 0, 0);
        if (const Separation found = surface.value_or(placed.touch).separation; found.distance < nearest) {
            nearest = found.distance;
            const auto [on_a, on_b] = nearest_points(placed.a, placed.b, found);
            meeting = {a.center + (on_a + on_b) / 2.0, found.normal};
        }
    });
    reporter_.begin(pair, std::min(time, bodies_.interval().duration), meeting);
}

void TimeOfImpactLoop::end_contacts(double time) {
    for (CandidatePair& pair : broad_phase_.pairs()) {
        if (!pair.touching) {
            continue;
        }
        const auto [id_a, id_b] = pair.ids;
        const double parted = tuning::parted * bodies_.unit(pair.ids);
        const auto is_close = [&](const RestingContact& contact) { return contact.end_gap <= parted; };
        const bool dormant = pair.is_solid && !is_moving(bodies_[id_a]) && !is_moving(bodies_[id_b]);
        if (impacts_on(bodies_, pair.ids) == 0 &&
            (dormant || std::ranges::any_of(contacts_of(pair), is_close))) {
            continue;
        }
        const Transform a = bodies_.transform(id_a, at_time(bodies_[id_a].path, time));
        const Transform b = bodies_.transform(id_b, at_time(bodies_[id_b].path, time));
        bool close = false;
        narrow_phase_.for_near_cores(pair.ids, a, b, parted, [&](CoreIds cores) {
            close = close || narrow_phase_.touch(cores, a, b, parted).separation.distance <= parted;
        });
        if (!close) {
            reporter_.end(pair, time);
        }
    }
}

} // namespace hitbox::solver
