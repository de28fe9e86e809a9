#include "explain/measuring.hpp"

#include "explain/marks.hpp"
#include "explain/words.hpp"

#include <cmath>

namespace hitbox {
namespace {

double grid_spacing(const Camera& camera) { return round_number_above(44 / camera.zoom); }

/// Writes small words whose left end is at a point of the view, and keeps labels off them.
void write_small(Sketch& sketch, const std::string& words, Vec2 at) {
    sketch.add(TextLine{muted(words), at, least_font, true});
    const Vec2 half{text_width(words, least_font) / 2 + 4, 9};
    sketch.keep_clear(around(to_scene(sketch.camera(), at + Vec2{half.x, 0}), half / sketch.camera().zoom),
                      9);
}

/// Numbers one grid line. `axis` is 0 for a line of one x, and 1 for a line of one y.
void number_line(Sketch& sketch, int axis, double coordinate) {
    const Camera& camera = sketch.camera();
    const double seen = to_view(camera, Vec2{coordinate})[axis];
    const std::string words = number(coordinate, 6);
    // The ends are left for the axes' names.
    if (axis == 0 && seen > 40 && seen < camera.size.x - 60) {
        write_small(sketch, words, {seen - text_width(words, least_font) / 2, camera.size.y - 10});
    } else if (axis == 1 && seen > 30 && seen < camera.size.y - 26) {
        write_small(sketch, words, {5, seen});
    }
}

} // namespace

void draw_grid(Sketch& sketch, bool with_lines, bool numbered) {
    const Camera& camera = sketch.camera();
    const Bounds view = visible(camera);
    const double spacing = grid_spacing(camera);
    for (int axis = 0; axis < 2; ++axis) {
        const double first = std::ceil(view.min[axis] / spacing);
        for (int i = 0; i <= static_cast<int>(size(view)[axis] / spacing); ++i) {
            const double coordinate = (first + i) * spacing;
            Vec2 from{};
            Vec2 to = camera.size;
            // A line on the middle of a pixel is crisp.
            from[axis] = to[axis] = std::floor(to_view(camera, Vec2{coordinate})[axis]) + 0.5;
            if (numbered && coordinate == 0) {
                sketch.add(Stroke{{from, to}, {Ink::muted, 1, 0.55}});
            } else if (with_lines) {
                sketch.add(Stroke{{from, to}, {Ink::grid, 1}});
            }
            if (numbered) {
                number_line(sketch, axis, coordinate);
            }
        }
    }
    if (numbered) {
        const std::string unit = std::string(" in") + unit_names(camera.units).length;
        write_small(sketch, "x" + unit, camera.size - Vec2{44, 10});
        write_small(sketch, "y" + unit, {5, 12});
    } else if (camera.size.x >= 360) { // A narrower view has no corner to spare.
        write_small(sketch, "grid squares are " + length_text(spacing, camera.units),
                    {10, camera.size.y - 14});
    }
}

Ruler new_ruler(const Camera& camera) {
    const double spacing = grid_spacing(camera);
    const Vec2 middle = glm::round(to_scene(camera, camera.size * Vec2{0.5, 0.22}) / spacing) * spacing;
    return {middle - Vec2{spacing, 0}, middle + Vec2{spacing, 0}};
}

void draw_ruler(Sketch& sketch, const Ruler& ruler) {
    const auto [from, to] = ruler;
    const Units units = sketch.camera().units;
    const Vec2 way = direction_of(to - from);
    const double length = glm::distance(from, to);
    const double spacing = round_number_above(std::max(sketch.units(9), length / 200));
    sketch.line(from, to, {Ink::accent, 2});
    for (int i = 1; i * spacing < length; ++i) {
        const Vec2 tick = from + i * spacing * way;
        sketch.line(tick, tick + sketch.units(i % 5 == 0 ? 9 : 5) * perpendicular(way), {Ink::accent, 1});
    }
    sketch.keep_clear(from, to);
    sketch.ring(from, Ink::accent, 6);
    sketch.ring(to, Ink::accent, 6);
    const bool slants = from.x != to.x && from.y != to.y;
    sketch.callout(in_violet(length_text(length, units)) +
                       muted(slants ? "  " + length_text(to - from, units) : ""),
                   (from + to) / 2.0, -perpendicular(way), Ink::accent);
}

} // namespace hitbox
