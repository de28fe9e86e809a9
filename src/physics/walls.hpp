// A wall is solid all the way out, so even a body that has jumped right past one is still inside it.
#pragma once

#include "collision/contact.hpp"
#include "physics/world.hpp"

#include <array>

namespace hitbox {

inline constexpr std::array<BodyId, 4> all_walls{first_wall, first_wall + 1, first_wall + 2, first_wall + 3};

/// From the room into the wall.
[[nodiscard]] Vec2 wall_normal(BodyId wall);

/// The signed distance from a box to a wall.
[[nodiscard]] double wall_gap(const Bounds& box, const Bounds& walls, BodyId wall);

/// With the collider as a and the wall as b. It has the contact points that are at most `reach` apart.
[[nodiscard]] Contact wall_contact(const Collider& collider, const Bounds& walls, BodyId wall,
                                   double reach = 0);

} // namespace hitbox
