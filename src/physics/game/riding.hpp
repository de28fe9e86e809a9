// A player among bodies that move. The stepper moves those first, and the player only afterwards, so nothing
// has to be foreseen:
//
//   before the step   Note where each body is that may carry or push the player.
//   in the step       The player only rides along with its floor, or ahead of a platform. Its own walk is no
//                     part of its velocity there, so it kicks no loose body, but shoves with a bounded force.
//   after the step    Its floor takes it along. Any other body that has come its way pushes it aside, or
//                     crushes it if there is no room.
#pragma once

#include "physics/game/movers.hpp"

namespace hitbox {

/// A force on a loose body, which is as great as it takes to bring a point of it to `speed`, and no greater.
struct Shove {
    BodyId body = 0;
    Vec2 point{};
    Vec2 direction{};
    double speed = 0;
    double most_force = 0;
};

/// A body that may carry or push a player, as it was before the step.
struct Pusher {
    BodyId body = 0;
    Pose pose;
};

struct Ride {
    BodyId player = 0;
    Motion start;
    std::vector<Pusher> pushers{};
    std::optional<MoveHit> floor{}; ///< If it is among the pushers.
    Vec2 velocity{};                ///< At which the player rides along.
};

/// Completes a ride whose pushers are the platforms that come near. `heading` is the velocity that the keys
/// ask for. Adds the player's shoves, and its weight, to `shoves`.
void plan_ride(const World& world, Ride& ride, Vec2 heading, std::vector<Shove>& shoves);

/// Where a ride leaves its player.
struct RideEnd {
    Vec2 position{};
    std::vector<MoveHit> pushes{};
    std::vector<BodyId> crushers{};
};

[[nodiscard]] RideEnd end_ride(Surroundings& around, const Ride& ride);

/// Takes a body out of whatever it starts inside, or a platform has turned into it.
void put_out(Surroundings& around, RideEnd& end);

} // namespace hitbox
