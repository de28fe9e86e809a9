#include "explain/lab/response.hpp"

#include "draw/sketch.hpp"
#include "explain/marks.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

#include <ranges>

namespace hitbox {
namespace {

constexpr std::size_t most_shown_hits = 6;

std::string impulse_text(double impulse, Units units) { return number(impulse) + unit_names(units).momentum; }

Text inverse_mass_text(const RigidState& body, Ink ink) {
    return inked(ink, body.inverse_mass > 0 ? "1/" + number(1 / body.inverse_mass) : "0");
}

FormulaRow change_row(const Text& name, double before, double after, Ink ink, const char* unit) {
    return {name, inked(ink, number(before)) + " → " + inked(ink, number(after)) + unit};
}

/// "j = (1 + e) u / (1/mA + 1/mB) = 2 × 50 / (1/1 + 1/3) = 75 kg·px/s", with T added if the hit turns a body.
Text impulse_equation(const Impact& hit, std::optional<double> turning, Units units) {
    return "j = (1 + e) u / (" + in_a("1/mA") + " + " + in_b("1/mB") + (turning ? " + T)" : ")") +
           fmt::format(" = {} × {} / (", number(1 + hit.surface.restitution, 3), number(hit.closing_speed)) +
           inverse_mass_text(hit.a_before, Ink::a) + " + " + inverse_mass_text(hit.b_before, Ink::b) +
           (turning ? " + " + number(*turning, 4) : "") +
           ") = " + in_pink(impulse_text(hit.normal_impulse, units));
}

Section soft_section(const Impact& hit, Units units) {
    const Squeeze& squeeze = *hit.squeeze;
    const UnitNames names = unit_names(units);
    return {"The impulse",
            {{"Impulse j", in_pink(impulse_text(hit.normal_impulse, units))},
             {"Contact time Δt", number(squeeze.seconds(), 3) + " s"},
             {"Average force", "j / Δt = " + number(hit.normal_impulse / squeeze.seconds()) + names.force},
             {"Greatest force", number(squeeze.greatest_force) + names.force},
             {"Greatest squeeze", number(squeeze.greatest_depth) + names.length}},
            "The impulse is the area under the plot of force against time. The squeeze is greatest when the "
            "two move at the same velocity."};
}

Section impulse_section(const Impact& hit, Units units) {
    if (hit.kind == HitKind::soft) {
        return soft_section(hit, units);
    }
    if (hit.kind != HitKind::bounce) {
        return {"The impulse",
                {{"Impulse j", in_pink(impulse_text(glm::length(impulse_on_b(hit)), units))},
                 {"Push on " + in_a("A"), in_a(vector_text(-impulse_on_b(hit))) + unit_names(units).momentum},
                 {"Push on " + in_b("B"), in_b(vector_text(impulse_on_b(hit))) + unit_names(units).momentum}},
                hit.kind == HitKind::stick
                    ? "The bodies stick, so the equal and opposite pushes are just those that leave them "
                      "moving as one."
                    : "The burst gives equal and opposite pushes, just hard enough to add its energy."};
    }
    const double of_a = turning_term(hit.a_before, hit.point, hit.normal);
    const double of_b = turning_term(hit.b_before, hit.point, hit.normal);
    const bool turns = of_a + of_b > 1e-12 * (hit.a_before.inverse_mass + hit.b_before.inverse_mass);
    Section section{"The impulse",
                    {{"Normal n", in_violet(vector_text(hit.normal, 3))},
                     {"Closing speed u", number(hit.closing_speed) + unit_names(units).speed},
                     {"Elasticity e", number(hit.surface.restitution, 3)}},
                    "The bodies get equal and opposite pushes along the normal."};
    if (hit.normal_impulse == 0) {
        section.rows.push_back({"Impulse j", in_pink(impulse_text(0, units))});
        section.remark = in_a("A") + " and " + in_b("B") +
                         " meet in this step, but they are already moving apart, so there is no push.";
    } else if (hit.simultaneous) {
        section.rows.push_back({"Impulse j", in_pink(impulse_text(hit.normal_impulse, units))});
        section.remark =
            "Several contacts or joints pushed at the same instant, so their impulses were solved "
            "together. The formula for a single pair does not apply.";
    } else {
        if (turns) {
            section.remark = section.remark +
                             " This hit is off centre, so it also spins a body. T allows for that, and "
                             "is larger the farther the push passes from a centre of mass.";
            section.rows.push_back({"Turning term", "T = " + in_a(number(of_a, 4)) + " + " +
                                                        in_b(number(of_b, 4)) + " = " +
                                                        number(of_a + of_b, 4) + " kg⁻¹"});
        }
        section.rows.push_back(
            {"Impulse", impulse_equation(hit, turns ? std::optional(of_a + of_b) : std::nullopt, units)});
    }
    if (hit.friction_impulse != 0) {
        section.rows.push_back(
            {"Friction impulse", in_pink(impulse_text(std::abs(hit.friction_impulse), units))});
    }
    section.rows.push_back(
        {"Push on " + in_a("A"), in_a(vector_text(-impulse_on_b(hit))) + unit_names(units).momentum});
    section.rows.push_back(
        {"Push on " + in_b("B"), in_b(vector_text(impulse_on_b(hit))) + unit_names(units).momentum});
    return section;
}

Section symbols_section() {
    return {
        "What do the symbols mean?",
        {},
        "n is the normal: the direction in which the surfaces press on each other.\n"
        "u is the speed at which the bodies approach each other along n.\n"
        "e is the elasticity, or coefficient of restitution: 1 keeps all of that speed, and 0 keeps none.\n"
        "j is the impulse: the momentum that the hit passes from one body to the other.\n"
        "m is a body's mass, and I is its moment of inertia, or resistance to spinning.\n"
        "r goes from a body's centre of mass to the contact point.",
        true};
}

/// For a step with several hits: lists them, and gives the velocities that they leave A and B with.
Section whole_step_section(const InspectedHit& hit, std::span<const Appearance> appearances) {
    const auto name_of = [&](BodyId id) {
        if (id == hit.impact.pair.a || id == hit.impact.pair.b) {
            return id == hit.impact.pair.a ? in_a("A") : in_b("B");
        }
        return Text(is_wall(id) ? "a wall" : shortened(appearances[id].name, 14));
    };
    Section section{.heading = fmt::format("{} hits in one step", hit.of_step.size()),
                    .remark = "Each hit changes the velocities. The hit between " + in_a("A") + " and " +
                              in_b("B") + " is worked out below."};
    for (const Impact& each : hit.of_step | std::views::take(most_shown_hits)) {
        section.rows.push_back({name_of(each.pair.a) + " hits " + name_of(each.pair.b),
                                in_pink(impulse_text(glm::length(impulse_on_b(each)), hit.units))});
    }
    if (hit.of_step.size() > most_shown_hits) {
        section.rows.push_back({"Hits not listed", std::to_string(hit.of_step.size() - most_shown_hits)});
    }
    for (const BodyId id : {hit.impact.pair.a, hit.impact.pair.b}) {
        if (const RigidState after = leaving(hit, id); after.inverse_mass > 0) {
            section.rows.push_back(
                {name_of(id) + " leaves at", vector_text(after.velocity, 1) + unit_names(hit.units).speed});
        }
    }
    return section;
}

/// What a hit does to the kinetic energy. A moving platform may add some.
FormulaRow energy_lost(double before, double after, HitKind kind, Units units) {
    // A soft hit is worked out in steps, and keeps its energy only to about four figures.
    const double rounding = (kind == HitKind::soft ? 5e-4 : 1e-9) * before;
    const double change = std::abs(before - after);
    if (change <= std::max(rounding, written_as_zero)) {
        return {"Energy lost", change <= rounding ? "none" : "too little to show"};
    }
    const std::string share = before > 0 ? fmt::format(" ({}%)", number(100 * change / before, 1)) : "";
    return {after > before ? "Energy gained" : "Energy lost",
            number(change, 0) + unit_names(units).energy + share};
}

Section change_section(const Impact& hit, Units units) {
    Section section{.heading = "Before and after this hit"};
    const auto add = [&](const char* name, const RigidState& before, const RigidState& after, Ink ink) {
        if (before.inverse_mass == 0) {
            return;
        }
        section.rows.push_back({inked(ink, name) + " in x and y",
                                inked(ink, vector_text(before.velocity)) + " → " +
                                    inked(ink, vector_text(after.velocity)) + unit_names(units).speed});
        const Vec2 across = perpendicular(hit.normal);
        section.rows.push_back(
            change_row(inked(ink, name) + " along n", glm::dot(before.velocity, hit.normal),
                       glm::dot(after.velocity, hit.normal), ink, unit_names(units).speed));
        section.rows.push_back(change_row(inked(ink, name) + " across n", glm::dot(before.velocity, across),
                                          glm::dot(after.velocity, across), ink, unit_names(units).speed));
        if (std::abs(after.spin - before.spin) > 1e-9) {
            section.rows.push_back(change_row(inked(ink, name) + " spin", degrees(before.spin),
                                              degrees(after.spin), ink, "°/s"));
        }
    };
    add("A", hit.a_before, hit.a_after, Ink::a);
    add("B", hit.b_before, hit.b_after, Ink::b);
    section.rows.push_back(energy_lost(kinetic_energy(hit.a_before) + kinetic_energy(hit.b_before),
                                       kinetic_energy(hit.a_after) + kinetic_energy(hit.b_after), hit.kind,
                                       units));
    return section;
}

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
    label_beside(sketch,
                 inked(ink, (ink == Ink::a ? "A: " : "B: ") + number(glm::length(body.velocity), 1) +
                                unit_names(sketch.camera().units).speed),
                 drawn, tail + along + across);
}

/// Draws the pushes of one impact on whichever of its two bodies are A or B.
void draw_impulses(Sketch& sketch, const Impact& impact, BodyPair chosen, double scale,
                   const std::array<CloseUpBody, 2>& drawn) {
    const Vec2 on_b = impulse_on_b(impact);
    for (const auto& [id, impulse] : {std::pair{impact.pair.a, -on_b}, {impact.pair.b, on_b}}) {
        if ((id == chosen.a || id == chosen.b) && impulse != Vec2{}) {
            const Vec2 tip = impact.point + scale * impulse;
            sketch.arrow(impact.point, tip, {Ink::penetration, 3.5});
            label_beside(sketch,
                         in_pink(number(glm::length(impulse), 1) +
                                 unit_names(sketch.camera().units).momentum + " on ") +
                             (id == chosen.a ? in_a("A") : in_b("B")),
                         drawn.at(id == chosen.a ? 0 : 1), tip);
        }
    }
    sketch.dot(impact.point, Ink::text, 3.5);
}

/// A soft hit, or a solve of joints, leaves traces of velocity, which would be written out in all their
/// digits.
Impact without_rounding_errors(Impact impact) {
    const auto clear_below = [](Vec2& vector, double least) {
        vector *= Vec2(glm::greaterThan(glm::abs(vector), Vec2{least}));
    };
    for (RigidState* body : {&impact.a_before, &impact.b_before, &impact.a_after, &impact.b_after}) {
        clear_below(body->velocity, 1e-5 * std::abs(impact.closing_speed) * (impact.squeeze ? 1 : 1e-3));
    }
    clear_below(impact.normal, 1e-8);
    return impact;
}

bool involves(const Impact& impact, BodyId id) { return impact.pair.a == id || impact.pair.b == id; }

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

InspectedHit inspect_hit(const Impact& impact, std::span<const Impact> impacts, const World& world,
                         const Choice& choice) {
    const std::vector<Body>& bodies = world.bodies;
    // Bodies that are pressed against a wall hit again and again, ever more faintly. The first is shown.
    InspectedHit hit{.impact = seen_from_a(*std::ranges::find(impacts, impact.pair, &Impact::pair), choice),
                     .a = bodies[*choice.a].shape,
                     .b = bodies[*choice.b].shape,
                     .units = world.settings.units,
                     .pair_restitution = surface_of(world, impact.pair).restitution};
    for (const auto& [id, partner] : {std::pair{*choice.a, *choice.b}, {*choice.b, *choice.a}}) {
        for_joints_of(world, is_dynamic(bodies[id]) ? id : no_body, [&](const AttachedJoint& joint) {
            const BodyId other = joint.bodies[joint.bodies[0] == id ? 1 : 0];
            if (other != partner && !is_soft(joint.type)) {
                hit.held_by = joint.type;
                if (joint.type == JointType::pin && (is_wall(other) || bodies[other].is_static)) {
                    hit.pivot = ends_of(world, joint)[1];
                }
            }
        });
    }
    // What else hits a static floor makes no difference to this bounce.
    const auto changes = [&](const Impact& other, BodyId id) {
        return involves(other, id) && !bodies[id].is_static;
    };
    std::ranges::copy_if(impacts, std::back_inserter(hit.of_step), [&](const Impact& other) {
        return other.pair == impact.pair || changes(other, *choice.a) || changes(other, *choice.b);
    });
    if (hit.held_by || hit.impact.squeeze) {
        hit.impact = without_rounding_errors(hit.impact);
        std::ranges::transform(hit.of_step, hit.of_step.begin(), without_rounding_errors);
    }
    return hit;
}

InspectedHit inspect_wall_hit(const Impact& impact, const World& world) {
    return {.impact = impact,
            .a = world.bodies[impact.pair.a].shape,
            .of_step = {impact},
            .units = world.settings.units,
            .pair_restitution = impact.surface.restitution};
}

RigidState arriving(const InspectedHit& hit, BodyId id) {
    const Impact& first =
        *std::ranges::find_if(hit.of_step, [id](const Impact& each) { return involves(each, id); });
    return first.pair.a == id ? first.a_before : first.b_before;
}

RigidState leaving(const InspectedHit& hit, BodyId id) {
    const Impact& last = *std::find_if(hit.of_step.rbegin(), hit.of_step.rend(),
                                       [id](const Impact& each) { return involves(each, id); });
    return last.pair.a == id ? last.a_after : last.b_after;
}

Explanation explain_impact(const InspectedHit& hit, std::span<const Appearance> appearances) {
    Explanation explanation{impulse_section(hit.impact, hit.units), change_section(hit.impact, hit.units),
                            symbols_section()};
    if (hit.impact.kind == HitKind::bounce && hit.impact.surface.restitution == 0 &&
        hit.pair_restitution > 0) {
        explanation.front().remark =
            explanation.front().remark + " Here e is 0 and not " + number(hit.pair_restitution, 3) +
            ": a rebound that is tiny, or has no room, is left out so that bodies can come to rest.";
    }
    if (hit.of_step.size() > 1) {
        explanation.insert(explanation.begin(), whole_step_section(hit, appearances));
    }
    return explanation;
}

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
    const Vec2 to_fill = room / glm::max(size(area), 10 * grain_of(hit.units));
    const Camera camera{part_size, center(area), std::min(to_fill.x, to_fill.y), hit.units};

    const std::array before{arriving(hit, impact.pair.a), arriving(hit, impact.pair.b)};
    const std::array after{leaving(hit, impact.pair.a), leaving(hit, impact.pair.b)};
    const auto shown_hits = hit.of_step | std::views::take(most_shown_hits);
    double fastest = 0;
    for (const RigidState& body : {before[0], before[1], after[0], after[1]}) {
        fastest = std::max(fastest, glm::length(body.velocity));
    }
    double hardest = 0;
    for (const Impact& each : shown_hits) {
        hardest = std::max(hardest, glm::length(impulse_on_b(each)));
    }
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
