#include "scene/art.hpp"

namespace hitbox {
namespace {

/// Painting stops once each pixel has been covered this often on average, so that no file can stall a frame.
constexpr std::int64_t most_overdraw = 64;

/// The whole points from `first` up to, but not including, `end`.
struct GridRange {
    Cell first{};
    Cell end{};
};

/// Of the points from (0, 0) up to `counts`, those that lie in the box.
GridRange whole_points_in(const Bounds& box, Vec2 counts) {
    return {glm::clamp(glm::ceil(box.min), Vec2{0}, counts), glm::clamp(glm::ceil(box.max), Vec2{0}, counts)};
}

/// Paints one colour over another. Both have straight alpha.
void blend(std::uint8_t* below, const std::uint8_t* above, int alpha) {
    const int shows_through = below[3] * (255 - alpha) / 255;
    const int total = alpha + shows_through;
    for (int channel = 0; channel < 3; ++channel) {
        below[channel] = shows_through == 0
                             ? above[channel]
                             : static_cast<std::uint8_t>(
                                   (above[channel] * alpha + below[channel] * shows_through) / total);
    }
    below[3] = static_cast<std::uint8_t>(total);
}

/// Paints the tile on `pixels`. `first_sample` is the point that pixel (0, 0) shows, measured from the cell,
/// and `step` is the side of a pixel in the scene.
void paint_tile(Bitmap& bitmap, GridRange pixels, const ArtTile& tile, Vec2 first_sample, double step,
                double opacity) {
    const Rotation turn = rotation(tile.angle);
    const Vec2 sides = pixel_size(*tile.sprite);
    const auto in_image = [&](Vec2 v) { return unrotate(turn, v) / tile.size * sides; };
    const Vec2 start = sides / 2.0 + in_image(first_sample - tile.center);
    const Vec2 right = in_image({step, 0});
    const Vec2 down = in_image({0, step});

    const Bitmap& image = *tile.sprite->pixels;
    const auto strength = static_cast<int>(opacity * 256);
    for (int y = pixels.first.y; y < pixels.end.y; ++y) {
        for (int x = pixels.first.x; x < pixels.end.x; ++x) {
            const double u = start.x + x * right.x + y * down.x;
            const double v = start.y + x * right.y + y * down.y;
            if (u >= 0 && u < sides.x && v >= 0 && v < sides.y) {
                const std::size_t from =
                    static_cast<std::size_t>(v) * image.width + static_cast<std::size_t>(u);
                const std::size_t to = static_cast<std::size_t>(y) * bitmap.width + x;
                const std::uint8_t* color = &image.rgba[4 * from];
                blend(&bitmap.rgba[4 * to], color, color[3] * strength / 256);
            }
        }
    }
}

} // namespace

ArtPainter::ArtPainter(Art art) : art_(std::move(art)) {
    for (const ArtTile& tile : art_.tiles) {
        const Bounds unturned = around({}, glm::abs(tile.size) / 2.0);
        tile_bounds_.push_back(moved(turned_box(unturned, rotation(tile.angle)), tile.center));
    }
    for (std::size_t i = 0; art_.layers && i < art_.layers->size(); ++i) {
        const ArtLayer& layer = (*art_.layers)[i];
        Bounds& reach = reaches_.emplace_back();
        for (std::size_t y = 0; y < layer.rows.size(); ++y) {
            for (std::size_t x = 0; x < layer.rows[y].size(); ++x) {
                if (const std::uint32_t number = layer.rows[y][x]; number > 0) {
                    const Bounds& box = tile_bounds_[number - 1];
                    reach = merged(reach, box);
                    bounds_ = merged(bounds_, moved(box, layer.position + Vec2(x, y) * layer.cell_size));
                }
            }
        }
    }
}

Bitmap ArtPainter::paint(const Bounds& area, int side) const {
    Bitmap bitmap{side, side, std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side * 4)};
    const double step = size(area).x / side;
    // A sample exactly on the edge between two mirrored tiles would miss both, so it is nudged off the edge.
    const Vec2 first_sample = area.min + step / 2 + 1e-3;
    std::int64_t budget = most_overdraw * side * side;
    for (std::size_t i = 0; i < reaches_.size(); ++i) {
        const ArtLayer& layer = (*art_.layers)[i];
        const GridRange cells =
            whole_points_in({(area.min - layer.position - reaches_[i].max) / layer.cell_size,
                             (area.max - layer.position - reaches_[i].min) / layer.cell_size},
                            Vec2(limit::cells, layer.rows.size()));
        for (int y = cells.first.y; y < cells.end.y; ++y) {
            const std::vector<std::uint32_t>& row = layer.rows[y];
            for (int x = cells.first.x; x < cells.end.x && x < std::ssize(row) && budget > 0; ++x) {
                if (row[x] == 0) {
                    continue;
                }
                const Vec2 from_cell = first_sample - layer.position - Vec2(x, y) * layer.cell_size;
                const Bounds box = moved(tile_bounds_[row[x] - 1], -from_cell);
                const GridRange pixels = whole_points_in({box.min / step, box.max / step}, Vec2(side));
                if (const Cell counts = pixels.end - pixels.first; counts.x > 0 && counts.y > 0) {
                    paint_tile(bitmap, pixels, art_.tiles[row[x] - 1], from_cell, step, layer.opacity);
                    budget -= std::int64_t{counts.x} * counts.y;
                }
            }
        }
    }
    return bitmap;
}

} // namespace hitbox
