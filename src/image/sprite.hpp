// An image, with everything about its solid pixels that fitting a shape needs.
#pragma once

#include "geometry/bitmap.hpp"
#include "geometry/shape.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace hitbox {

class BitGrid;

struct Sprite {
    std::shared_ptr<const Bitmap> pixels; ///< The image itself. Sizes and fits come from these pixels.
    std::shared_ptr<const Bitmap> sharp;  ///< What to draw: NAME@4x.png if there is one, else `pixels`.
    std::vector<Vec2> hull;               ///< `solid_hull(*pixels)`; empty if no pixel is solid.
    std::shared_ptr<const BitGrid> solid; ///< Which pixels are solid.
    std::shared_ptr<const Compound> mask; ///< Null if no pixel is solid, or the outline is too ragged.
    std::filesystem::path file;           ///< Empty if the sprite was not loaded from a file.
};

[[nodiscard]] Sprite make_sprite(Bitmap image);

/// A shape of any type around the solid pixels, each a square of side `scale`. A polygon is convex.
/// Returns nothing if no pixel is solid, or if a mask is wanted and the sprite has none.
[[nodiscard]] std::optional<Shape> fit_to_sprite(ShapeType type, const Sprite& sprite, double scale);

/// A polygon of a few dozen vertices at most that follows the dents too, and encloses every solid pixel.
/// Returns nothing if no pixel is solid.
[[nodiscard]] std::optional<Shape> fit_concave_to_sprite(const Sprite& sprite, double scale);

/// Both errors run from 0, the best, to 1.
struct FitError {
    double empty = 0;  ///< The share of the shape's area that has no solid pixel: where hits are false.
    double missed = 0; ///< The share of the solid pixels that lies outside the shape: where hits are missed.
};

/// How well a shape suits the sprite on the same, unrotated body. A shape with no area misses every pixel.
[[nodiscard]] FitError fit_error(const Shape& shape, const Sprite& sprite, double scale);

} // namespace hitbox
