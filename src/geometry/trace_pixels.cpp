#include "geometry/trace_pixels.hpp"

#include <bit>
#include <numeric>
#include <tuple>

namespace hitbox {
namespace {

struct Corner {
    int x = 0;
    int y = 0;
    bool on_top = false; ///< Its level edge has the solid pixels below it.
};

/// The start and the end of every level edge, in turn. Tops run to the right and bottoms to the left.
/// Gives up once there are too many.
std::vector<Corner> level_edges(const BitGrid& grid, std::size_t most_corners) {
    std::vector<Corner> corners;
    for (int y = 0; y < grid.height() && corners.size() <= most_corners; ++y) {
        grid.for_each_run(y, {0, grid.width()}, [&](PixelRun run) {
            for (const bool on_top : {true, false}) {
                const int beside = on_top ? y - 1 : y + 1;
                for (int from = grid.find(beside, run, false); from < run.to;) {
                    const int to = grid.find(beside, {from, run.to}, true);
                    corners.push_back({on_top ? from : to, on_top ? y : y + 1, on_top});
                    corners.push_back({on_top ? to : from, on_top ? y : y + 1, on_top});
                    from = grid.find(beside, {to, run.to}, false);
                }
            }
        });
    }
    return corners;
}

PixelRun widest_run(const BitGrid& grid, int y, PixelRun within) {
    PixelRun widest;
    grid.for_each_run(y, within,
                      [&](PixelRun run) { widest = run.length() > widest.length() ? run : widest; });
    return widest;
}

struct Block {
    PixelRun run;
    int top = 0;
    int bottom = 0; ///< The row below its last.

    [[nodiscard]] int area() const { return run.length() * (bottom - top); }
};

/// Grows a row at a time, up or down, whichever narrows it less, and keeps the largest stage.
Block grown_from(const BitGrid& grid, int y, PixelRun seed) {
    Block block{seed, y, y + 1};
    Block best = block;
    while (2 * block.run.length() > seed.length()) {
        const PixelRun above = widest_run(grid, block.top - 1, block.run);
        const PixelRun below = widest_run(grid, block.bottom, block.run);
        block = above.length() > below.length() ? Block{above, block.top - 1, block.bottom}
                                                : Block{below, block.top, block.bottom + 1};
        best = block.area() > best.area() ? block : best;
    }
    return best;
}

} // namespace

std::optional<std::vector<std::vector<Vec2>>> trace_outline(const BitGrid& grid, std::size_t most_corners) {
    const std::vector<Corner> corners = level_edges(grid, most_corners);
    if (corners.size() > most_corners) {
        return std::nullopt;
    }
    // Going down a column, the corners pair off into upright edges. Where two pixels meet only at a corner,
    // the upper one's comes first, so that each keeps to its own pixel.
    std::vector<std::size_t> order(corners.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(
        order, {}, [&](std::size_t i) { return std::tuple{corners[i].x, corners[i].y, corners[i].on_top}; });
    std::vector<std::size_t> partner(corners.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        partner[order[i]] = order[i ^ 1U];
    }

    std::vector<std::vector<Vec2>> loops;
    std::vector<bool> walked(corners.size());
    for (std::size_t start = 0; start < corners.size(); start += 2) {
        std::vector<Vec2> loop;
        for (std::size_t i = start; !walked[i]; i = partner[i + 1]) {
            walked[i] = true;
            loop.emplace_back(corners[i].x, corners[i].y);
            loop.emplace_back(corners[i + 1].x, corners[i + 1].y);
        }
        if (!loop.empty()) {
            loops.push_back(std::move(loop));
        }
    }
    return loops;
}

// Seeds come from the middle row, then the quarters, then the eighths, so the fat rectangles are cut first.
std::vector<Bounds> rectangles_of(BitGrid grid) {
    std::vector<Bounds> rectangles;
    for (int gap = static_cast<int>(std::bit_floor(static_cast<unsigned>(grid.height()))); gap > 0;
         gap /= 2) {
        for (int y = gap - 1; y < grid.height(); y += 2 * gap) {
            for (PixelRun seed = grid.first_run(y, {0, grid.width()}); seed.length() > 0;
                 seed = grid.first_run(y, {seed.from, grid.width()})) {
                const Block block = grown_from(grid, y, seed);
                for (int row = block.top; row < block.bottom; ++row) {
                    grid.set(row, block.run, false);
                }
                rectangles.push_back({{block.run.from, block.top}, {block.run.to, block.bottom}});
            }
        }
    }
    return rectangles;
}

} // namespace hitbox
