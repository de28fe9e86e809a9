// What a game adds to a step. It is the same under every stepper:
//
//   before   1. The moves that the program has made itself give their events (move_events.hpp).
//            2. Kinematic bodies turn back, if their time is up.
//            3. Each player gets ready to ride with its floor, and shoves what is in its way (riding.hpp).
//   after    4. Each player takes its own step (player.hpp).
//            5. Bodies that were hit are removed or reset, as their `on_hit` says.
//            6. A body that awaits its serve keeps its place beside the player, or is served.
#pragma once

#include "physics/game/move_events.hpp"

namespace hitbox {

class GameRules {
public:
    void before_step(World& world, StepReport& report);
    /// How many bodies can move in this step.
    [[nodiscard]] std::size_t moving_count() const { return moving_.size(); }
    /// The solver takes each shove as a joint, and the other steppers as an impulse.
    void apply_shoves(World& world, Stepper stepper);
    void after_step(World& world, StepReport& report, std::vector<TracedMove>* moves);

private:
    void take_in_edits(const World& world);
    void plan_rides(World& world);
    void move_players(World& world, StepReport& report, std::vector<TracedMove>* moves);
    void apply_on_hit(World& world, StepReport& report);
    void carry_until_served(World& world) const;

    // Each in order of id.
    std::vector<BodyId> moving_;
    std::vector<BodyId> platforms_;
    std::vector<BodyId> players_;
    std::vector<BodyId> reacting_; ///< Those that have an `on_hit`.
    std::vector<BodyId> served_;   ///< Those that start by awaiting a serve.

    // The step in hand.
    double start_ = 0;
    PlayerInput input_;
    bool is_new_input_ = false;
    std::vector<std::pair<BodyId, Motion>> turned_; ///< Platforms that turn back, as they go on afterwards.
    std::vector<Ride> rides_;
    std::vector<Shove> shoves_;
    std::vector<JointHandle> shoving_joints_;
    MoveEvents move_events_;
    ContactTracker tracker_;
};

} // namespace hitbox
