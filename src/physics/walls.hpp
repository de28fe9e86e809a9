// The one description of the walls. Each of the four is a half-plane: solid all the way out, so even a body
// that has jumped right past a wall is still inside it. `walls` is always the box that the four enclose.
#pragma once

#include "collision/contact.hpp"
#include "geometry/units.hpp"
#include "physics/body.hpp"

#include <array>
#include <string_view>

namespace hitbox {

inline constexpr std::array<BodyId, 4> all_walls{first_wall, first_wall + 1, first_wall + 2, first_wall + 3};

/// "left wall", "top wall", "right wall" or "bottom wall".
[[nodiscard]] std::string_view wall_name(BodyId wall, Units units = Units::pixels);

/// The unit vector from the room into the wall.
[[nodiscard]] Vec2 wall_normal(BodyId wall);

/// The signed distance from a box to a wall.
[[nodiscard]] double wall_distance(const Bounds& box, const Bounds& walls, BodyId wall);

/// `wall_distance`, but exactly zero if that is within the tolerance for touching.
[[nodiscard]] double wall_gap(const Bounds& box, const Bounds& walls, BodyId wall);

/// The point nearest `point` about which a box of half size `half` is inside the walls. A box that is too big
/// for the room goes in the middle.
[[nodiscard]] Vec2 clamp_inside_walls(Vec2 point, Vec2 half, const Bounds& walls);

/// The wall's surface as a segment that reaches `half_length` each way from the point nearest `origin`, in
/// coordinates whose (0, 0) is `origin`. The core points into `buffer`.
[[nodiscard]] Core wall_core(const Bounds& walls, BodyId wall, Vec2 origin, double half_length,
                             std::vector<Vec2>& buffer);

/// The contact with the collider as a and the wall as b. Points whose gap is over `reach` are left out.
[[nodiscard]] Contact wall_contact(const Collider& collider, const Bounds& walls, BodyId wall,
                                   double reach = 0);

} // namespace hitbox
