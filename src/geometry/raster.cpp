#include "geometry/raster.hpp"

#include "geometry/compound.hpp"
#include "geometry/polygon.hpp"
#include "geometry/tolerances.hpp"

#include <bit>
#include <cmath>
#include <numeric>
#include <tuple>

namespace hitbox {
namespace {

int clamped_index(double whole, int count) { return static_cast<int>(std::clamp(whole, 0.0, 1.0 * count)); }

/// The whole cells, from 0 up to `count`, that an interval reaches into.
PixelRun cells_of(Interval covered, int count) {
    const double from = std::floor(covered.min + tolerance::touch);
    const double to = std::max(std::ceil(covered.max - tolerance::touch), from + 1);
    return {clamped_index(from, count), clamped_index(to, count)};
}

void widen(Interval& interval, double x) {
    interval = {std::min(interval.min, x), std::max(interval.max, x)};
}

/// The stretch of x that the polygon covers on each of `count` lines, `spacing` apart from y = `top` down.
std::vector<Interval> crossings(std::span<const Vec2> convex, double top, double spacing, int count) {
    std::vector<Interval> lines(count);
    Vec2 from = convex.back();
    for (const Vec2 to : convex) {
        const int first = clamped_index(std::ceil((std::min(from.y, to.y) - top) / spacing), count);
        const int end = clamped_index(std::floor((std::max(from.y, to.y) - top) / spacing) + 1, count);
        for (int i = first; i < end && from.y != to.y; ++i) {
            const double share = std::clamp((top + i * spacing - from.y) / (to.y - from.y), 0.0, 1.0);
            widen(lines[i], from.x + (to.x - from.x) * share);
        }
        from = to;
    }
    return lines;
}

/// Calls `visit(line, stretch)` so that each place that the pieces cover on those lines comes once. Returns
/// the length that was left out for being covered again.
double scan(std::span<const Loop> pieces, double top, double spacing, int count, const auto& visit) {
    std::vector<std::vector<Interval>> lines(count);
    for (const Loop& piece : pieces) {
        const Bounds box = bounds_of(piece);
        // A line along a piece's bottom edge belongs to the piece below.
        const auto line_at = [&](double y) { return clamped_index(std::ceil((y - top) / spacing), count); };
        int line = line_at(box.min.y);
        for (const Interval stretch :
             crossings(piece, top + line * spacing, spacing, line_at(box.max.y) - line)) {
            if (stretch.min < stretch.max) {
                lines[line].push_back(stretch);
            }
            ++line;
        }
    }
    double overlap = 0;
    for (int line = 0; line < count; ++line) {
        std::ranges::sort(lines[line], {}, &Interval::min);
        double reached = -infinity;
        for (const auto [left, right] : lines[line]) {
            const double fresh = std::clamp(reached, left, right);
            overlap += fresh - left;
            visit(line, Interval{fresh, right});
            reached = std::max(reached, right);
        }
    }
    return overlap;
}

struct PixelCorner {
    int x = 0;
    int y = 0;
    bool on_top = false; ///< The corner's horizontal edge has the solid pixels below it.
};

/// Lists the start and then the end of every horizontal edge. Top edges run to the right and bottom edges to
/// the left. The list stops growing soon after `most_corners`.
std::vector<PixelCorner> level_edges(const BitGrid& grid, std::size_t most_corners) {
    std::vector<PixelCorner> corners;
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

struct PixelBlock {
    PixelRun run;
    int top = 0;
    int bottom = 0; ///< The first row below the block.

    [[nodiscard]] int area() const { return run.length() * (bottom - top); }
};

/// Grows a block a row at a time, up or down, whichever narrows the block less. Returns the largest seen.
PixelBlock grown_from(const BitGrid& grid, int y, PixelRun seed) {
    PixelBlock block{seed, y, y + 1};
    PixelBlock best = block;
    while (2 * block.run.length() > seed.length()) {
        const PixelRun above = widest_run(grid, block.top - 1, block.run);
        const PixelRun below = widest_run(grid, block.bottom, block.run);
        block = above.length() > below.length() ? PixelBlock{above, block.top - 1, block.bottom}
                                                : PixelBlock{below, block.top, block.bottom + 1};
        best = block.area() > best.area() ? block : best;
    }
    return best;
}

} // namespace

void cover_pixels(BitGrid& grid, std::span<const Vec2> convex) {
    const Bounds box = bounds_of(convex);
    const PixelRun rows = cells_of({box.min.y, box.max.y}, grid.height());
    if (rows.length() <= 0) {
        return;
    }
    // Within a row, the polygon is widest on the row's top line, on its bottom line, or at a vertex.
    std::vector<Interval> covered = crossings(convex, rows.from, 1, rows.length() + 1);
    for (int i = 0; i < rows.length(); ++i) {
        covered[i] = {std::min(covered[i].min, covered[i + 1].min),
                      std::max(covered[i].max, covered[i + 1].max)};
    }
    for (const Vec2 vertex : convex) {
        if (const double row = vertex.y - rows.from; row >= -tolerance::touch && row < rows.length()) {
            widen(covered[static_cast<std::size_t>(std::max(row, 0.0))], vertex.x);
        }
    }
    for (int i = 0; i < rows.length(); ++i) {
        grid.set(rows.from + i, cells_of(covered[i], grid.width()));
    }
}

double covered_area(std::span<const Loop> pieces) {
    constexpr int lines = 4096;
    double area = 0;
    Bounds box;
    for (const Loop& piece : pieces) {
        area += signed_area(piece);
        box = merged(box, bounds_of(piece));
    }
    // Only the overlaps are measured on lines, so pieces that do not overlap give their exact area.
    const double spacing = size(box).y / lines;
    return area > 0
               ? area - spacing * scan(pieces, box.min.y + spacing / 2, spacing, lines, [](int, Interval) {})
               : 0;
}

double solid_area(const BitGrid& grid, std::span<const Loop> pieces, int lines) {
    double length = 0;
    scan(pieces, 0.5 / lines, 1.0 / lines, grid.height() * lines, [&](int line, Interval covered) {
        const auto [left, right] = shared(covered, Interval{0, 1.0 * grid.width()});
        if (left < right) {
            const int y = line / lines;
            const PixelRun run{static_cast<int>(left), static_cast<int>(std::ceil(right))};
            length += grid.count(y, run) - (grid.at(run.from, y) ? left - run.from : 0) -
                      (grid.at(run.to - 1, y) ? run.to - right : 0);
        }
    });
    return length / lines;
}

BitGrid shared_pixels(const Collider& mask, const Collider& other) {
    const BitGrid& solid = *mask.compound()->pixels;
    const Vec2 middle = Vec2{solid.width(), solid.height()} / 2.0;
    const double error = glm::length(mask.from_compound({tolerance::tangent, 0}));
    BitGrid covered(solid.width(), solid.height());
    for (std::size_t i = 0; i < other.core_count(); ++i) {
        std::vector<Vec2> edge = outline(other.core(i, mask.origin()), error);
        for (Vec2& point : edge) {
            point = mask.to_compound(point) + middle;
        }
        cover_pixels(covered, edge);
    }
    covered.keep_shared(solid);
    return covered;
}

std::optional<std::vector<Loop>> trace_outline(const BitGrid& grid, std::size_t most_corners) {
    const std::vector<PixelCorner> corners = level_edges(grid, most_corners);
    if (corners.size() > most_corners) {
        return std::nullopt;
    }
    // Going down a column, the corners pair off into vertical edges. Where two pixels meet only at a corner,
    // the upper pixel's corner comes first, so that each loop keeps to its own pixel.
    std::vector<std::size_t> order(corners.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(
        order, {}, [&](std::size_t i) { return std::tuple{corners[i].x, corners[i].y, corners[i].on_top}; });
    std::vector<std::size_t> partner(corners.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        partner[order[i]] = order[i ^ 1U];
    }

    std::vector<Loop> loops;
    std::vector<bool> walked(corners.size());
    for (std::size_t start = 0; start < corners.size(); start += 2) {
        Loop loop;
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
                const PixelBlock block = grown_from(grid, y, seed);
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
