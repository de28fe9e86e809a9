// Treating every form as something with a width and a height.
#pragma once

#include "geometry/bounds.hpp"
#include "geometry/shape.hpp"

namespace hitbox {

/// In the form's own frame: before any offset, tilt or turn.
[[nodiscard]] Bounds form_bounds(const Form& form);

/// The form stretched about its origin to this size, as far as its type allows. A mask keeps the size of
/// its sprite.
[[nodiscard]] Form resized(const Form& form, Vec2 new_size);

/// The whole shape, offset included, enlarged about the body's position.
[[nodiscard]] Shape scaled(const Shape& shape, double factor);

/// A typical form of the type, about this size. Only a sprite can give a mask, so that gives a polygon.
[[nodiscard]] Form plain_form(ShapeType type, Vec2 wanted_size);

} // namespace hitbox
