// The two rules for a pair that depend on where its bodies are. They are decided before each step, so every
// stepper gets the same answer from ../pair_rule.hpp.
//
//   Landing.  A one-way platform is solid only to a body that is clear above it, or already stands on it.
//             A body that came from below or from the side overlaps the platform, and so goes on through.
//   Crushed.  Nothing stops a kinematic body, so a body between it and a wall has nowhere to go. No impulses
//             could solve that, and the kinematic body passes through until the two are apart again.
#pragma once

#include "geometry/collider.hpp"
#include "physics/world.hpp"

namespace hitbox {

/// Sets `world.exceptions` for the next step. `colliders` is a scratch buffer.
void decide_exceptions(World& world, std::vector<Collider>& colliders);

} // namespace hitbox
