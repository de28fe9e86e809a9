#include "explain/shapes/difference_picture.hpp"

#include "explain/marks.hpp"
#include "explain/shapes/region.hpp"
#include "explain/words.hpp"
#include "geometry/compound.hpp"
#include "geometry/polygon.hpp"
#include "geometry/raster.hpp"
#include "geometry/tolerances.hpp"

namespace hitbox {
namespace {

constexpr std::size_t most_shown_pairs = 24;      // More would be a tangle, so they are drawn as one area.
constexpr std::size_t most_run_pairs = 1'000'000; // Beyond this the cells are made larger.
constexpr double finest_cell = 0.5;               // View units.
constexpr Pen edge_pen{Ink::accent, 2.2};

std::vector<Convex> edges_of(const Sketch& sketch, const Collider& collider, std::size_t deciding) {
    if (collider.compound() == nullptr) {
        return {sketch.edge_of(collider.core(deciding))};
    }
    std::vector<Convex> edges;
    for (std::size_t i = 0; i < collider.core_count(); ++i) {
        edges.push_back(sketch.edge_of(collider.core(i)));
    }
    return edges;
}

Bounds bounds_of_part(const Collider& collider, std::size_t deciding) {
    return collider.compound() != nullptr ? collider.bounds() : bounds_of(collider.core(deciding));
}

/// The box around the Minkowski difference. Of a point set, only the probe that decided counts.
Bounds bounds_of_difference(const ChosenPair& pair) {
    const Bounds a = bounds_of_part(pair.a, pair.contact.core_a);
    const Bounds b = bounds_of_part(pair.b, pair.contact.core_b);
    return {a.min - b.max, a.max - b.min};
}

void draw_each(Sketch& sketch, const std::vector<Convex>& a, const std::vector<Convex>& b) {
    Region whole;
    for (const Convex& of_a : a) {
        for (const Convex& of_b : b) {
            whole.added.push_back(minkowski_difference(of_a, of_b));
            sketch.fill(whole.added.back(), Ink::accent, 0.06);
            sketch.polygon(whole.added.back(), {Ink::accent, 1, 0.3});
        }
    }
    for (const std::vector<Vec2>& path : border_of(whole, sketch.units(1e-3))) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            sketch.line(path[i - 1], path[i], edge_pen);
        }
    }
}

BitGrid grid_for(const Bounds& box, double cell) {
    return {static_cast<int>(size(box).x / cell) + 2, static_cast<int>(size(box).y / cell) + 2};
}

/// The cells that the pieces cover, as runs with their rows, counted from the top left of `box`.
std::vector<std::pair<int, PixelRun>> runs_of(const std::vector<Convex>& pieces, const Bounds& box,
                                              double cell) {
    BitGrid grid = grid_for(box, cell);
    for (Convex piece : pieces) {
        for (Vec2& point : piece) {
            point = (point - box.min) / cell;
        }
        cover_pixels(grid, piece);
    }
    std::vector<std::pair<int, PixelRun>> runs;
    for (int y = 0; y < grid.height(); ++y) {
        grid.for_each_run(y, {0, grid.width()}, [&](PixelRun run) { runs.emplace_back(y, run); });
    }
    return runs;
}

