#pragma once

#include "physics/world.hpp"

namespace hitbox::bench {

/// Elastic discs of 30 px that fill a quarter of a room, at 450 px/s in seeded directions.
[[nodiscard]] World gas(std::uint32_t count);

} // namespace hitbox::bench
