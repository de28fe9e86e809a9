// ImGui takes the first finger for a mouse. This adds what a mouse does with its wheel, and a game with keys.
#include "ui/panels.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace hitbox {
namespace {

/// A button on the canvas that stands for a key of a game.
struct TouchPad {
    ImGuiKey key;
    const char* label;
    Bounds area;
};

/// Each thumb has a bottom corner.
std::vector<TouchPad> touch_pads(const Sandbox& sandbox, const Bounds& view) {
    if (!is_touch_in_use() || !game_has_keys(sandbox)) {
        return {};
    }
    const double side = is_upright() ? 52 : 72;
    const double gap = side / 6;
    const auto at = [&](double left) {
        return Bounds{{left, view.max.y - gap - side}, {left + side, view.max.y - gap}};
    };
    std::vector<TouchPad> pads{{ImGuiKey_LeftArrow, "←", at(view.min.x + gap)},
                               {ImGuiKey_RightArrow, "→", at(view.min.x + 2 * gap + side)},
                               {ImGuiKey_UpArrow, "Jump", at(view.max.x - gap - side)},
                               {ImGuiKey_DownArrow, "↓", at(view.max.x - 2 * (gap + side))}};
    if (sandbox.scene().settings.gravity.y == 0) {
        pads[2].label = "↑";
    }
    return pads;
}

} // namespace

bool is_touch_in_use() { return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen; }

bool is_on_touch_pad(const Sandbox& sandbox, const Bounds& view, Vec2 place) {
    return std::ranges::any_of(touch_pads(sandbox, view),
                               [&](const TouchPad& pad) { return contains(pad.area, place); });
}

void show_touch_pads(Ui& ui, const Bounds& view) {
    for (const TouchPad& pad : touch_pads(ui.sandbox, view)) {
        const bool held = std::ranges::any_of(
            ui.fingers, [&](const Finger& finger) { return contains(pad.area, finger.at); });
        if (held) {
            ui.touched_keys.insert(pad.key);
        }
        ImDrawList& paint = *ImGui::GetWindowDrawList();
        paint.AddRectFilled(to_imgui(pad.area.min), to_imgui(pad.area.max),
                            ui.packed(held ? Ink::good : Ink::control, 0.7F), 12);
        paint.AddText(to_imgui(center(pad.area) - from_imgui(ImGui::CalcTextSize(pad.label)) / 2.0),
                      ui.packed(Ink::text), pad.label);
        ui.screen.places[std::string("pad/") + pad.label] = pad.area;
    }
}

bool pinch_to_zoom(Ui& ui, const Bounds& view) {
    const auto on_scene = [&](const Finger& finger) {
        return contains(view, finger.at) && !is_on_touch_pad(ui.sandbox, view, finger.at);
    };
    if (ui.fingers.size() != 2 || !std::ranges::all_of(ui.fingers, on_scene)) {
        return false;
    }
    // The first finger may have landed on a body. Whatever it has done alone is taken back.
    if (ui.sandbox.selection().grab) {
        ui.send(command::Release{});
        if (ui.sandbox.document().undo.merging) {
            ui.send(command::Undo{});
        }
    }
    const Finger& first = ui.fingers[0];
    const Finger& second = ui.fingers[1];
    const double before = glm::distance(first.before, second.before);
    const double now = glm::distance(first.at, second.at);
    if (before > 0 && now > 0 && (first.at != first.before || second.at != second.before)) {
        const Vec2 middle = (first.at + second.at) / 2.0;
        ui.send(command::Pan{(first.before + second.before) / 2.0 - middle});
        ui.send(command::Zoom{middle - view.min, now / before});
    }
    return true;
}

void scroll_by_touch() {
    constexpr float least_swipe = 12;
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const ImGuiID swipe = ImHashStr("swipe");
    if (context.ActiveId == swipe && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        ImGui::KeepAliveID(swipe); // Otherwise ImGui ends the swipe, a frame after the finger has gone.
        ImGui::SetScrollY(context.ActiveIdWindow, context.ActiveIdWindow->Scroll.y - context.IO.MouseDelta.y);
        return;
    }
    ImGuiWindow* under = context.HoveredWindow;
    if (!is_touch_in_use() || !ImGui::IsMouseDown(ImGuiMouseButton_Left) || under == nullptr) {
        return;
    }
    // A menu that fits has nothing to scroll, but a swipe must not choose the item on which it ends.
    const bool takes_swipes = under->ScrollbarY || (under->Flags & ImGuiWindowFlags_Popup) != 0;
    if (!takes_swipes || !under->InnerRect.Contains(context.IO.MouseClickedPos[0])) {
        return;
    }
    // A number is dragged sideways. A drag up or down takes the finger from whichever control it landed on.
    const ImVec2 dragged = ImGui::GetMouseDragDelta();
    if (std::abs(dragged.y) > least_swipe + 2 * std::abs(dragged.x)) {
        ImGui::SetActiveID(swipe, under);
    }
}

} // namespace hitbox
