#pragma once

#include "draw/sketch.hpp"
#include "explain/mistakes/zones.hpp"

namespace hitbox {

/// "false hit", "missed hit"... in the colour of that verdict's zone.
[[nodiscard]] Span name_of(Verdict verdict);

/// Outlines and labels the zone. Missed hits are cross-hatched, and every other kind is striped.
void shade_area(Sketch& sketch, const Zone& zone, Vec2 label_away_from);

/// For a zone that is only its border.
void shade_border(Sketch& sketch, const Zone& zone, Vec2 label_away_from);

} // namespace hitbox
