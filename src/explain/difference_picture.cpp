#include "explain/difference_picture.hpp"

#include "explain/difference_of_pieces.hpp"
#include "explain/marks.hpp"
#include "explain/words.hpp"
#include "geometry/outline.hpp"
#include "geometry/tolerances.hpp"

namespace hitbox {

Sketch sketch_difference(const ChosenPair& pair, Vec2 view_size, Theme theme) {
    Sketch sketch(framing(view_size, merged(bounds_of_difference(pair), {{}, {}}), 48), theme);

    draw_long_line(sketch, {1, 0}, 0, {Ink::muted, 1, 0.35});
    draw_long_line(sketch, {0, 1}, 0, {Ink::muted, 1, 0.35});
    if (pair.has_pieces()) {
        draw_difference_of_pieces(sketch, pair);
    } else {
        const std::vector<Vec2> difference =
            minkowski_difference(sketch.edge_of(pair.core_a()), sketch.edge_of(pair.core_b()));
        sketch.fill(difference, Ink::accent, 0.1);
        sketch.polygon(difference, {Ink::accent, 2.2});
    }
    sketch.dot({}, Ink::text, 4.5);
    sketch.label("origin", Vec2{}, -pair.contact.normal * (intersects(pair.contact) ? 1.0 : -1.0));
    sketch.banner(in_violet("Minkowski difference  ") + in_a("A") + " ⊖ " + in_b("B"), Ink::accent);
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
