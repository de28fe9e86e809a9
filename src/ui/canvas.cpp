// The canvas is painted under ImGui. This only turns the mouse into commands.
#include "sandbox/tools/handles.hpp"
#include "ui/panels.hpp"

#include <cmath>

namespace hitbox {
namespace {

ImGuiMouseCursor cursor_for(Target::Kind kind, bool dragging) {
    switch (kind) {
    case Target::Kind::background:
        return dragging ? ImGuiMouseCursor_ResizeAll : ImGuiMouseCursor_Arrow;
    case Target::Kind::body:
    case Target::Kind::part:
        return ImGuiMouseCursor_ResizeAll;
    case Target::Kind::resize:
        return ImGuiMouseCursor_ResizeNWSE;
    default:
        return ImGuiMouseCursor_Hand;
    }
}

void show_hover(Target::Kind kind) {
    ImGui::SetMouseCursor(cursor_for(kind, false));
    if (kind == Target::Kind::axis || kind == Target::Kind::rotation) {
        ImGui::SetTooltip("Drag to turn it.");
    } else if (kind == Target::Kind::resize) {
        ImGui::SetTooltip("Drag to resize the shape.");
    } else if (kind == Target::Kind::velocity) {
        ImGui::SetTooltip("Drag to set the velocity. Drag to the middle of the body to stop it.");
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
        ImGui::SetMouseCursor(cursor_for(grab->target.kind, true));
    } else if (on_scene && (is_drawing(ui.sandbox) || ui.sandbox.selection().tool == Tool::paint)) {
        if (from_imgui(io.MouseDelta) != Vec2{}) {
            ui.send(command::Drag{mouse});
        }
    } else if (ImGui::IsItemHovered() && (on_scene || second_view(ui.sandbox) >= SecondView::fits)) {
        show_hover(target_at(ui.sandbox, mouse).kind);
    }
    if (on_scene && io.MouseWheel != 0) {
        ui.send(command::Zoom{mouse, std::pow(1.15, io.MouseWheel)});
    }
}

} // namespace hitbox
