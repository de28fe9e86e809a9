// What a step has to tell.
#pragma once

#include "physics/cost.hpp"
#include "physics/impulse.hpp"
#include "physics/world.hpp"

#include <span>
#include <vector>

namespace hitbox {

/// Two bodies have begun to intersect, or no longer do.
struct Event {
    enum class Type : std::uint8_t { begin, end };
    double time = 0;
    Type type = Type::begin;
    BodyId a = 0;
    BodyId b = 0; ///< May be a wall.

    bool operator==(const Event&) const = default;
};

struct StepReport {
    std::vector<Event> events;   ///< In time order.
    std::vector<Impact> impacts; ///< Likewise. Left empty unless `records_impacts`.
    bool records_impacts = true;
    /// From the `discrete` stepper: every body as it was tested, after moving and before any response.
    std::vector<Motion> tested;
    /// Above zero if the stepper ran out of budget and slowed the clock: the seconds of the timestep that it
    /// did not cover. They are added to `World::lost_time`.
    double lost_time = 0;
    StepCost cost;
};

/// Makes `now`, which is in order, the world's touching pairs, with an event for each that is new or gone.
void update_touching(World& world, std::span<const BodyPair> now, double time, std::vector<Event>& events);

} // namespace hitbox
