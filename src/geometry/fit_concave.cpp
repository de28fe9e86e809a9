// Fits a concave polygon of a few vertices around a sprite, by greedy simplification of the outline.
//
//   1. Join the islands with thin bridges, and trace the outside.
//   2. Fill in the steps that pixels make of a slanted edge.
//   3. Drop more vertices, in ways that only ever add area, cheapest first:
//
//          \  /                            ____
//           \/   fill a dent,  or         /    \   extend two edges until they meet.
#include "geometry/fit.hpp"
#include "geometry/polygon.hpp"
#include "geometry/raster.hpp"

#include <cassert>

namespace hitbox {
namespace {

constexpr std::size_t most_traced = 1'500; // The work grows with the square of the traced corners.
constexpr double negligible = 0.002;       // A vertex that saves less than this share of the area is dropped.

/// The grid at half the resolution. A cell is solid if any of its four pixels is.
BitGrid halved(const BitGrid& grid) {
    BitGrid half((grid.width() + 1) / 2, (grid.height() + 1) / 2);
    for (int y = 0; y < grid.height(); ++y) {
        grid.for_each_run(y, {0, grid.width()},
                          [&](PixelRun run) { half.set(y / 2, {run.from / 2, (run.to + 1) / 2}); });
    }
    return half;
}

/// Draws a solid line two pixels wide, which joins whatever islands it touches.
void bridge(BitGrid& grid, Vec2 from, Vec2 to) {
    const int steps = static_cast<int>(glm::distance(from, to)) + 1;
    for (int i = 0; i <= steps; ++i) {
        const glm::ivec2 at = glm::round(glm::mix(from, to, 1.0 * i / steps));
        grid.set(at.y - 1, {at.x - 1, at.x + 1});
        grid.set(at.y, {at.x - 1, at.x + 1});
    }
}

/// The shortest bridges that join all the islands: Prim's spanning tree, over their corners.
void join_islands(BitGrid& grid, const std::vector<Loop>& islands) {
    struct IslandCorner {
        Vec2 at{};
        std::size_t island = 0;
        Vec2 shore{infinity}; ///< The nearest corner that is already joined.
    };
    std::vector<IslandCorner> waiting;
    for (std::size_t i = 1; i < islands.size(); ++i) {
        for (const Vec2 corner : islands[i]) {
            waiting.push_back({corner, i});
        }
    }
    const auto gap = [](const IslandCorner& stop) { return length_squared(stop.at - stop.shore); };
    for (std::size_t joined = 0; !waiting.empty();) {
        for (IslandCorner& stop : waiting) {
            for (const Vec2 corner : islands[joined]) {
                stop.shore = length_squared(stop.at - corner) < gap(stop) ? corner : stop.shore;
            }
        }
        const IslandCorner nearest = std::ranges::min(waiting, {}, gap);
        bridge(grid, nearest.at, nearest.shore);
        joined = nearest.island;
        std::erase_if(waiting, [&](const IslandCorner& stop) { return stop.island == joined; });
    }
}

struct Outside {
    Loop loop;
    double cell = 1; ///< One unit of the loop is this many pixels.
};

/// One loop round all the solid pixels, which never touches itself. Ragged pixels give a coarser loop.
Outside outside_of(BitGrid grid) {
    for (double cell = 1;;) { // Each round fills pixels or halves the grid, so the rounds end.
        std::optional<std::vector<Loop>> islands = trace_outline(grid, most_traced);
        if (!islands) {
            grid = halved(grid);
            cell *= 2;
            continue;
        }
        std::erase_if(*islands, [](const Loop& loop) { return signed_area(loop) < 0; });
        assert(!islands->empty());
        if (islands->size() > 1) {
            join_islands(grid, *islands);
            continue;
        }
        Loop loop = islands->front();
        bool pinched = false;
        for (const Vec2 corner : loop) {
            if (std::ranges::count(loop, corner) > 1) {
                bridge(grid, corner, corner);
                pinched = true;
            }
        }
        if (!pinched) {
            return {loop, cell};
        }
    }
}

/// A way to remove one vertex by adding a triangle to the polygon.
struct VertexRemoval {
    std::size_t at = 0;
    bool extends = false; ///< The next vertex goes too, and the triangle's tip takes the place of both.
    std::array<Vec2, 3> triangle{};
    double cost = infinity; ///< The added area, plus a penalty for a long spike.
};

VertexRemoval removal_at(const Loop& loop, std::size_t at) {
    const auto vertex = [&](std::size_t step) { return loop[(at + step) % loop.size()]; };
    const Vec2 arriving = vertex(0) - vertex(loop.size() - 1);
    const Vec2 edge = vertex(1) - vertex(0);
    const Vec2 leaving = vertex(2) - vertex(1);
    if (cross(arriving, edge) <= 0) {
        return {at, false, {vertex(loop.size() - 1), vertex(1), vertex(0)}, -cross(arriving, edge) / 2};
    }
    if (cross(edge, leaving) <= 0 || cross(arriving, leaving) <= 0) {
        return {};
    }
    const Vec2 extension = arriving * (cross(edge, leaving) / cross(arriving, leaving));
    const double spike = std::min(length_squared(extension), length_squared(extension - edge));
    return {at, true, {vertex(0), vertex(0) + extension, vertex(1)}, cross(extension, edge) / 2 + spike / 4};
}

/// Whether the new edges keep clear of the rest of the outline.
bool is_clear(const Loop& loop, const VertexRemoval& removal) {
    const auto vertex = [&](std::size_t step) { return loop[(removal.at + step) % loop.size()]; };
    const Bounds box = bounds_of(removal.triangle);
    for (std::size_t step = 2; step < loop.size() - (removal.extends ? 0 : 1); ++step) {
        if (contains(box, vertex(step)) && in_triangle(removal.triangle, vertex(step))) {
            return false;
        }
        if (removal.extends && step + 1 < loop.size() &&
            segments_meet(vertex(step), vertex(step + 1), removal.triangle[0], removal.triangle[1])) {
            return false;
        }
    }
    return true;
}

/// A dent no deeper than a pixel is only a step of a slanted edge.
bool fills_a_step(const VertexRemoval& removal) {
    return !removal.extends && 2 * removal.cost < glm::distance(removal.triangle[0], removal.triangle[1]);
}

/// Makes the cheapest removal that is `wanted`. Returns false if there is none.
template <class Wanted>
bool drop_a_vertex(Loop& loop, const Wanted& wanted) {
    std::vector<VertexRemoval> removals;
    removals.reserve(loop.size());
    for (std::size_t at = 0; at < loop.size(); ++at) {
        if (const VertexRemoval removal = removal_at(loop, at); removal.cost < infinity && wanted(removal)) {
            removals.push_back(removal);
        }
    }
    while (!removals.empty()) {
        const auto removal = std::ranges::min_element(removals, {}, &VertexRemoval::cost);
        if (is_clear(loop, *removal)) {
            if (removal->extends) {
                loop[(removal->at + 1) % loop.size()] = removal->triangle[1];
            }
            loop.erase(loop.begin() + static_cast<std::ptrdiff_t>(removal->at));
            return true;
        }
        removals.erase(removal);
    }
    return false;
}

} // namespace

Polygon fit_concave(const BitGrid& solid, double scale) {
    const Vec2 sides{solid.width(), solid.height()};
    auto [loop, cell] = outside_of(solid);
    while (drop_a_vertex(loop, fills_a_step)) {
    }
    const double area = signed_area(loop);
    while (loop.size() > 3) {
        const bool too_many = loop.size() > most_concave_fit_vertices;
        if (drop_a_vertex(loop, [&](const VertexRemoval& removal) {
                return too_many || removal.cost <= negligible * area;
            })) {
            continue;
        }
        if (!too_many) {
            break;
        }
        loop = convex_hull(loop); // Every removal is blocked, which cannot happen on a hull.
    }
    for (Vec2& vertex : loop) {
        vertex = (vertex * cell - sides / 2.0) * scale;
    }
    return Polygon(std::move(loop));
}

} // namespace hitbox
