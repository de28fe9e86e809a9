#include "explain/lab/response.hpp"

#include "explain/words.hpp"

#include <fmt/format.h>

#include <ranges>

namespace hitbox {
namespace {

FormulaRow impulse_row(const Text& name, double impulse, Units units) {
    return {name, in_pink(momentum_text(impulse, units))};
}

/// "j = (1 + e) u / (1/mA + 1/mB) = 2 × 50 / (1/1 + 1/3) = 75 kg·px/s", with T added if the hit turns a body.
Text impulse_equation(const Impact& hit, std::optional<double> turning, Units units) {
    const auto one_over_mass = [](const RigidState& body) {
        return body.inverse_mass > 0 ? "1/" + number(1 / body.inverse_mass) : "0";
    };
    return "j = (1 + e) u / (" + in_a("1/mA") + " + " + in_b("1/mB") + (turning ? " + T)" : ")") +
           fmt::format(" = {} × {} / (", number(1 + hit.surface.restitution, 3), number(hit.closing_speed)) +
           in_a(one_over_mass(hit.a_before)) + " + " + in_b(one_over_mass(hit.b_before)) +
           (turning ? " + " + number(*turning, 4) : "") +
           ") = " + in_pink(momentum_text(hit.normal_impulse, units));
}

Section bounce_section(const Impact& hit, Units units) {
    Section section{"The impulse",
                    {{"Normal n", in_violet(vector_text(hit.normal, 3))},
                     {"Closing speed u", speed_text(hit.closing_speed, units)},
                     {"Elasticity e", number(hit.surface.restitution, 3)}}};
    const double of_a = turning_term(hit.a_before, hit.point, hit.normal);
    const double of_b = turning_term(hit.b_before, hit.point, hit.normal);
    if (hit.normal_impulse == 0 || hit.simultaneous) {
        section.rows.push_back(impulse_row("Impulse j", hit.normal_impulse, units));
        section.remark = hit.normal_impulse == 0
                             ? worded("{A} and {B} meet in this step, but they are already moving apart, so "
                                      "there is no push.")
                             : "Several contacts or joints pushed at the same instant, so their impulses "
                               "were solved together. The formula for a single pair does not apply.";
    } else if (of_a + of_b > 1e-12 * (hit.a_before.inverse_mass + hit.b_before.inverse_mass)) {
        section.rows.push_back({"Turning term", "T = " + in_a(number(of_a, 4)) + " + " +
                                                    in_b(number(of_b, 4)) + " = " + number(of_a + of_b, 4) +
                                                    " kg⁻¹"});
        section.rows.push_back({"Impulse", impulse_equation(hit, of_a + of_b, units)});
        section.remark = "The bodies get equal and opposite pushes along the normal. This hit is off centre, "
                         "so it also spins a body. T allows for that, and is larger the farther the push "
                         "passes from a centre of mass.";
    } else {
        section.rows.push_back({"Impulse", impulse_equation(hit, std::nullopt, units)});
        section.remark = "The bodies get equal and opposite pushes along the normal.";
    }
    if (hit.friction_impulse != 0) {
        section.rows.push_back(impulse_row("Friction impulse", std::abs(hit.friction_impulse), units));
    }
    return section;
}

Section impulse_section(const Impact& hit, Units units) {
    const UnitNames names = unit_names(units);
    if (hit.kind == HitKind::soft) {
        const Squeeze& squeeze = *hit.squeeze;
        return {
            "The impulse",
            {impulse_row("Impulse j", hit.normal_impulse, units),
             {"Contact time Δt", number(squeeze.seconds(), 3) + " s"},
             {"Average force", "j / Δt = " + number(hit.normal_impulse / squeeze.seconds()) + names.force},
             {"Greatest force", number(squeeze.greatest_force) + names.force},
             {"Greatest squeeze", length_text(squeeze.greatest_depth, units)}},
            "The impulse is the area under the plot of force against time. The squeeze is greatest when the "
            "two move at the same velocity."};
    }
    const Vec2 on_b = impulse_on_b(hit);
    Section section{"The impulse", {impulse_row("Impulse j", glm::length(on_b), units)}};
    if (hit.kind == HitKind::stick) {
        section.remark = "The bodies stick, so the equal and opposite pushes are just those that leave them "
                         "moving as one.";
    } else if (hit.kind == HitKind::burst) {
        section.remark = "The burst gives equal and opposite pushes, just hard enough to add its energy.";
    } else {
        section = bounce_section(hit, units);
    }
    section.rows.push_back({worded("Push on {A}"), in_a(vector_text(-on_b)) + names.momentum});
    section.rows.push_back({worded("Push on {B}"), in_b(vector_text(on_b)) + names.momentum});
    return section;
}

constexpr const char* meanings_of_symbols =
    "n is the normal: the direction in which the surfaces press on each other.\n"
    "u is the speed at which the bodies approach each other along n.\n"
    "e is the elasticity, or coefficient of restitution: 1 keeps all of that speed, and 0 keeps none.\n"
    "j is the impulse: the momentum that the hit passes from one body to the other.\n"
    "m is a body's mass, and I is its moment of inertia, or resistance to spinning.\n"
    "r goes from a body's centre of mass to the contact point.";

/// For a step with several hits: lists them, and gives the velocities that they leave A and B with.
Section whole_step_section(const InspectedHit& hit, std::span<const Appearance> appearances) {
    const auto name_of = [&](BodyId id) {
        if (id == hit.impact.pair.a || id == hit.impact.pair.b) {
            return id == hit.impact.pair.a ? in_a("A") : in_b("B");
        }
        return Text(is_wall(id) ? "a wall" : shortened(appearances[id].name, 14));
    };
    Section section{.heading = fmt::format("{} hits in one step", hit.of_step.size()),
                    .remark = worded(
                        "Each hit changes the velocities. The hit between {A} and {B} is worked out below.")};
    for (const Impact& each : hit.of_step | std::views::take(most_shown_hits)) {
        const Text who = name_of(each.pair.a) + " hits " + name_of(each.pair.b);
        section.rows.push_back(impulse_row(who, glm::length(impulse_on_b(each)), hit.units));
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
    const double rounding = energy_tolerance(kind) * before;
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
    const char* speed = unit_names(units).speed;
    const auto add = [&](const char* name, const RigidState& before, const RigidState& after, Ink ink) {
        if (before.inverse_mass == 0) {
            return;
        }
        const auto add_row = [&](const char* what, const std::string& from, const std::string& to,
                                 const char* unit) {
            section.rows.push_back(
                {inked(ink, name) + what, inked(ink, from) + " → " + inked(ink, to) + unit});
        };
        add_row(" in x and y", vector_text(before.velocity), vector_text(after.velocity), speed);
        for (const auto& [what, way] :
             {std::pair{" along n", hit.normal}, {" across n", perpendicular(hit.normal)}}) {
            add_row(what, number(glm::dot(before.velocity, way)), number(glm::dot(after.velocity, way)),
                    speed);
        }
        if (std::abs(after.spin - before.spin) > 1e-9) {
            add_row(" spin", number(degrees(before.spin)), number(degrees(after.spin)), "°/s");
        }
    };
    add("A", hit.a_before, hit.a_after, Ink::a);
    add("B", hit.b_before, hit.b_after, Ink::b);
    section.rows.push_back(energy_lost(kinetic_energy(hit.a_before) + kinetic_energy(hit.b_before),
                                       kinetic_energy(hit.a_after) + kinetic_energy(hit.b_after), hit.kind,
                                       units));
    return section;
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
                            aside("What do the symbols mean?", {.remark = meanings_of_symbols})};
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

} // namespace hitbox
