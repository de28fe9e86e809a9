// What a step has to tell.
#pragma once

#include "physics/world.hpp"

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
    std::vector<Event> events; ///< In time order.
    /// From the `discrete` stepper: every body as it was tested, after moving and before any response.
    std::vector<Motion> tested;
};

} // namespace hitbox
