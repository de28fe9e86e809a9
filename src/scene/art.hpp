// A scene's art: pictures that lie behind the bodies and never collide, such as the tiles of a level.
#pragma once

#include "geometry/tile_map.hpp"
#include "image/sprite.hpp"

namespace hitbox {

namespace limit {
inline constexpr std::size_t cells_of_all_layers = 4 * cells;
} // namespace limit

/// A sprite, and how it lies in each cell that shows it.
struct ArtTile {
    std::string sprite_path;
    std::shared_ptr<const Sprite> sprite; ///< Never null. It is often one frame of a tileset.
    Vec2 center{};                        ///< Measured from the cell's top left corner.
    Vec2 size{};                          ///< A negative side mirrors the sprite.
    double angle = 0;                     ///< Degrees, about the centre.
};

struct ArtLayer {
    Vec2 position{}; ///< The top left corner.
    Vec2 cell_size{1};
    double opacity = 1;
    /// From the top down. A cell holds the number of a tile, counting from 1, or 0 if it is empty.
    std::vector<std::vector<std::uint32_t>> rows;
};

struct Art {
    std::vector<ArtTile> tiles;
    /// From back to front, or null if there is no art. Copies of a scene share them, since undo makes many.
    std::shared_ptr<const std::vector<ArtLayer>> layers;
};

/// Flattens the layers into bitmaps, one square of the scene at a time.
class ArtPainter {
public:
    explicit ArtPainter(Art art = {});

    [[nodiscard]] const Art& art() const { return art_; }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

    /// A bitmap of `side` by `side` pixels that shows the square `area`. Each pixel takes its colour from one
    /// point of one tile in each layer, so there are no gaps between tiles, and none bleeds into the next.
    [[nodiscard]] Bitmap paint(const Bounds& area, int side) const;

private:
    Art art_;
    std::vector<Bounds> tile_bounds_;
    std::vector<Bounds> reaches_; ///< For each layer, the box around its tiles if they were all in one cell.
    Bounds bounds_;
};

} // namespace hitbox
