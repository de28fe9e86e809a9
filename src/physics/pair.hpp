// How bodies and walls are named.
#pragma once

#include <compare>
#include <cstdint>

namespace hitbox {

/// A body's index in `World::bodies`, or one of the four walls.
using BodyId = std::uint32_t;
inline constexpr BodyId first_wall = 0xFFFF'FFF0; ///< Left; then top, right and bottom.

[[nodiscard]] constexpr bool is_wall(BodyId id) { return id >= first_wall; }

/// Always with a < b, so a wall is always b.
struct BodyPair {
    BodyId a = 0;
    BodyId b = 0;

    auto operator<=>(const BodyPair&) const = default;
};

} // namespace hitbox
