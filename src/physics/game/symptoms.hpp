// The judge of any mover. It knows nothing of methods: it looks at one move and at where the box ended, and
// names the rule that was broken, if any.
//
// It works with the box's corner alone. Each solid is grown up and to the left by the box's size, which gives
// the places where the corner may not be.
//
//   1. The box must not end inside a solid.
//   2. It must not go backward, or farther than its wish.
//   3. Some path that only goes forward must lead to where it ended.
//   4. Along each axis it gets its whole wish, or it reaches a side that is in its way. A right mover
//      may take the axes in any order, so that side may lie anywhere along the other axis's move.
#pragma once

#include "physics/game/box_move.hpp"

#include <cstdint>
#include <optional>

namespace hitbox {

enum class Symptom : std::uint8_t { sticks, seams, stops_short, inside, thrown, passes_through };
inline constexpr std::size_t symptom_count = 6;

/// Pixels. Many movers keep a tiny gap to what they hit, known as a skin. A gap up to this is no fault.
inline constexpr double widest_skin = 0.125;

struct Finding {
    Symptom symptom{};
    int axis = 0;   ///< Along which it went wrong: 0 for x, 1 for y.
    Bounds solid{}; ///< The solid to blame. It is empty if the move met none.
    Bounds edge{};  ///< The side of that solid, as a box with no thickness.
};

/// `end` is where the mover put the box's corner. A move that starts inside a solid is not judged.
[[nodiscard]] std::optional<Finding> judge_move(const BoxMove& move, Vec2 end);

/// Whether the box, with its corner there, touches or overlaps a solid.
[[nodiscard]] bool meets_solid(const BoxMove& move, Vec2 corner);

} // namespace hitbox
