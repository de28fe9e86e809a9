#include "explain/motion_picture.hpp"

#include "explain/marks.hpp"
#include "explain/words.hpp"

namespace hitbox {

void draw_impact(Sketch& sketch, const Impact& impact, double age, bool labelled) {
    const double opacity = 1 - age * age;
    const double length = sketch.units(labelled ? 44 : 16);
    const Vec2 push = direction_of(impulse_on_b(impact), impact.normal) * length;
    if (labelled) {
        sketch.line(impact.point - 1.9 * length * impact.normal, impact.point + 1.9 * length * impact.normal,
                    {Ink::accent, 1.4, opacity, 5});
        sketch.label(in_violet("normal"), impact.point + 1.9 * length * impact.normal, impact.normal);
        sketch.callout(in_pink("impulse " + number(glm::length(impulse_on_b(impact)), 1) + " kg·px/s"),
                       impact.point, lower_side(impact.normal), Ink::penetration);
    }
    const Pen pen{Ink::penetration, labelled ? 3.2 : 1.8, opacity};
    sketch.arrow(impact.point, impact.point - push, pen);
    if (!is_wall(impact.pair.b)) {
        sketch.arrow(impact.point, impact.point + push, pen);
    }
}

void draw_trail(Sketch& sketch, std::span<const Vec2> points, Ink ink) {
    constexpr std::size_t shades = 6;
    for (std::size_t shade = 0; shade < shades && points.size() > 1; ++shade) {
        Stroke part{.pen = {ink, 1.5, 0.12 * static_cast<double>(shade + 1)}};
        const std::size_t last = points.size() - 1;
        for (std::size_t i = last * shade / shades; i <= last * (shade + 1) / shades; ++i) {
            part.points.push_back(to_view(sketch.camera(), points[i]));
        }
        if (part.points.size() > 1) {
            sketch.add(std::move(part));
        }
    }
}

void draw_center_of_mass(Sketch& sketch, Vec2 center) {
    sketch.ring(center, Ink::good, 7);
    for (const Vec2 arm : {Vec2{sketch.units(11), 0}, Vec2{0, sketch.units(11)}}) {
        sketch.line(center - arm, center + arm, {Ink::good, 1.5});
    }
    sketch.label(inked(Ink::good, "centre of mass"), around(center, Vec2{sketch.units(11)}), {0, 1});
}

} // namespace hitbox
