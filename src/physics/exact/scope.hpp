// The `exact` stepper needs every outline to fly in a straight line, without turning, from hit to hit.
#pragma once

#include "physics/world.hpp"

namespace hitbox {

struct Obstacle {
    std::string_view fact; ///< Such as "there is gravity".
    std::string_view cure;
    std::optional<BodyId> body;
};

/// The first thing in the world, apart from its response, that the `exact` stepper cannot take.
[[nodiscard]] std::optional<Obstacle> obstacle_to_exact(const World& world);

} // namespace hitbox
