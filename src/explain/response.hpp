// One bounce, taken apart: the Response tab and its figure.
#pragma once

#include "draw/draw_list.hpp"
#include "explain/snapshot.hpp"
#include "explain/working.hpp"
#include "physics/impulse.hpp"

namespace hitbox {

/// The same impact with the chosen A as its a.
[[nodiscard]] Impact seen_from_a(Impact impact, const Choice& choice);

[[nodiscard]] Working explain_impact(const Impact& impact);

/// Three pictures, one above the other: before, the impulses, and after.
[[nodiscard]] DrawList impact_figure(const Impact& impact, const Shape& a, const Shape& b, Vec2 view_size,
                                     Theme theme);

} // namespace hitbox
