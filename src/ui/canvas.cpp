// The canvas is painted under ImGui. This only turns the mouse into commands.
#include "sandbox/inspector.hpp"
#include "sandbox/tools/handles.hpp"
#include "ui/panels.hpp"

#include <cmath>

namespace hitbox {
namespace {

void show_cursor(Target::Kind kind, bool dragging) {
    const char* tip = nullptr;
    switch (kind) {
    case Target::Kind::background:
        ImGui::SetMouseCursor(dragging ? ImGuiMouseCursor_ResizeAll : ImGuiMouseCursor_Arrow);
        break;
    case Target::Kind::body:
    case Target::Kind::part:
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        break;
    case Target::Kind::axis:
    case Target::Kind::rotation:
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        tip = "Drag to turn it.";
        break;
    case Target::Kind::vertex:
    case Target::Kind::edge:
    case Target::Kind::fit:
    case Target::Kind::cell:
    case Target::Kind::side:
    case Target::Kind::frame:
    case Target::Kind::ruler:
    case Target::Kind::joint:
    case Target::Kind::joint_end:
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        break;
    case Target::Kind::resize:
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNWSE);
        tip = "Drag to resize the shape.";
        break;
    case Target::Kind::velocity:
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        tip = "Drag to set the velocity. Drag to the middle of the body to stop it.";
        break;
    }
    if (tip != nullptr && !dragging) {
        ImGui::SetTooltip("%s", tip);
    }
}

} // namespace

void canvas(Ui& ui) {
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const Vec2 area = glm::max(from_imgui(ImGui::GetContentRegionAvail()), Vec2{1});
    if (area != ui.sandbox.view().canvas) {
        ui.send(command::Resize{area});
    }
    ImGui::InvisibleButton("canvas", to_imgui(area),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    describe(ui, "Canvas", "");

    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 mouse = from_imgui(io.MousePos) - corner;
    const std::optional<Grab>& grab = ui.sandbox.selection().grab;
    const bool on_scene =
        ImGui::IsItemHovered() && mouse.x < ui.sandbox.camera().size.x; // The second view is excluded.
    const Bounds view{corner, corner + area};
    if (ImGui::IsItemActive() && pinch_to_zoom(ui, view)) {
        return;
    }
    if (ImGui::IsItemActivated() && ImGui::IsAnyMouseDown() &&
        !is_on_touch_pad(ui.sandbox, view, corner + mouse)) {
        ui.send(command::Press{mouse, !ImGui::IsMouseDown(ImGuiMouseButton_Left)});
    } else if (grab) {
        if (ImGui::IsMousePosValid() && from_imgui(io.MouseDelta) != Vec2{}) {
            ui.send(command::Drag{mouse});
        }
        if (!ImGui::IsItemActive()) {
            ui.send(command::Release{});
        }
        show_cursor(grab->target.kind, true);
    } else if (on_scene && (is_drawing(ui.sandbox) || ui.sandbox.selection().tool == Tool::paint)) {
        if (from_imgui(io.MouseDelta) != Vec2{}) {
            ui.send(command::Drag{mouse});
        }
    } else if (ImGui::IsItemHovered() && (on_scene || second_view(ui.sandbox) >= SecondView::fits)) {
        show_cursor(target_at(ui.sandbox, mouse).kind, false);
    }
    if (on_scene && io.MouseWheel != 0) {
        ui.send(command::Zoom{mouse, std::pow(1.15, io.MouseWheel)});
    }
}

} // namespace hitbox
