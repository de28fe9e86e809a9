// What the canvas offers to measure by: a grid, numbered axes and a ruler.
#pragma once

#include "draw/sketch.hpp"

namespace hitbox {

/// With `numbered`, the lines have their coordinates along the left and the bottom of the view, and the two
/// axes stand out.
void draw_grid(Sketch& sketch, bool with_lines, bool numbered);

using Ruler = std::array<Vec2, 2>;

/// A level ruler of a round length, in the upper part of the view.
[[nodiscard]] Ruler new_ruler(const Camera& camera);

void draw_ruler(Sketch& sketch, const Ruler& ruler);

} // namespace hitbox
