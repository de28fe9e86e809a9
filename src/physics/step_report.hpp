// What a step reports: its begin and end events, its impacts and its cost.
#pragma once

#include "physics/impulse.hpp"
#include "physics/world.hpp"

#include <algorithm>
#include <vector>

namespace hitbox {

/// Two bodies have begun to intersect, or no longer do. Between those two, a `crush` says that a kinematic
/// body has left the other no room.
struct Event {
    enum class Type : std::uint8_t { begin, end, crush };
    double time = 0;
    Type type = Type::begin;
    BodyId a = 0;
    BodyId b = 0; ///< May be a wall.
    // These three are set only for a `begin`.
    Vec2 point{};
    Vec2 normal{};      ///< From a toward b.
    double impulse = 0; ///< Along the normal, in kg·px/s. Zero if the two did not push each other.
    BodyHandle handle_a = BodyHandle::none;
    BodyHandle handle_b = BodyHandle::none;

    /// Two events are the same if they have the same time, type and ids.
    bool operator==(const Event& other) const {
        return time == other.time && type == other.type && a == other.a && b == other.b;
    }
};

/// What a step cost. Nothing here is part of the world, or changes a run.
struct StepCost {
    BroadCounts broad; ///< The broad phase's search among all the bodies.
    /// The pairs whose shapes did meet. `exact` counts only new contacts, and only `solver` counts walls.
    std::uint64_t hits = 0;
    /// The share of the step's work budget that was used. Unlike the times, it is the same on any machine.
    double share_of_budget = 0;
    double broad_seconds = 0;
    double narrow_seconds = 0;
    double response_seconds = 0;
};

class Stopwatch {
public:
    Stopwatch() { lap(); }

    /// Real seconds since the last lap, or since the watch was made.
    double lap();

private:
    std::int64_t nanoseconds_ = 0;
};

struct StepReport {
    std::vector<Event> events;   ///< In time order.
    std::vector<Impact> impacts; ///< In time order; empty unless `records_impacts`.
    bool records_impacts = true;
    /// Every body as it was tested, after moving and before any response. Only a step that makes bodies jump
    /// fills this: one of the `discrete` stepper, or one with an `OnHit::reset`.
    std::vector<Motion> tested;
    /// The seconds of the timestep that were not covered, because the stepper ran out of budget. The same
    /// seconds are added to `World::lost_time`.
    double lost_time = 0;
    StepCost cost;
};

/// Where a new event or impact belongs: after all those that are no later.
template <class Timed>
[[nodiscard]] auto place_by_time(std::vector<Timed>& list, double time) {
    const bool is_last = list.empty() || list.back().time <= time;
    return is_last ? list.end() : std::ranges::upper_bound(list, time, {}, &Timed::time);
}

template <class Timed>
void insert_by_time(std::vector<Timed>& list, const Timed& item) {
    list.insert(place_by_time(list, item.time), item);
}

} // namespace hitbox
