#include "explain/words.hpp"
#include "geometry/shape.hpp"
#include "sandbox/inspector.hpp"
#include "scene/limits.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace hitbox {
namespace {

/// Two buttons that choose whether the panel edits A or B.
void pair_switch(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    const float width = share_of_line(2);
    for (const Ink ink : {Ink::a, Ink::b}) {
        const char* role = ink == Ink::a ? "A" : "B";
        if (const std::optional<BodyId> id =
                ink == Ink::a ? sandbox.selection().choice.a : sandbox.selection().choice.b) {
            const std::string label =
                fmt::format("{}  {}", role, shortened(sandbox.scene().bodies[*id].name, 13));
            if (button(ui, role,
                       fmt::format("Edit this body ({}). A and B are the last two bodies that you clicked.",
                                   role),
                       {width, id == sandbox.selection().selected, ink, label})) {
                ui.send(command::Select{*id});
            }
            ImGui::SameLine();
        }
    }
    ImGui::NewLine();
}

void shape_buttons(Ui& ui, ShapeType current, Ink ink) {
    constexpr std::array<Option, std::variant_size_v<Form>> shapes{{
        {"Point", "A single point (1)"},
        {"Points", "A few probes around the sprite: a hit when any one of them hits (2)"},
        {"Segment", "A line along the sprite (3)"},
        {"AABB", "An axis-aligned box: it stays level, and grows when the body turns (4)"},
        {"OBB", "An oriented box: it turns with the body (5)"},
        {"Circle", "The smallest circle around the sprite (6)"},
        {"Ellipse", "A true ellipse around the sprite (7)"},
        {"Capsule", "A segment grown by a radius (8)"},
        {"Polygon", "A convex polygon around the sprite (9)"},
        {"Mask", "The sprite's own solid pixels (0)"},
    }};
    constexpr std::size_t to_a_line = 5;
    ImGui::PushFont(nullptr, 15);
    for (std::size_t first = 0; first < shapes.size(); first += to_a_line) {
        const auto line = std::span(shapes).subspan(first, std::min(to_a_line, shapes.size() - first));
        if (const auto chosen = choice_row(ui, line, static_cast<std::size_t>(current) - first, ink)) {
            ui.send(command::SwitchShape{static_cast<ShapeType>(first + *chosen)});
        }
    }
    ImGui::PopFont();
}

void size_row(Ui& ui, Shape shape, double angle, Ink ink) {
    constexpr Interval sizes{0, limit::coordinate};
    const Vec2 sides = size(form_bounds(shape.form));
    std::optional<Vec2> wanted;
    if (const auto* circle = std::get_if<Circle>(&shape.form)) {
        if (const auto radius = slider_row(
                ui, {"Radius", " px", "The circle's radius", 0, 200, false, ink, sizes}, circle->radius)) {
            wanted = Vec2{2 * *radius};
        }
    } else if (type_of(shape) == ShapeType::segment && glm::length(sides) > 0) {
        if (const auto length = slider_row(
                ui, {"Length", " px", "From end to end", 1, 400, false, ink, sizes}, glm::length(sides))) {
            wanted = direction_of(sides) * *length;
        }
    } else if (const auto* capsule = std::get_if<Capsule>(&shape.form)) {
        const NumberField field{"Length, r", " px", "The distance between the caps' centres, and the radius",
                                0,           400,   false,
                                ink,         sizes};
        if (const auto both = pair_row(ui, field, {capsule->length, capsule->radius})) {
            wanted = Vec2{both->x + 2 * both->y, 2 * both->y};
        }
    } else {
        ImGui::BeginDisabled(type_of(shape) == ShapeType::point || type_of(shape) == ShapeType::mask);
        const bool grown = type_of(shape) == ShapeType::aabb && std::fmod(angle, 180) != 0;
        wanted = pair_row(ui,
                          {grown ? "Size at 0°" : "Size", " px",
                           "The shape's width and height, before it turns", 0, 400, false, ink, sizes},
                          sides);
        ImGui::EndDisabled();
    }
    if (wanted) {
        shape.form = resized(shape.form, *wanted);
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
    if (ui.shows(Control::position)) {
        send_if<command::SetPosition>(
            ui,
            pair_row(ui, {"Position", " px", "x points right and y down. The arrow keys nudge it.", 0, 400},
                     body.motion.position));
    }
    if (ui.shows(Control::size)) {
        size_row(ui, body.shape, body.motion.angle, ink);
    }
    if (ui.shows(Control::angle)) {
        const NumberField field{"Angle", "°", "Positive is clockwise", -180, 180, false, ink};
        send_if<command::SetAngle>(ui, slider_row(ui, field, std::remainder(body.motion.angle, 360)));
    }
    ImGui::BeginDisabled(body.is_static);
    if (ui.shows(Control::velocity)) {
        send_if<command::SetVelocity>(
            ui, pair_row(ui, {"Velocity", " px/s", "To the right, and downward", -200, 200},
                         body.motion.velocity));
    }
    if (ui.shows(Control::mass)) {
        const char* tip = "In a bounce or a push, the heavier body gives way less";
        const NumberField field{"Mass", " kg", tip, 0.1, 100, true, ink, {limit::least_mass, limit::mass}};
        send_if<command::SetMass>(ui, slider_row(ui, field, body.mass));
    }
    ImGui::EndDisabled();
    if (ui.shows(Control::restitution)) {
        const char* tip =
            "Bounciness: 1 keeps all the closing speed and 0 none. A pair uses its smaller one.";
        send_if<command::SetRestitution>(
            ui, slider_row(ui, {"Restitution", "", tip, 0, 1, false, ink, {0, 1}}, body.restitution));
    }
}

void more_menu(Ui& ui, const Body& body, const SceneBody& in_scene, Ink ink) {
    if (!begin_menu(ui, "More", "The name, spin, friction and the sprite's scale",
                    {.width = share_of_line(2), .label = "More ▾", .list_width = 330})) {
        return;
    }
    ImGui::Dummy({300, 1});
    if (std::string name = in_scene.name; text_field(ui, "Name", name, "")) {
        ui.send(command::Rename{name});
    }
    send_if<command::SetSpin>(
        ui,
        slider_row(ui, {"Spin", "°/s", "Positive is clockwise", -360, 360, false, ink}, body.motion.spin));
    const char* mixing = "A pair uses the geometric mean of its two";
    send_if<command::SetFriction>(
        ui, slider_row(ui, {"Friction", "", mixing, 0, 1, false, ink, {0, limit::friction}}, body.friction));
    if (in_scene.sprite) {
        const char* tip = "Sizes the sprite and its shape together";
        const NumberField field{"Scale", "×", tip, 0.05, 8, true, ink, {limit::least_scale, limit::scale}};
        send_if<command::SetScale>(ui, slider_row(ui, field, in_scene.scale));
    }
    ImGui::EndPopup();
}

void fits_button(Ui& ui, float width) {
    if (button(ui, "Fits", "Compare every shape on this sprite (K)",
               {width, second_view(ui.sandbox) == SecondView::fits, Ink::accent})) {
        toggle_fits(ui);
    }
}

void editor_row(Ui& ui, const Body& body, Ink ink) {
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::SetCursorPosY(start.y + 3);
    if (checkbox(ui, "Static", body.is_static, "A static body never moves, as if its mass were infinite")) {
        ui.send(command::SetStatic{!body.is_static});
    }
    ImGui::SetCursorPos({start.x + 70, start.y});
    ImGui::PushFont(nullptr, 15);
    fits_button(ui, 42);
    ImGui::SameLine();
    if (button(ui, "Edit points", "Drag, add and remove the shape's vertices or probes (V)",
               {42, ui.sandbox.selection().tool == Tool::points, Ink::accent, "Edit"})) {
        toggle_tool(ui, Tool::points);
    }
    ImGui::SameLine();
    more_menu(ui, body, ui.sandbox.scene().bodies[*ui.sandbox.selection().selected], ink);
    ImGui::SameLine();
    if (button(ui, "Delete", "Remove this body (Delete)", {.width = share_of_line(1)})) {
        ui.send(command::DeleteSelected{});
    }
    ImGui::PopFont();
}

} // namespace

void body_panel(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    if (!sandbox.selection().selected) {
        paragraph(ui, muted("The scene is empty. Use + Add, at the top."));
        return;
    }
    const Body& body = sandbox.snapshot().world.bodies[*sandbox.selection().selected];
    const Ink ink = ink_of(sandbox.selection().choice, *sandbox.selection().selected);
    pair_switch(ui);
    // A number half typed for one body must not land on the next.
    ImGui::PushID(static_cast<int>(*sandbox.selection().selected));
    if (ui.shows(Control::shape)) {
        shape_buttons(ui, type_of(body.shape), ink);
        ImGui::Spacing();
    }
    main_rows(ui, body, ink);
    if (ui.shows(Control::editor)) {
        editor_row(ui, body, ink);
    } else if (ui.shows(Control::fits)) {
        fits_button(ui, share_of_line(1));
    }
    ImGui::PopID();
}

} // namespace hitbox
