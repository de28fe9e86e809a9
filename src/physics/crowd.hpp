// Many bodies from a few numbers. The same numbers give the same bits on every machine.
#pragma once

#include "physics/world.hpp"

#include <span>

namespace hitbox {

enum class CrowdShapes : std::uint8_t { discs, mixed };

struct Crowd {
    std::uint32_t count = 60;
    std::uint32_t seed = 1;
    double size = 30;                        ///< px, above zero: a disc's diameter, or a box's diagonal
    double speed = 100;                      ///< px/s, each in its own direction
    CrowdShapes shapes = CrowdShapes::discs; ///< In `mixed`, every second body is a turned OBB.

    bool operator==(const Crowd&) const = default;
};

/// A room from (0, 0), half as wide again as it is high, of which the crowd fills about a quarter.
[[nodiscard]] Bounds walls_for(const Crowd& crowd);

/// The bodies' centres, in reading order: inside the walls, and clear of each other and of `others`. Gives
/// nothing if the crowd would fill more than about 45% of the free space.
[[nodiscard]] std::optional<std::vector<Vec2>> crowd_places(const Crowd& crowd, const Bounds& walls,
                                                            std::span<const Body> others = {});

/// A body at each of the places that `crowd_places` gives.
[[nodiscard]] std::optional<std::vector<Body>> crowd_bodies(const Crowd& crowd, const Bounds& walls,
                                                            std::span<const Body> others = {});

} // namespace hitbox
