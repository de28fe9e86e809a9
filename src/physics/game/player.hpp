// One step of a player, once everything else has moved:
//
//   1. Platforms carry or push the player (riding.hpp).
//   2. The input and gravity give the player's velocity, and so the move that it wishes to make.
//   3. Its mover (movers.hpp) says where it ends up, and which sides it met.
//   4. A floor or a ceiling stops its fall or its jump.
#pragma once

#include "physics/game/riding.hpp"

namespace hitbox {

[[nodiscard]] inline bool has_own_mover(const Body& body) {
    return body.player && body.player->mover == Mover::mine;
}

/// The entry of `world.input` that holds during the next step.
[[nodiscard]] PlayerInput input_of(const World& world);

/// The velocity that the keys ask for. Under gravity it has no part along y.
[[nodiscard]] Vec2 heading_of(const World& world, const Player& player, const PlayerInput& input);

struct PlayerStep {
    RideEnd ride; ///< Where the player is before its own move.
    Vec2 wish{};
    MoveResult move;
    Motion after;
};

/// A player's step, with the questions that its mover asked.
struct TracedMove {
    BodyId id = 0;
    Body body;    ///< As the step left it.
    Vec2 start{}; ///< Where it was before the step.
    PlayerStep step;
    std::vector<MoveQuery> queries;
    BoxView boxes;
    Vec2 box_end{};             ///< Where the move left the corner of `boxes.move.box`.
    bool is_unanswered = false; ///< The mover is `mine`, and the world has no answer for this move.
};

/// `is_new_input` says that this is the first step of `input`. The world is not changed.
[[nodiscard]] PlayerStep step_player(Surroundings& around, const Ride& ride, const PlayerInput& input,
                                     bool is_new_input, Trace<MoveQuery> trace = {});

/// Whether an entry of `world.input` begins with the next step.
[[nodiscard]] bool has_new_input(const World& world);

/// Each body that a move from `from` met, sensors too, in order. A hit's fraction is of the whole path.
[[nodiscard]] std::vector<MoveHit> hits_along(const Surroundings& around, Vec2 from, const MoveResult& move);

/// How `move_and_slide` takes steps, slopes and one-way platforms under gravity. See `Player`.
struct Walking {
    double step_up = 0;
    double max_slope = usual_max_slope;
    bool drop = false; ///< Go down through the one-way platform that the body stands on.
};

/// What a move met.
struct Slide : Sides {
    std::vector<MoveHit> hits; ///< The first hit on each body or wall, in order. Sensors are among them.
};

/// For a game that works out its own moves: moves a body at once, sliding along whatever is solid to it, and
/// sets its `motion.sides`. A body that starts inside something is first put out. The next step gives the
/// events. Throws `std::out_of_range` for a bad id, and `std::invalid_argument` for a bad move or `walking`.
Slide move_and_slide(World& world, BodyId id, Vec2 move, const Walking& walking = {});

} // namespace hitbox
