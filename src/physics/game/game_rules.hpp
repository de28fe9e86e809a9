// What a game adds to a step. It is the same under every stepper:
//
//   before   1. Kinematic bodies turn back, if their time is up.
//            2. Each player's move is planned (player.hpp). The stepper then takes the player straight there
//            as
//               a kinematic body, so sensors notice it and balls bounce off it.
//            3. One-way platforms and crushing are decided (pair_exceptions.hpp).
//   after    4. Each player gets the motion that was planned.
//            5. Bodies that were hit are removed or reset, as their `on_hit` says.
#pragma once

#include "physics/contact_tracker.hpp"
#include "physics/game/player.hpp"

namespace hitbox {

class GameRules {
public:
    /// Call this after any edit. A world with no rules then costs nothing in each step.
    void look_for_rules(const World& world);
    void before_step(World& world);
    /// Returns whether it has removed or reset a body.
    [[nodiscard]] bool after_step(World& world, StepReport& report);
    [[nodiscard]] bool has_rules() const { return has_rules_; }

private:
    [[nodiscard]] bool apply_on_hit(World& world, StepReport& report);

    bool has_rules_ = false;
    /// Kinematic bodies that turn back, as they go on afterwards.
    std::vector<std::pair<BodyId, Motion>> turned_;
    std::vector<std::pair<BodyId, Motion>> planned_;
    std::vector<Collider> colliders_;
    ContactTracker tracker_;
};

/// A player's next step, as `GameRules` will plan it.
[[nodiscard]] PlayerStep preview_player_step(World world, BodyId id, Trace<MoveQuery> trace);

} // namespace hitbox
