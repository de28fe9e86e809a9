#include "explain/response.hpp"

#include "draw/sketch.hpp"
#include "explain/marks.hpp"
#include "explain/words.hpp"
#include "physics/simulation.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

Text inverse_mass_text(const RigidState& body, Ink ink) {
    return inked(ink, body.inverse_mass > 0 ? "1/" + number(1 / body.inverse_mass) : "0");
}

FormulaRow change_row(const Text& name, double before, double after, Ink ink, const char* unit) {
    return {name, inked(ink, number(before)) + " → " + inked(ink, number(after)) + unit};
}

Section impulse_section(const Impact& hit) {
    const double turning =
        turning_term(hit.a_before, hit.point, hit.normal) + turning_term(hit.b_before, hit.point, hit.normal);
    const bool turns = turning > 1e-12 * (hit.a_before.inverse_mass + hit.b_before.inverse_mass);
    Section section{"Impulse",
                    {{"Normal n", in_violet(vector_text(hit.normal, 3))},
                     {"Closing speed u", number(hit.closing_speed) + " px/s"}}};
    const Text result = in_pink(number(hit.normal_impulse) + " kg·px/s");
    if (hit.simultaneous) {
        section.rows.push_back({"j", result});
        section.remark =
            "Other bodies pressed on these two in the same instant, so the impulses were found together.";
    } else {
        if (turns) {
            section.rows.push_back({"Turning T = Σ (r × n)²/I", number(turning, 4) + " /kg"});
        }
        section.rows.push_back(
            {"j = (1 + e) u / (" + in_a("1/mA") + " + " + in_b("1/mB") + (turns ? " + T)" : ")"),
             "e = " + number(hit.surface.restitution)});
        section.rows.push_back(
            {"",
             fmt::format("= {} × {} / (", number(1 + hit.surface.restitution), number(hit.closing_speed)) +
                 inverse_mass_text(hit.a_before, Ink::a) + " + " + inverse_mass_text(hit.b_before, Ink::b) +
                 (turns ? " + " + number(turning, 4) : "") + ")"});
        section.rows.push_back({"", "= " + result});
    }
    if (hit.friction_impulse != 0) {
        section.rows.push_back(
            {"Friction, at most μ j", in_pink(number(std::abs(hit.friction_impulse)) + " kg·px/s")});
    }
    section.rows.push_back({"On " + in_a("A"), in_a(vector_text(-impulse_on_b(hit))) + " kg·px/s"});
    section.rows.push_back({"On " + in_b("B"), in_b(vector_text(impulse_on_b(hit))) + " kg·px/s"});
    return section;
}

Section change_section(const Impact& hit) {
    Section section{.heading = "Before → after"};
    const auto add = [&](const char* name, const RigidState& before, const RigidState& after, Ink ink) {
        const Vec2 across = perpendicular(hit.normal);
        section.rows.push_back(change_row(inked(ink, name) + " along n",
                                          glm::dot(before.velocity, hit.normal),
                                          glm::dot(after.velocity, hit.normal), ink, " px/s"));
        section.rows.push_back(change_row(inked(ink, name) + " across n", glm::dot(before.velocity, across),
                                          glm::dot(after.velocity, across), ink, " px/s"));
        if (std::abs(after.spin - before.spin) > 1e-9) {
            section.rows.push_back(change_row(inked(ink, name) + " spin", degrees(before.spin),
                                              degrees(after.spin), ink, "°/s"));
        }
    };
    add("A", hit.a_before, hit.a_after, Ink::a);
    add("B", hit.b_before, hit.b_after, Ink::b);
    const double before = kinetic_energy(hit.a_before) + kinetic_energy(hit.b_before);
    const double lost = before - kinetic_energy(hit.a_after) - kinetic_energy(hit.b_after);
    section.rows.push_back({"Energy lost", lost <= 1e-12 * before
                                               ? "none"
                                               : fmt::format("{} kg·px²/s², {}%", number(lost, 0),
                                                             number(100 * lost / before, 1))});
    return section;
}

Collider at_the_hit(const Shape& shape, const RigidState& body, double angle) {
    return {shape, {body.center - rotate(rotation(angle), mass_spread(shape).center), angle}};
}

/// Draws the velocity, and with dashes its parts along the normal and across the normal.
void draw_velocity(Sketch& sketch, const RigidState& body, Vec2 normal, double scale, Ink ink, double lift) {
    const Vec2 side = lift * perpendicular(normal);
    const Vec2 tail = body.center + sketch.units(5) * side; // Two arrows on one line stay apart.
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

constexpr int most_steps_ahead = 900;
constexpr double budgets_to_spend = 0.2; ///< See `StepCost::share_of_budget`.

std::optional<Impact> first_impact(const World& two) {
    if (two.bodies[0].is_static && two.bodies[1].is_static) {
        return std::nullopt;
    }
    const Contact now =
        collide({two.bodies[0].shape, pose_of(two.bodies[0])}, {two.bodies[1].shape, pose_of(two.bodies[1])});
    if (intersects(now)) {
        if (const Impact hit = bounce(two, {0, 1}, now); hit.normal_impulse > 0) {
            return hit;
        }
    }
    Simulation trial(two);
    double spent = 0;
    for (int step = 0; step < most_steps_ahead && spent < budgets_to_spend; ++step) {
        const StepReport& report = trial.step();
        for (const Impact& hit : report.impacts) {
            if (!is_wall(hit.pair.b)) {
                return hit;
            }
        }
        spent += report.cost.share_of_budget;
    }
    return std::nullopt;
}

} // namespace

Impact seen_from_a(Impact impact, const Choice& choice) {
    if (impact.pair.a != choice.a) {
        std::swap(impact.pair.a, impact.pair.b);
        std::swap(impact.a_before, impact.b_before);
        std::swap(impact.a_after, impact.b_after);
        std::swap(impact.a_angle, impact.b_angle);
        impact.normal = -impact.normal; // The impulses follow the normal, so they keep their signs.
    }
    return impact;
}

Explanation explain_impact(const Impact& impact) { return {impulse_section(impact), change_section(impact)}; }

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

const std::optional<Impact>& BouncePreview::next_impact(const World& world, const Choice& choice) {
    World two = make_world(world.settings, {world.bodies[*choice.a], world.bodies[*choice.b]});
    two.settings.response = Response::bounce;
    two.steps = world.steps;
    if (two.steps != two_.steps || two.settings != two_.settings || two.bodies != two_.bodies) {
        impact_ = first_impact(two);
        two_ = std::move(two);
    }
    return impact_;
}

} // namespace hitbox