/// Two masks have too many pairs of pieces. But on a grid finer than the screen, each shape is a few hundred
/// runs of cells, and the difference of two runs is a run. Returns false if the grid is too fine.
bool draw_on_grid(Sketch& sketch, const ChosenPair& pair, const std::vector<Convex>& a,
                  const std::vector<Convex>& b, double cell) {
    const Bounds box_a = bounds_of_part(pair.a, pair.contact.core_a);
    const Bounds box_b = bounds_of_part(pair.b, pair.contact.core_b);
    const auto runs_a = runs_of(a, box_a, cell);
    const auto runs_b = runs_of(b, box_b, cell);
    if (runs_a.size() * runs_b.size() > most_run_pairs) {
        return false;
    }
    const glm::ivec2 zero = glm::ivec2(size(box_b) / cell) + 1; // The cell for a difference of (0, 0).
    BitGrid grid = grid_for(grown(bounds_of_difference(pair), cell), cell);
    for (const auto& [row_a, of_a] : runs_a) {
        for (const auto& [row_b, of_b] : runs_b) {
            grid.set(zero.y + row_a - row_b,
                     {zero.x + of_a.from - of_b.to + 1, zero.x + of_a.to - of_b.from});
        }
    }
    const auto loops = trace_outline(grid, limit::mask_corners);
    if (!loops) {
        return false;
    }
    const auto placed = [&](std::vector<Vec2> points) {
        for (Vec2& point : points) {
            point = box_a.min - box_b.min + (point - Vec2(zero) - 0.5) * cell;
        }
        return points;
    };
    for (const Bounds& block : rectangles_of(grid)) {
        sketch.fill(placed(corners_of(block)), Ink::accent, 0.1);
    }
    for (const std::vector<Vec2>& loop : *loops) {
        sketch.polygon(placed(simplified(loop, 1.2)), edge_pen);
    }
    return true;
}

/// The Minkowski difference of shapes with pieces is the union of the differences of every two pieces.
/// Draws that union, and picks out the difference of the two pieces that decided.
void draw_difference_of_pieces(Sketch& sketch, const ChosenPair& pair, const Convex& deciding) {
    const std::vector<Convex> a = edges_of(sketch, pair.a, pair.contact.core_a);
    const std::vector<Convex> b = edges_of(sketch, pair.b, pair.contact.core_b);
    if (a.size() * b.size() <= most_shown_pairs) {
        draw_each(sketch, a, b);
    } else {
        // The zoom has its limits, so a huge difference can be far larger than the view.
        double cell =
            std::max(sketch.units(finest_cell), glm::length(size(bounds_of_difference(pair))) / 2048);
        while (!draw_on_grid(sketch, pair, a, b, cell)) {
            cell *= 2;
        }
    }
    sketch.polygon(deciding, {Ink::text, 1.3, 0.8, 5});
    const Vec2 side = direction_of(center(bounds_of(deciding)), {0, 1});
    sketch.label(
        muted(intersects(pair.contact) ? "from the two deepest pieces" : "from the two nearest pieces"),
        support({.corners = deciding}, side), side);
}

} // namespace

Camera difference_camera(const ChosenPair& pair, Vec2 view_size) {
    return framing(view_size, merged(bounds_of_difference(pair), {{}, {}}), 48, pair.units);
}

Sketch sketch_difference(const ChosenPair& pair, Vec2 view_size, Theme theme) {
    Sketch sketch(difference_camera(pair, view_size), theme);
    draw_long_line(sketch, {1, 0}, 0, {Ink::muted, 1, 0.35});
    draw_long_line(sketch, {0, 1}, 0, {Ink::muted, 1, 0.35});
    const Convex deciding =
        minkowski_difference(sketch.edge_of(pair.core_a()), sketch.edge_of(pair.core_b()));
    if (pair.has_pieces()) {
        draw_difference_of_pieces(sketch, pair, deciding);
    } else {
        sketch.fill(deciding, Ink::accent, 0.1);
        sketch.polygon(deciding, edge_pen);
    }
    sketch.dot({}, Ink::text, 4.5);
    sketch.label("origin", Vec2{}, -pair.contact.normal * (intersects(pair.contact) ? 1.0 : -1.0));
    sketch.banner(worded("{violet:Minkowski difference  }{A} ⊖ {B}"), Ink::accent);
    return sketch;
}

void draw_way_out(Sketch& sketch, const Separation& found) {
    const Vec2 nearest = -found.distance * found.normal;
    if (found.distance < -tolerance::touch) {
        draw_penetration(sketch, {}, nearest, lower_side(found.normal));
    } else {
        draw_gap(sketch, nearest, {});
    }
}

} // namespace hitbox
