// The quantities that a physics teacher measures. The plots and the CSV files both come from here.
#pragma once

#include "physics/world.hpp"

namespace hitbox {

struct Readings {
    double time = 0;
    double kinetic_energy = 0;
    double potential_energy = 0;
    Vec2 momentum{};
    std::optional<Vec2> center_of_mass; ///< Of the bodies that can move, if there are any.
    std::optional<double> distance;     ///< Of the pair, if one was given.
};

[[nodiscard]] Readings readings_of(const World& world, std::optional<BodyPair> pair);

[[nodiscard]] std::optional<Vec2> center_of_mass(const World& world);

} // namespace hitbox
