// Reading a body's `shape`.
#pragma once

#include "geometry/shape.hpp"
#include "image/sprite.hpp"
#include "scene/json_field.hpp"
#include "scene/limits.hpp"

#include <map>
#include <tuple>

namespace hitbox {

inline constexpr Range coordinate_range = either_way(limit::coordinate);

struct FitCache {
    /// The shapes fitted so far, by sprite, type and scale. A crowd shares a few, and a fit can take
    /// milliseconds.
    std::map<std::tuple<const Sprite*, ShapeType, double>, Shape> shapes;
    std::size_t mask_pieces = 0; ///< The rectangles in the masks of all the bodies so far.
};

/// A shape given without its size keys is fitted to `sprite` (null for none) at `scale`.
[[nodiscard]] Shape read_shape(const Field& field, const Sprite* sprite, double scale, FitCache& fits);

} // namespace hitbox
