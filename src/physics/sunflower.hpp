#pragma once

#include "geometry/vec2.hpp"

#include <cmath>

namespace hitbox {

/// Where a sunflower would put its seed of that number. Bodies on one spot
/// spread out toward such places; if all parted along the same line, they would jam between the walls.
[[nodiscard]] inline Vec2 sunflower_seed(double number) {
    constexpr double golden_angle = 137.50776;
    return rotate(rotation(golden_angle * number), {std::sqrt(number), 0});
}

} // namespace hitbox
