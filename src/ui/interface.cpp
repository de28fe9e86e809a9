//     +--------------------- toolbar ---------------------+
//     | scene |            canvas            |    body    |
//     | panel |------------------------------|------------|
//     |       |           time bar           |  explain   |
#include "ui/interface.hpp"

#include "ui/panels.hpp"

namespace hitbox {
namespace {

constexpr double toolbar_height = 44;
constexpr double time_bar_height = 44;
constexpr double left_width = 250;
constexpr double right_width = 324;
constexpr double least_canvas_width = 300; // The side panels give way to keep this much.

template <class Contents>
void panel(const char* name, const Bounds& area, ImGuiWindowFlags flags, const Contents& contents) {
    if (size(area).x < 1 || size(area).y < 1) {
        return;
    }
    ImGui::SetNextWindowPos(to_imgui(area.min));
    ImGui::SetNextWindowSize(to_imgui(size(area)));
    if (ImGui::Begin(name, nullptr,
                     flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings |
                         ImGuiWindowFlags_NoBringToFrontOnFocus)) {
        contents();
    }
    ImGui::End();
}

void notice(Ui& ui) {
    if (!ui.sandbox.notice.empty() && !ImGui::IsPopupOpen("That did not work")) {
        ImGui::OpenPopup("That did not work");
    }
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(520.0F, window.x), 0});
    if (ImGui::BeginPopupModal("That did not work", nullptr,
                               ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
        paragraph(ui, ui.sandbox.notice);
        if (button(ui, "OK", "", {.width = 80, .lit = true}) || ImGui::IsKeyPressed(ImGuiKey_Escape) ||
            ui.sandbox.notice.empty()) {
            ui.send(command::Dismiss{});
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
}

} // namespace

InterfaceFrame run_interface(Sandbox& sandbox, Interface& interface, double elapsed_seconds) {
    if (!interface.files.is_open()) {
        perform(sandbox, command::Tick{elapsed_seconds});
    }
    interface.screen = {};
    Ui ui{sandbox, interface.screen};
    use_theme(sandbox.theme);

    const Vec2 window = from_imgui(ImGui::GetIO().DisplaySize);
    const double left = window.x >= left_width + right_width + least_canvas_width ? left_width : 0;
    const double right = window.x - (window.x >= right_width + least_canvas_width ? right_width : 0);
    const Bounds view{{left, toolbar_height}, {right, window.y - time_bar_height}};
    constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

    panel("toolbar", {{}, {window.x, toolbar_height}}, ImGuiWindowFlags_NoScrollbar, [&] { toolbar(ui); });
    panel("scene", {{0, toolbar_height}, {left, window.y}}, 0, [&] { scene_panel(ui); });
    panel("body", {{right, toolbar_height}, window}, 0, [&] {
        body_panel(ui);
        rule();
        explain_panel(ui);
    });
    panel("time", {{left, view.max.y}, {right, window.y}}, fixed, [&] { time_bar(ui); });
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    panel("canvas", view, fixed | ImGuiWindowFlags_NoBackground, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10, 6}); // For its tooltips.
        canvas(ui);
        ImGui::PopStyleVar();
        ImGui::GetWindowDrawList()->AddRect(to_imgui(view.min), to_imgui(view.max),
                                            ImGui::GetColorU32(ImGuiCol_Separator));
    });
    ImGui::PopStyleVar();
    notice(ui);
    if (!interface.files.is_open() && sandbox.notice.empty()) {
        read_keys(ui);
    }
    if (ui.wants_file) {
        interface.files.open({"Export a figure", true, {".svg", ".png"}, "figure.svg"});
    }
    const std::optional<std::filesystem::path> file = interface.files.show(ui);

    for (const Command& command : ui.commands) {
        perform(sandbox, command);
    }
    return {view.min, ui.quit, file};
}

} // namespace hitbox
