// The quantities that a physics teacher measures in a world. Only dynamic bodies count.
#pragma once

#include "physics/world.hpp"

namespace hitbox {

/// In kg·px²/s². Its zero is the wall or the corner that gravity pulls toward, or the origin without walls.
[[nodiscard]] double gravitational_energy(const World& world);
/// What is stored in springs, in squeezed surfaces, and in the welds that have yet to burst.
[[nodiscard]] double spring_energy(const World& world);
/// The sum of those two.
[[nodiscard]] double potential_energy(const World& world);

[[nodiscard]] double kinetic_energy(const World& world);
[[nodiscard]] Vec2 momentum(const World& world);

/// About the origin, spin included, in kg·px²/s. It is positive in the direction of a positive angle.
[[nodiscard]] double angular_momentum(const World& world);

[[nodiscard]] std::optional<Vec2> center_of_mass(const World& world);

/// The depth of the deepest overlap, walls included, or zero. Ignored pairs and sensors do not count.
[[nodiscard]] double max_penetration(const World& world);

/// What the plots and the CSV files both show.
struct Readings {
    double time = 0;
    double kinetic_energy = 0;
    double potential_energy = 0;
    Vec2 momentum{};
    std::optional<Vec2> center_of_mass;
    std::optional<double> distance; ///< The chosen pair's distance, if a pair was given.
};

[[nodiscard]] Readings readings_of(const World& world, std::optional<BodyPair> pair);

} // namespace hitbox
