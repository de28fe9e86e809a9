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

/// A copy to draw somewhere else.
[[nodiscard]] inline Collider moved(Collider collider, Vec2 by) {
    collider.move_by(by);
    return collider;
}

/// What a vector must be multiplied by to be seen at this zoom: 1, or a round number.
[[nodiscard]] double magnification(const Sketch& sketch, Vec2 vector);

/// Nothing for 1; otherwise " (arrow ×20)".
[[nodiscard]] Text magnified_note(double factor);

/// Draws a penetration vector from its tail, magnified if need be, with its length beside it.
/// The picture's main vector has a side for its callout.
void draw_penetration(Sketch& sketch, Vec2 tail, Vec2 vector, std::optional<Vec2> callout_side = {});

/// Both cores' shadows as two bars beside the pair, with their gap or their overlap. `name` starts the label.
void draw_shadows(Sketch& sketch, const Core& a, const Core& b, Vec2 axis, const Text& name);

/// The gap between two nearest points.
void draw_gap(Sketch& sketch, Vec2 on_a, Vec2 on_b);

/// Right across the view: the points whose dot product with `normal` is `offset`.
void draw_long_line(Sketch& sketch, Vec2 normal, double offset, const Pen& pen);

} // namespace hitbox
