// An image, with everything about its solid pixels that fitting a shape needs.
#pragma once

#include "geometry/bitmap.hpp"
#include "geometry/shape.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace hitbox {

class BitGrid;

struct Sprite {
    std::shared_ptr<const Bitmap> pixels; ///< The image itself. Sizes and fits come from this.
    std::shared_ptr<const Bitmap> sharp;  ///< What to draw: NAME@4x.png if there is one, else `pixels`.
    std::vector<Vec2> hull;               ///< `solid_hull(*pixels)`; empty if no pixel is solid.
    std::shared_ptr<const BitGrid> solid; ///< Which pixels are solid.
    std::shared_ptr<const Compound>
        mask; ///< Null if none is, or if they are too ragged: see `mask_compound`.
};

[[nodiscard]] Sprite make_sprite(Bitmap image);

/// A shape of any type around the solid pixels, each a square of side `scale`. A polygon is convex.
/// Nothing if no pixel is solid, or if a mask is wanted and the sprite has none.
[[nodiscard]] std::optional<Shape> fit_to_sprite(ShapeType type, const Sprite& sprite, double scale);

} // namespace hitbox
