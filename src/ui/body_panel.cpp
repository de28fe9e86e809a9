#include "explain/words.hpp"
#include "geometry/resize.hpp"
#include "scene/limits.hpp"
#include "ui/fields.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace hitbox {
namespace {

/// Two buttons: which of A and B the panel edits.
void pair_switch(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    const float width = share_of_line(2);
    for (const Ink ink : {Ink::a, Ink::b}) {
        const char* role = ink == Ink::a ? "A" : "B";
        if (const std::optional<BodyId> id = ink == Ink::a ? sandbox.choice.a : sandbox.choice.b) {
            const std::string label =
                fmt::format("{}  {}", role, shortened(sandbox.scene.bodies[*id].name, 13));
            if (button(ui, role,
                       fmt::format("Edit this body ({}). A and B are the last two bodies that you clicked.",
                                   role),
                       {width, id == sandbox.selected, ink, label})) {
                ui.send(command::Select{*id});
            }
            ImGui::SameLine();
        }
    }
    ImGui::NewLine();
}

void shape_buttons(Ui& ui, ShapeType current, Ink ink) {
    constexpr std::array tips{"A single point",
                              "A few probes: a hit when any one of them hits",
                              "A line with two ends",
                              "An axis-aligned box: it stays level, and grows when the body turns",
                              "An oriented box: it turns with the body",
                              "A circle",
                              "A true ellipse",
                              "A segment grown by a radius",
                              "A convex polygon"};
    ImGui::PushFont(nullptr, 15);
    float width = 0;
    for (int i = 0; i < static_cast<int>(tips.size()); ++i) {
        // Five on the first line and four on the second.
        if (i % 5 == 0) {
            width = share_of_line(i == 0 ? 5 : 4);
        } else {
            ImGui::SameLine();
        }
        const auto type = static_cast<ShapeType>(i);
        const float nudge = i >= 5 ? 0 : (type == ShapeType::segment ? 16.0F : -4.0F);
        if (button(ui, title_of(type), fmt::format("{}, fitted to the sprite ({})", tips.at(i), i + 1),
                   {width + nudge, type == current, ink})) {
            ui.send(command::SwitchShape{type});
        }
    }
    ImGui::PopFont();
}

void size_row(Ui& ui, Shape shape, Ink ink) {
    const Vec2 sides = size(form_bounds(shape.form));
    std::optional<Vec2> wanted;
    if (const auto* circle = std::get_if<Circle>(&shape.form)) {
        if (const auto radius = slider_row(ui, {"Radius", " px", "The circle's radius", 0, 200, false, ink},
                                           circle->radius)) {
            wanted = Vec2{2 * *radius};
        }
    } else if (type_of(shape) == ShapeType::segment && glm::length(sides) > 0) {
        if (const auto length = slider_row(ui, {"Length", " px", "From end to end", 1, 400, false, ink},
                                           glm::length(sides))) {
            wanted = direction_of(sides) * *length;
        }
    } else {
        ImGui::BeginDisabled(type_of(shape) == ShapeType::point);
        wanted =
            pair_row(ui, {"Size", " px", "The shape's width and height, before it turns", 0, 400}, sides);
        ImGui::EndDisabled();
    }
    if (wanted) {
        shape.form = resized(shape.form, glm::clamp(*wanted, 0.0, limit::coordinate));
        ui.send(command::SetShape{std::move(shape)});
    }
}

/// Sends a command made from the row's new value, if it has one.
template <class Set, class Value>
void send_if(Ui& ui, const std::optional<Value>& value) {
    if (value) {
        ui.send(Set{*value});
    }
}

void main_rows(Ui& ui, const Body& body, Ink ink) {
    size_row(ui, body.shape, ink);
    send_if<command::SetAngle>(ui,
                               slider_row(ui, {"Angle", "°", "Positive is clockwise", -180, 180, false, ink},
                                          std::remainder(body.motion.angle, 360)));
    ImGui::BeginDisabled(body.is_static);
    send_if<command::SetVelocity>(
        ui,
        pair_row(ui, {"Velocity", " px/s", "To the right, and downward", -200, 200}, body.motion.velocity));
    send_if<command::SetMass>(
        ui, slider_row(ui,
                       {"Mass", " kg", "In a bounce or a push, the heavier body gives way less", 0.1, 100,
                        true, ink},
                       body.mass));
    ImGui::EndDisabled();
    send_if<command::SetRestitution>(
        ui, slider_row(ui,
                       {"Restitution", "",
                        "Bounciness: 1 keeps all the closing speed and 0 none. A pair uses its smaller one.",
                        0, 1, false, ink},
                       body.restitution));
}

void more_menu(Ui& ui, const Body& body, const SceneBody& in_scene, Ink ink) {
    if (!begin_menu(ui, "More", "Position, spin, friction and the sprite's scale",
                    {.width = 76, .label = "More ▾", .list_width = 330})) {
        return;
    }
    ImGui::Dummy({300, 1});
    send_if<command::SetPosition>(
        ui, pair_row(ui, {"Position", " px", "x points right and y down", 0, 400}, body.motion.position));
    send_if<command::SetSpin>(
        ui,
        slider_row(ui, {"Spin", "°/s", "Positive is clockwise", -360, 360, false, ink}, body.motion.spin));
    send_if<command::SetFriction>(
        ui, slider_row(ui, {"Friction", "", "A pair uses the geometric mean of its two", 0, 1, false, ink},
                       body.friction));
    if (in_scene.sprite) {
        send_if<command::SetScale>(
            ui, slider_row(ui, {"Scale", "×", "Sizes the sprite and its shape together", 0.25, 8, true, ink},
                           in_scene.scale));
    }
    ImGui::EndPopup();
}

} // namespace

void body_panel(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    if (!sandbox.selected) {
        paragraph(ui, muted("The scene is empty. Use + Add, at the top."));
        return;
    }
    const Body& body = sandbox.moment.world.bodies[*sandbox.selected];
    const Ink ink = ink_of(sandbox.choice, *sandbox.selected);
    pair_switch(ui);
    // A number half typed for one body must not land on the next.
    ImGui::PushID(static_cast<int>(*sandbox.selected));
    shape_buttons(ui, type_of(body.shape), ink);
    ImGui::Spacing();
    main_rows(ui, body, ink);

    const float top = ImGui::GetCursorPosY();
    const float buttons_at = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - 2 * 76 - 5;
    ImGui::SetCursorPosY(top + 3);
    if (checkbox(ui, "Static", body.is_static, "A static body never moves, as if its mass were infinite")) {
        ui.send(command::SetStatic{!body.is_static});
    }
    ImGui::SetCursorPos({buttons_at, top});
    more_menu(ui, body, sandbox.scene.bodies[*sandbox.selected], ink);
    ImGui::SameLine();
    if (button(ui, "Delete", "Remove this body (Delete)", {.width = 76})) {
        ui.send(command::DeleteSelected{});
    }
    ImGui::PopID();
}

} // namespace hitbox
