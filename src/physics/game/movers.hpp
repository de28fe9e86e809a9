// Four ways to move a player through a level, known as character controllers. A player does not bounce: it
// wishes to make a move, and the mover says where it ends up.
//
//   cancel     Move, and take the whole move back if the body then overlaps something. It sticks to walls.
//   push out   Move, and leave each tile by its penetration vector. It catches on the seams between tiles.
//   axes       Move along x and back out, and then along y. That is right for boxes among boxes.
//   slide      Cast the shape, stop at the first hit, and slide on with what is left. That suits any shape.
//
// Each is the honest algorithm, so the faults of the first three are the ones that a game would have.
// A fifth, `mine`, goes wherever a student's own function has said (box_move.hpp).
#pragma once

#include "physics/game/surroundings.hpp"

namespace hitbox {

struct MoveResult {
    Vec2 position{};
    Sides sides{}; ///< What the body met on the way.
    // Only `slide` knows these two.
    std::vector<MoveHit> hits{};
    std::vector<Vec2> bends{}; ///< Where the body's path changed direction.
};

[[nodiscard]] MoveResult move_or_cancel(const Surroundings& around, Vec2 from, Vec2 wish);
[[nodiscard]] MoveResult move_and_push_out(const Surroundings& around, Vec2 from, Vec2 wish);
[[nodiscard]] MoveResult move_by_axes(const Surroundings& around, Vec2 from, Vec2 wish);
[[nodiscard]] MoveResult move_as_answered(const Surroundings& around, Vec2 from, Vec2 wish);

/// Under gravity the body walks: it stands still on a slope, keeps its speed along x, and stays on the ground
/// if it `was_on_floor`. From there it climbs a step as high as `step_up`.
[[nodiscard]] MoveResult move_and_slide(const Surroundings& around, Vec2 from, Vec2 wish, bool was_on_floor,
                                        double step_up);

/// `move_and_slide` as it is without gravity, where every surface is slid along alike.
[[nodiscard]] MoveResult slide_freely(const Surroundings& around, Vec2 from, Vec2 wish);

} // namespace hitbox
