// Marks that several pictures share.
#pragma once

#include "collision/narrow/sat.hpp"
#include "draw/sketch.hpp"

namespace hitbox {

/// The direction square to `way` that points down the screen, where a label beside a line goes.
[[nodiscard]] inline Vec2 lower_side(Vec2 way) {
    const Vec2 across = perpendicular(direction_of(way));
    return across.y < 0 ? -across : across;
}

/// A moved copy of the collider, for drawing.
[[nodiscard]] inline Collider moved(Collider collider, Vec2 by) {
    collider.move_by(by);
    return collider;
}

/// What a vector must be multiplied by to be seen at this zoom: 1, or a round number.
[[nodiscard]] double magnification(const Sketch& sketch, Vec2 vector);

/// A note such as " (arrow ×20)", or no text for a factor of 1.
[[nodiscard]] Text magnified_note(double factor);

/// Draws a penetration vector from its tail, magnified if need be, with its length beside it.
/// The picture's main vector has a side for its callout.
void draw_penetration(Sketch& sketch, Vec2 tail, Vec2 vector, std::optional<Vec2> callout_side = {});

/// Draws both cores' shadows as bars beside the pair, with their gap or overlap. `name` starts the label.
void draw_shadows(Sketch& sketch, const Core& a, const Core& b, Vec2 axis, const Text& name);

/// Draws the gap between two nearest points.
void draw_gap(Sketch& sketch, Vec2 on_a, Vec2 on_b);

/// Draws a line right across the view, through the points whose dot product with `normal` is `offset`.
void draw_long_line(Sketch& sketch, Vec2 normal, double offset, const Pen& pen);

} // namespace hitbox
