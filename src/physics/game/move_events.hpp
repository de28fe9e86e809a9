// The events of a mover's moves, which no stepper sees: to a stepper, the body has jumped between two steps.
#pragma once

#include "physics/contact_tracker.hpp"
#include "physics/game/player.hpp"

namespace hitbox {

class MoveEvents {
public:
    /// Before a step: gives a `begin` for each of `World::slide_hits`, and an `end` if the two have parted.
    void report_slides(World& world, StepReport& report);

    // After the stepper: `load`, then `report` each player's step, and `store`.
    void load(World& world, StepReport& report, double step_start);
    void report(const Surroundings& around, BodyId player, const PlayerStep& step);
    void store(World& world, StepReport& report);

private:
    void begin(BodyId player, const MoveHit& hit, double time);

    ContactTracker tracker_;
    Interval times_;                                 ///< Of the step.
    std::vector<std::pair<BodyPair, double>> ended_; ///< Sorted: the stepper's `end` events.
    std::vector<BodyPair> lasting_;                  ///< Those of them that a player has kept up with.
};

} // namespace hitbox
