// Adding a joint, the numbers of the selected one, and the choice of what A and B do when they meet.
#include "sandbox/lab/meeting.hpp"
#include "scene/limits.hpp"
#include "scene/names.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// A slider that spans four powers of ten around a round number near `usual`.
NumberField wide_field(const char* name, const char* unit, const char* tip, double usual, Interval allowed) {
    const double middle = std::pow(10.0, std::round(std::log10(usual)));
    return {name, unit, tip, middle / 100, middle * 100, allowed, true};
}

/// Shows the rows, and changes the joint as the user does.
void joint_rows(Ui& ui, Joint& joint, const Scene& scene) {
    const UnitNames names = ui.names();
    const auto position_of = [&](BodyId id) {
        return id == no_body ? Vec2{} : scene.bodies[id].body.motion.position;
    };
    const auto point_row = [&](const char* name, std::optional<Vec2>& point, Vec2 now) {
        const NumberField field{name, names.length, "Where it is as the scene starts. You can also drag it.",
                                0, 400 * ui.pixel_length()};
        if (const std::optional<Vec2> wanted = pair_row(ui, field, now)) {
            point = wanted;
        }
    };
    const Vec2 at = joint.at.value_or(position_of(joint.a));
    const Vec2 to = joint.to.value_or(position_of(joint.b));
    point_row(shares_a_point(joint.type) ? "Place" : "First end", joint.at, at);
    if (shares_a_point(joint.type)) {
        return;
    }
    point_row("Other end", joint.to, to);
    const char* tip = joint.type == JointType::rope ? "The farthest that the ends can be apart"
                                                    : "Its length when it neither pulls nor pushes";
    const NumberField field{
        "Length", names.length, tip, 0, 400 * ui.pixel_length(), up_to(limit::coordinate)};
    if (const auto length = slider_row(ui, field, joint.length.value_or(glm::distance(at, to)))) {
        joint.length = length;
    }
    if (joint.type == JointType::rope && joint.length.value_or(infinity) < 0.999 * glm::distance(at, to)) {
        paragraph(ui,
                  in_violet("The ends start farther apart than that, so the rope will jerk them together."));
    }
    if (joint.type == JointType::spring) {
        const double mass = scene.bodies[joint.a].body.mass;
        const NumberField stiffness = wide_field("Stiffness", names.stiffness,
                                                 "The spring constant k: the force for each unit of stretch",
                                                 40 * mass, up_to(limit::stiffness));
        joint.stiffness = slider_row(ui, stiffness, joint.stiffness).value_or(joint.stiffness);
        const char* slowing = "The force against each unit of the speed of stretching";
        const NumberField damping{"Damping", names.damping, slowing, 0, 10 * mass, up_to(limit::stiffness)};
        joint.damping = slider_row(ui, damping, joint.damping).value_or(joint.damping);
    }
}

void burst_rows(Ui& ui, Burst burst, double mass) {
    const double speed = 100 * ui.pixel_length();
    const NumberField field =
        wide_field("Energy", ui.names().energy, "The kinetic energy that the burst adds",
                   mass * speed * speed, up_to(limit::energy));
    if (const auto energy = slider_row(ui, field, burst.energy)) {
        ui.send(command::SetBurst{{burst.time, *energy}});
    }
    const NumberField when{"Time", " s", "When the burst goes off", 0, 5, up_to(limit::seconds)};
    if (const auto time = slider_row(ui, when, burst.time)) {
        ui.send(command::SetBurst{{*time, burst.energy}});
    }
}

} // namespace

void joint_add_items(Ui& ui) {
    for (const auto& [name, tool] :
         {std::pair{"A pin", Tool::pin}, {"A rope", Tool::rope}, {"A spring", Tool::spring}}) {
        // A pin or a rope could take a cart off its track.
        if (tool == Tool::spring || !ui.sandbox.scene().is_track) {
            menu_item(ui, name, command::UseTool{tool}, {.enabled = !ui.sandbox.scene().bodies.empty()});
        }
    }
}

void joint_panel(Ui& ui) {
    const Scene& scene = ui.sandbox.scene();
    const std::size_t index = *ui.sandbox.selection().joint;
    Joint joint = scene.joints[index];
    const std::string other = joint.b == no_body ? "a fixed point" : shortened(name_of(scene, joint.b), 16);
    paragraph(ui, fmt::format("This {} joins {} to {}.", joint_names.at(static_cast<std::size_t>(joint.type)),
                              shortened(name_of(scene, joint.a), 16), other));
    ImGui::PushID(static_cast<int>(index));
    joint_rows(ui, joint, scene);
    ImGui::PopID();
    if (joint != scene.joints[index]) {
        ui.send(command::SetJoint{joint});
    }
    const float half = share_of_line(2);
    button(ui, "Delete the joint", "Remove this joint from the scene (Delete)", command::DeleteSelected{},
           {.width = half});
    ImGui::SameLine();
    button(ui, "Done", "Go back to the bodies (Esc)", command::UseTool{Tool::move},
           {.width = half, .lit = true, .ink = Ink::accent});
}

void meeting_rows(Ui& ui) {
    // In the order of `HitKind`.
    constexpr std::array<Option, 4> kinds{{
        {"Bounce", "A sudden hit. The elasticity says how fast they part."},
        {"Soft", "A bumper squeezes like a spring, so the force takes a while, and can be plotted."},
        {"Stick", "They lock together, and move and turn as one body. Books call this perfectly inelastic."},
        {"Burst", "They start together and are thrown apart, as in an explosion or a recoil."},
    }};
    const Scene& scene = ui.sandbox.scene();
    const Choice& choice = ui.sandbox.selection().choice;
    const HitKind kind = hit_kind_of(scene, choice);
    if (ui.shows(Control::meeting)) {
        if (ImGui::GetIO().DisplaySize.y >= 700) { // A short window needs the line for the table.
            heading(ui, "When they meet");
        }
        if (const auto chosen = choice_row(ui, kinds, kind, Ink::a)) {
            ui.send(command::SetMeeting{*chosen});
            if (chosen == HitKind::soft && !ui.sandbox.view().controls) {
                ui.send(command::ShowPlot{Plot::force});
                ui.send(command::OpenDrawer{Drawer::plots});
            } else if (kind == HitKind::soft && std::ranges::count(ui.sandbox.inspector().plots, true) > 1) {
                ui.send(command::ShowPlot{Plot::force, false});
            }
        }
    }
    if (kind <= HitKind::soft && ui.shows(Control::restitution)) {
        if (const std::optional<double> wanted = pair_elasticity_row(ui)) {
            set_up(ui, command::SetElasticity{*wanted});
        }
    }
    if (kind == HitKind::soft && ui.shows(Control::meeting)) {
        const char* tip = "The bumper's spring constant k: its force for each unit of squeeze";
        const NumberField field =
            wide_field("Stiffness", ui.names().stiffness, tip, 1000 * reduced_mass(scene, choice),
                       {limit::least_stiffness, limit::stiffness});
        ui.send_if<command::SetStiffness>(slider_row(ui, field, stiffness_of(scene, choice)));
    } else if (kind == HitKind::burst && ui.shows(Control::meeting)) {
        burst_rows(ui, *find_burst(scene, choice)->burst, reduced_mass(scene, choice));
    }
}

} // namespace hitbox
