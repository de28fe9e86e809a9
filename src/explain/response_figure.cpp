#include "draw/sketch.hpp"
#include "explain/marks.hpp"
#include "explain/response.hpp"
#include "explain/words.hpp"

namespace hitbox {
namespace {

Collider at_the_hit(const Shape& shape, const RigidState& body, double angle) {
    return {shape, {body.center - rotate(rotation(angle), mass_spread(shape).center), angle}};
}

/// The velocity, and dashed, its parts along the normal and across it.
void draw_velocity(Sketch& sketch, const RigidState& body, Vec2 normal, double scale, Ink ink, double lift) {
    const Vec2 side = lift * perpendicular(normal);
    const Vec2 tail = body.center + sketch.units(5) * side; // So that two arrows on one line stay apart.
    const Vec2 along = glm::dot(body.velocity, normal) * normal * scale;
    const Vec2 across = body.velocity * scale - along;
    if (std::min(glm::length(along), glm::length(across)) > sketch.units(4)) {
        for (const Vec2 part : {along, across}) {
            sketch.arrow(tail, tail + part, {ink, 1.2, 0.85, 3});
            sketch.line(tail + part, tail + along + across, {ink, 1, 0.35});
        }
    }
    sketch.dot(tail, ink, 2.5);
    sketch.arrow(tail, tail + along + across, {ink, 2.8});
    sketch.label(inked(ink, number(glm::length(body.velocity), 1) + " px/s"), tail + (along + across) * 0.7,
                 side);
}

} // namespace

DrawList impact_figure(const Impact& impact, const Shape& a, const Shape& b, Vec2 view_size, Theme theme) {
    const Collider of_a = at_the_hit(a, impact.a_before, impact.a_angle);
    const Collider of_b = at_the_hit(b, impact.b_before, impact.b_angle);
    // A floor or a long wall would leave the hit too small to see, so only what moves is framed.
    Bounds area{impact.point, impact.point};
    area = impact.a_before.inverse_mass > 0 ? merged(area, of_a.bounds()) : area;
    area = impact.b_before.inverse_mass > 0 ? merged(area, of_b.bounds()) : area;
    const Vec2 part_size{view_size.x, view_size.y / 3};
    const double longest_arrow = std::min(74.0, 0.33 * part_size.y); // View units.
    Camera camera = framing(part_size - Vec2{100, 0}, area, 0.17 * part_size.y);
    camera.size = part_size;

    double fastest = 0;
    for (const RigidState* body : {&impact.a_before, &impact.b_before, &impact.a_after, &impact.b_after}) {
        fastest = std::max(fastest, glm::length(body->velocity));
    }
    const double scale = fastest > 0 ? longest_arrow / camera.zoom / fastest : 0;

    DrawList figure{view_size, theme};
    for (int part = 0; part < 3; ++part) {
        Sketch sketch(camera, theme);
        const Vec2 across = perpendicular(impact.normal);
        draw_long_line(sketch, across, glm::dot(impact.point, across), {Ink::accent, 1, 0.6, 5});
        sketch.shape(of_a, {Ink::a, 1.4, 0.75}, 0.08);
        sketch.shape(of_b, {Ink::b, 1.4, 0.75}, 0.08);
        if (part == 1) {
            const Vec2 push = direction_of(impulse_on_b(impact)) * sketch.units(longest_arrow * 0.8);
            const std::string size = number(glm::length(impulse_on_b(impact)), 1);
            sketch.arrow(impact.point, impact.point - push, {Ink::penetration, 3.5});
            sketch.arrow(impact.point, impact.point + push, {Ink::penetration, 3.5});
            sketch.dot(impact.point, Ink::text, 3.5);
            sketch.label(in_pink(size + " on ") + in_a("A"), impact.point - push, -direction_of(push));
            sketch.label(in_pink(size + " on ") + in_b("B"), impact.point + push, direction_of(push));
        } else {
            draw_velocity(sketch, part == 0 ? impact.a_before : impact.a_after, impact.normal, scale, Ink::a,
                          -1);
            draw_velocity(sketch, part == 0 ? impact.b_before : impact.b_after, impact.normal, scale, Ink::b,
                          1);
        }
        constexpr std::array titles{"Before", "Equal and opposite impulses, in kg·px/s", "After"};
        sketch.title(titles.at(part));
        sketch.add(Stroke{{{0, part_size.y}, part_size}, {Ink::control, 2}});
        inset(figure, std::move(sketch).finish(), {0, part * part_size.y});
    }
    return figure;
}

} // namespace hitbox
