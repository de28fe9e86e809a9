#pragma once

#include "geometry/bitmap.hpp"
#include "geometry/vec2.hpp"

#include <memory>
#include <vector>

namespace hitbox {

struct Sprite {
    std::shared_ptr<const Bitmap> pixels; ///< The image itself. Sizes and fits come from this.
    std::shared_ptr<const Bitmap> sharp;  ///< What to draw: NAME@4x.png if there is one, else `pixels`.
    std::vector<Vec2> hull;               ///< `solid_hull(*pixels)`; empty if no pixel is solid.
};

} // namespace hitbox
