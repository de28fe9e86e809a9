#pragma once

#include "geometry/shape.hpp"
#include "image/sprite.hpp"
#include "scene/json/field.hpp"

#include <map>
#include <tuple>

namespace hitbox {

struct Fits {
    /// The shapes fitted so far, by sprite, type and scale. A crowd shares a few, and a fit can take
    /// milliseconds.
    std::map<std::tuple<const Sprite*, ShapeType, double>, Shape> shapes;
    std::size_t mask_pieces = 0; ///< Of all the bodies so far.
};

/// A shape given without its size keys is fitted to `sprite` (null for none) at `scale`.
[[nodiscard]] Shape read_shape(const Field& field, const Sprite* sprite, double scale, Fits& fits);

} // namespace hitbox
