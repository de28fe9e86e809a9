#include "explain/response.hpp"

#include "explain/words.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

Text inverse_mass_text(const RigidState& body, Ink ink) {
    return inked(ink, body.inverse_mass > 0 ? "1/" + number(1 / body.inverse_mass) : "0");
}

Row change_row(const Text& name, double before, double after, Ink ink, const char* unit) {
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

} // namespace

Impact seen_from_a(Impact impact, const Choice& choice) {
    if (impact.pair.a != choice.a) {
        std::swap(impact.pair.a, impact.pair.b);
        std::swap(impact.a_before, impact.b_before);
        std::swap(impact.a_after, impact.b_after);
        std::swap(impact.a_angle, impact.b_angle);
        impact.normal = -impact.normal; // The impulses are measured along it, so they keep their signs.
    }
    return impact;
}

Working explain_impact(const Impact& impact) { return {impulse_section(impact), change_section(impact)}; }

} // namespace hitbox
