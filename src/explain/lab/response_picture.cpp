// The close-up of one bounce: see `impact_figure`.
#include "explain/lab/response.hpp"
#include "explain/marks.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

#include <ranges>

namespace hitbox {
namespace {

Collider at_the_hit(const Shape& shape, const RigidState& body, double angle) {
    return {shape, {body.center - rotate(rotation(angle), mass_spread(shape).center), angle}};
}

/// A body of the close-up, and the side on which its labels go: left or right, away from the other body.
struct CloseUpBody {
    Bounds box;
    Vec2 side{};
    Ink ink = Ink::a;
};

/// Puts words beside a body, or beside the tip of its arrow if that reaches farther.
void label_beside(Sketch& sketch, const Text& words, const CloseUpBody& body, Vec2 tip) {
    const double y = std::clamp(tip.y, body.box.min.y, body.box.max.y);
    sketch.label(words, Bounds{{std::min(body.box.min.x, tip.x), y}, {std::max(body.box.max.x, tip.x), y}},
                 body.side);
}

/// Draws the velocity, and with dashes its parts along the normal and across the normal.
void draw_velocity(Sketch& sketch, Vec2 from, const RigidState& body, Vec2 normal, double scale,
                   const CloseUpBody& drawn) {
    if (body.inverse_mass == 0 && body.velocity == Vec2{}) {
        return;
    }
    const Ink ink = drawn.ink;
    const Vec2 side = (ink == Ink::a ? -1.0 : 1.0) * perpendicular(normal);
    const Vec2 tail = from + sketch.units(5) * side; // Two arrows on one line stay apart.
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
    const std::string speed = speed_text(glm::length(body.velocity), sketch.camera().units, 1);
    label_beside(sketch, inked(ink, (ink == Ink::a ? "A: " : "B: ") + speed), drawn, tail + along + across);
}

/// Draws the pushes of one impact on whichever of its two bodies are A or B.
void draw_impulses(Sketch& sketch, const Impact& impact, BodyPair chosen, double scale,
                   const std::array<CloseUpBody, 2>& drawn) {
    const Vec2 on_b = impulse_on_b(impact);
    for (const auto& [id, impulse] : {std::pair{impact.pair.a, -on_b}, {impact.pair.b, on_b}}) {
        if ((id == chosen.a || id == chosen.b) && impulse != Vec2{}) {
            const Vec2 tip = impact.point + scale * impulse;
            sketch.arrow(impact.point, tip, {Ink::penetration, 3.5});
            const Text amount =
                in_pink(momentum_text(glm::length(impulse), sketch.camera().units, 1) + " on ");
            label_beside(sketch, amount + (id == chosen.a ? in_a("A") : in_b("B")),
                         drawn.at(id == chosen.a ? 0 : 1), tip);
        }
    }
    sketch.dot(impact.point, Ink::text, 3.5);
}

} // namespace

DrawList impact_figure(const InspectedHit& hit, Vec2 view_size, Theme theme) {
    const Impact& impact = hit.impact;
    const Collider of_a = at_the_hit(hit.a, impact.a_before, impact.a_angle);
    const Collider of_b = at_the_hit(hit.b, impact.b_before, impact.b_angle);
    // A floor or a long wall would leave the hit too small to see, so only what moves is framed.
    const Bounds spot = around(impact.point, {});
    const double a_side = impact.normal.x < -1e-6 ? 1 : -1;
    const std::array<CloseUpBody, 2> drawn{
        {{impact.a_before.inverse_mass > 0 ? of_a.bounds() : spot, {a_side, 0}, Ink::a},
         {impact.b_before.inverse_mass > 0 ? of_b.bounds() : spot, {-a_side, 0}, Ink::b}}};
    const Bounds area = merged(drawn[0].box, drawn[1].box);
    const Vec2 part_size{view_size.x, view_size.y / 3};
    const double longest_arrow = std::min(74.0, 0.3 * part_size.y);         // View units.
    const Vec2 room = glm::max(part_size - Vec2{290, 64}, part_size / 4.0); // The rest is for the words.
    const Vec2 to_fill = room / glm::max(size(area), 10 * pixel_length_in(hit.units));
    const Camera camera{part_size, center(area), std::min(to_fill.x, to_fill.y), hit.units};

    const std::array before{arriving(hit, impact.pair.a), arriving(hit, impact.pair.b)};
    const std::array after{leaving(hit, impact.pair.a), leaving(hit, impact.pair.b)};
    const auto shown_hits = hit.of_step | std::views::take(most_shown_hits);
    const auto speed = [](const RigidState& body) { return glm::length(body.velocity); };
    const auto strength = [](const Impact& each) { return glm::length(impulse_on_b(each)); };
    const double fastest = std::max({speed(before[0]), speed(before[1]), speed(after[0]), speed(after[1])});
    const double hardest = std::ranges::max(shown_hits | std::views::transform(strength));
    const auto scale_for = [&](double longest) {
        return longest > 0 ? longest_arrow / camera.zoom / longest : 0;
    };
    const std::array<std::string, 3> titles{
        "Before", "Equal and opposite impulses",
        hit.of_step.size() > 1 ? fmt::format("After the {} hits of this step", hit.of_step.size()) : "After"};

    DrawList figure{view_size, theme};
    for (int part = 0; part < 3; ++part) {
        Sketch sketch(camera, theme);
        const Vec2 across = perpendicular(impact.normal);
        draw_long_line(sketch, across, glm::dot(impact.point, across), {Ink::accent, 1, 0.6, 5});
        sketch.shape(of_a, {Ink::a, 1.4, 0.75}, 0.08);
        sketch.shape(of_b, {Ink::b, 1.4, 0.75}, 0.08);
        sketch.keep_clear(drawn[0].box, 4);
        sketch.keep_clear(drawn[1].box, 4);
        if (part == 1) {
            for (const Impact& each : shown_hits) {
                draw_impulses(sketch, each, impact.pair, 0.8 * scale_for(hardest), drawn);
            }
        } else {
            const auto& [a, b] = part == 0 ? before : after;
            draw_velocity(sketch, impact.a_before.center, a, impact.normal, scale_for(fastest), drawn[0]);
            draw_velocity(sketch, impact.b_before.center, b, impact.normal, scale_for(fastest), drawn[1]);
        }
        sketch.title(titles.at(part));
        sketch.add(Stroke{{{0, part_size.y}, part_size}, {Ink::control, 2}});
        inset(figure, std::move(sketch).finish(), {0, part * part_size.y});
    }
    return figure;
}

} // namespace hitbox
