// A figure's caption as an exercise: what is given, and what to find.
#pragma once

#include "explain/working.hpp"
#include "physics/impulse.hpp"

namespace hitbox {

[[nodiscard]] Working pair_question(const Body& a, const Body& b);
[[nodiscard]] Working impact_question(const Impact& impact);

} // namespace hitbox
