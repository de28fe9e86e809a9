#pragma once

#include "geometry/shape.hpp"
#include "image/sprite.hpp"
#include "scene/json/field.hpp"

namespace hitbox {

/// A shape given without its size keys is fitted to `sprite` (null for none) at `scale`.
[[nodiscard]] Shape read_shape(const Field& field, const Sprite* sprite, double scale);

} // namespace hitbox
