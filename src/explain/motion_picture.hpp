// Marks that show how bodies move, and not where they are.
#pragma once

#include "draw/sketch.hpp"
#include "explain/snapshot.hpp"
#include "physics/impulse.hpp"

namespace hitbox {

/// The normal and the two impulses. They fade as `age` goes from 0 to 1.
void draw_impact(Sketch& sketch, const Impact& impact, double age, bool labelled);

/// Through the points, oldest first, fading toward the oldest.
void draw_trail(Sketch& sketch, std::span<const Vec2> points, Ink ink);

void draw_center_of_mass(Sketch& sketch, Vec2 center);

} // namespace hitbox
