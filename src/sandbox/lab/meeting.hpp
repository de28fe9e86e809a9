// What A and B do when they meet. It is one choice in the lab, but in the scene it is a property of one of
// the two bodies, or a weld between them.
#pragma once

#include "explain/snapshot.hpp"
#include "physics/impulse.hpp"
#include "scene/scene.hpp"

namespace hitbox {

[[nodiscard]] HitKind hit_kind_of(const Scene& scene, const Choice& choice);

/// The weld between A and B that bursts, or null.
[[nodiscard]] const Joint* find_burst(const Scene& scene, const Choice& choice);

/// That of the two surfaces in series. There must be an A and a B.
[[nodiscard]] double stiffness_of(const Scene& scene, const Choice& choice);

/// The mass that a push between A and B acts on: m₁ m₂ / (m₁ + m₂). It is 1 if neither can be pushed.
[[nodiscard]] double reduced_mass(const Scene& scene, const Choice& choice);

} // namespace hitbox
