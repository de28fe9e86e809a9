// A shape that is not convex, held twice: as convex pieces for the algorithms, and as the outline that a
// person sees. It is worked out once, and shared by every body that has it.
#pragma once

#include "geometry/bitmap.hpp"
#include "geometry/inertia.hpp"

#include <memory>

namespace hitbox {

namespace limit {
/// The most corners in a mask's outline. A disc 8,192 px across has about 19,000; noise has one a pixel.
inline constexpr std::size_t mask_corners = 65'536;
} // namespace limit

struct Compound {
    /// The pieces are wound positively and do not overlap. Neighbours in the list are near each other.
    std::vector<std::vector<Vec2>> pieces;
    /// Positive loops round the islands, and negative ones round the holes.
    std::vector<std::vector<Vec2>> outline;
    MassSpread spread;
    /// A mask's pixels, whose centre is (0, 0) here. Null for any other shape.
    std::shared_ptr<const BitGrid> pixels;
};

/// The vertices must make a concave outline that does not cross itself.
[[nodiscard]] std::shared_ptr<const Compound> polygon_compound(std::span<const Vec2> vertices);

/// Returns null if no pixel is solid, or if the outline has more corners than `limit::mask_corners`.
[[nodiscard]] std::shared_ptr<const Compound> mask_compound(std::shared_ptr<const BitGrid> pixels);

/// Some of a map's tiles, in units of cells. There must be at least one.
[[nodiscard]] std::shared_ptr<const Compound> tile_compound(const TileMap& map, std::span<const Cell> cells);

} // namespace hitbox
