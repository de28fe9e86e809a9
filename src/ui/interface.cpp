//     +--------------------- toolbar ---------------------+
//     | scene |            canvas            |    body    |
//     | panel |------------------------------|------------|
//     |       |           time bar           |  explain   |
#include "ui/interface.hpp"

#include "explain/words.hpp"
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

void news(Ui& ui, const Bounds& view) {
    if (ui.sandbox.news_left <= 0) {
        return;
    }
    const std::string words = shortened(ui.sandbox.news, 80);
    const Vec2 half = from_imgui(ImGui::CalcTextSize(words.c_str())) / 2.0;
    const Bounds box = around({center(view).x, view.max.y - 44}, half + Vec2{12, 7});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(box.min), to_imgui(box.max), ImGui::GetColorU32(ui.color(Ink::accent)), 6);
    ImGui::SetCursorScreenPos(to_imgui(center(box) - half));
    text_line(ui, inked(Ink::canvas, words));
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
    const double time_bar_top = window.y - time_bar_height;
    const double drawer =
        sandbox.study.drawer == Drawer::none ? 0 : std::floor(std::clamp(0.3 * window.y, 0.0, 300.0));
    const Bounds view{{left, toolbar_height}, {right, time_bar_top - drawer}};
    constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

    panel("toolbar", {{}, {window.x, toolbar_height}}, ImGuiWindowFlags_NoScrollbar, [&] { toolbar(ui); });
    panel("scene", {{0, toolbar_height}, {left, window.y}}, 0, [&] { scene_panel(ui); });
    panel("body", {{right, toolbar_height}, window}, 0, [&] {
        body_panel(ui);
        rule();
        explain_panel(ui);
    });
    panel("drawer", {{left, view.max.y}, {right, time_bar_top}}, fixed,
          [&] { plots_drawer(ui, interface.plots); });
    panel("time", {{left, time_bar_top}, {right, window.y}}, fixed, [&] { time_bar(ui); });
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    panel("canvas", view, fixed | ImGuiWindowFlags_NoBackground, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10, 6}); // For its tooltips.
        canvas(ui);
        ImGui::PopStyleVar();
        news(ui, view);
        ImGui::GetWindowDrawList()->AddRect(to_imgui(view.min), to_imgui(view.max),
                                            ImGui::GetColorU32(ImGuiCol_Separator));
    });
    ImGui::PopStyleVar();
    notice(ui);
    if (!interface.files.is_open() && sandbox.notice.empty()) {
        read_keys(ui);
    }
    if (ui.wants_file) {
        interface.file_task = *ui.wants_file;
        interface.files.open(interface.file_task == FileTask::export_table
                                 ? FileRequest{"Export the run as a table", true, {".csv"}, "run.csv"}
                                 : FileRequest{"Export a figure", true, {".svg", ".png"}, "figure.svg"});
    }
    const std::optional<std::filesystem::path> file = interface.files.show(ui);

    for (const Command& command : ui.commands) {
        perform(sandbox, command);
    }
    return {view.min, ui.quit, file ? std::optional(Export{interface.file_task, *file}) : std::nullopt};
}

} // namespace hitbox
