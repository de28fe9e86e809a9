#include "geometry/raster.hpp"

#include "geometry/compound.hpp"
#include "geometry/outline.hpp"
#include "geometry/tolerances.hpp"

#include <cmath>

namespace hitbox {
namespace {

/// The whole cells, from 0 up to `count`, that an interval reaches into.
PixelRun cells_of(Interval covered, int count) {
    const double from = std::floor(covered.min + tolerance::touch);
    const double to = std::max(std::ceil(covered.max - tolerance::touch), from + 1);
    const auto inside = [&](double cell) { return static_cast<int>(std::clamp(cell, 0.0, 1.0 * count)); };
    return {inside(from), inside(to)};
}

void widen(Interval& interval, double x) {
    interval = {std::min(interval.min, x), std::max(interval.max, x)};
}

/// The stretch of x that the polygon covers on each of `count` lines, `spacing` apart from y = `top` down.
std::vector<Interval> crossings(std::span<const Vec2> convex, double top, double spacing, int count) {
    std::vector<Interval> lines(count);
    const auto line_at = [&](double line) { return static_cast<int>(std::clamp(line, 0.0, 1.0 * count)); };
    Vec2 from = convex.back();
    for (const Vec2 to : convex) {
        const int end = line_at(std::floor((std::max(from.y, to.y) - top) / spacing) + 1);
        for (int i = line_at(std::ceil((std::min(from.y, to.y) - top) / spacing)); i < end && from.y != to.y;
             ++i) {
            widen(lines[i],
                  from.x +
                      (to.x - from.x) * std::clamp((top + i * spacing - from.y) / (to.y - from.y), 0.0, 1.0));
        }
        from = to;
    }
    return lines;
}

} // namespace

void cover_pixels(BitGrid& grid, std::span<const Vec2> convex) {
    const Bounds box = bounds_of(convex);
    const PixelRun rows = cells_of({box.min.y, box.max.y}, grid.height());
    if (rows.length() <= 0) {
        return;
    }
    // In a row it reaches farthest on the row's top line, on its bottom line, or at a vertex between them.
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

double solid_area(const BitGrid& grid, std::span<const Vec2> convex, int lines) {
    const Bounds box = bounds_of(convex);
    const PixelRun rows = cells_of({box.min.y, box.max.y}, grid.height());
    const std::vector<Interval> covered =
        crossings(convex, rows.from + 0.5 / lines, 1.0 / lines, rows.length() * lines);
    double length = 0;
    for (int i = 0; i < rows.length() * lines; ++i) {
        const auto [left, right] = shared(covered[i], Interval{0, 1.0 * grid.width()});
        if (left < right) {
            const int y = rows.from + i / lines;
            const PixelRun run{static_cast<int>(left), static_cast<int>(std::ceil(right))};
            length += grid.count(y, run) - (grid.at(run.from, y) ? left - run.from : 0) -
                      (grid.at(run.to - 1, y) ? run.to - right : 0);
        }
    }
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

} // namespace hitbox
