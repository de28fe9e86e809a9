// The keyboard. One table serves both the keys and the list of them under Help.
#include "explain/words.hpp"
#include "sandbox/studied.hpp"
#include "ui/panels.hpp"

#include <array>
#include <cmath>

namespace hitbox {
namespace {

struct Binding {
    ImGuiKeyChord chord;
    const char* keys; ///< As Help shows them; null for a second key that does the same.
    const char* meaning;
    void (*act)(Ui& ui);
    bool repeats = false;
};

void zoom_in(Ui& ui) { ui.send(command::Zoom{ui.sandbox.camera.size / 2.0, 1.25}); }
void zoom_out(Ui& ui) { ui.send(command::Zoom{ui.sandbox.camera.size / 2.0, 0.8}); }

void select_if_any(Ui& ui, std::optional<BodyId> id) {
    if (id) {
        ui.send(command::Select{*id});
    }
}

void next_scene(Ui& ui) {
    const std::vector<BuiltInScene>& scenes = ui.sandbox.built_in;
    const auto current = std::ranges::find(scenes, ui.sandbox.scene.title, &BuiltInScene::title);
    ui.send(command::Open{(scenes.end() - current > 1 ? *(current + 1) : scenes.front()).path});
}

void next_response(Ui& ui) {
    ui.send(command::SetResponse{
        static_cast<Response>((static_cast<int>(ui.sandbox.moment.world.settings.response) + 1) % 4)});
}

void turn_page(Ui& ui, int by) {
    if (const std::optional<OpenStep> open = open_step(ui.sandbox)) {
        ui.send(command::GoToStep{static_cast<std::size_t>(std::max(static_cast<int>(open->index) + by, 0))});
    }
}

void next_tab(Ui& ui) {
    ui.send(command::ShowTab{static_cast<Tab>((static_cast<int>(ui.sandbox.study.tab) + 1) % 4)});
}

constexpr auto bindings = std::to_array<Binding>({
    {ImGuiKey_Space, "Space", "Play or pause", [](Ui& ui) { ui.send(command::Play{!ui.sandbox.playing}); }},
    {ImGuiKey_S, "S", "One step", [](Ui& ui) { ui.send(command::Step{}); }, true},
    {ImGuiKey_Z, "Z", "One step back",
     [](Ui& ui) {
         ui.send(command::Seek{ui.sandbox.playback.world().steps -
                               (ui.sandbox.playback.is_between_steps() ? 0 : 1)});
     },
     true},
    {ImGuiKey_Comma, "Comma, Period", "Previous or next hit",
     [](Ui& ui) { ui.send(command::GoToHit{false}); }, true},
    {ImGuiKey_Period, nullptr, "", [](Ui& ui) { ui.send(command::GoToHit{}); }, true},
    {ImGuiKey_P, "P", "Plots", [](Ui& ui) { toggle_drawer(ui, Drawer::plots); }},
    {ImGuiKey_R, "R", "Restart", [](Ui& ui) { ui.send(command::Restart{}); }},
    {ImGuiKey_LeftBracket, "[", "Slower",
     [](Ui& ui) { ui.send(command::SetSpeed{std::max(ui.sandbox.speed / 2, 0.02)}); }},
    {ImGuiKey_RightBracket, "]", "Faster",
     [](Ui& ui) {
         ui.send(command::SetSpeed{std::min(std::exp2(std::floor(std::log2(ui.sandbox.speed)) + 1), 4.0)});
     }},
    {ImGuiKey_H, "H", "Hold at each hit, or not",
     [](Ui& ui) { ui.send(command::HoldHits{!ui.sandbox.hold_hits}); }},
    {ImGuiKey_C, "C", "Next response to contact", next_response},
    {ImGuiKey_N, "N", "Next scene", next_scene},
    {ImGuiKey_A, "A, B", "Edit body A or B", [](Ui& ui) { select_if_any(ui, ui.sandbox.choice.a); }},
    {ImGuiKey_B, nullptr, "", [](Ui& ui) { select_if_any(ui, ui.sandbox.choice.b); }},
    {ImGuiKey_Delete, "Delete", "Remove the body", [](Ui& ui) { ui.send(command::DeleteSelected{}); }},
    {ImGuiKey_E, "E", "Next tab", next_tab},
    {ImGuiKey_PageUp, "Page Up, Page Down", "An algorithm's steps", [](Ui& ui) { turn_page(ui, -1); }, true},
    {ImGuiKey_PageDown, nullptr, "", [](Ui& ui) { turn_page(ui, 1); }, true},
    {ImGuiKey_M, "M", "Minkowski difference",
     [](Ui& ui) { ui.send(command::ShowDifference{!ui.sandbox.study.difference}); }},
    {ImGuiMod_Ctrl | ImGuiKey_E, "Ctrl+E", "Export a figure",
     [](Ui& ui) { ui.wants_file = FileTask::export_figure; }},
    {ImGuiKey_F, "F", "Fit to view", [](Ui& ui) { ui.send(command::Fit{}); }},
    {ImGuiKey_Equal, "+, −", "Zoom", zoom_in, true},
    {ImGuiMod_Shift | ImGuiKey_Equal, nullptr, "", zoom_in, true},
    {ImGuiKey_KeypadAdd, nullptr, "", zoom_in, true},
    {ImGuiKey_Minus, nullptr, "", zoom_out, true},
    {ImGuiKey_KeypadSubtract, nullptr, "", zoom_out, true},
    {ImGuiKey_T, "T", "Light or dark theme",
     [](Ui& ui) {
         ui.send(command::SetTheme{ui.sandbox.theme == Theme::dark ? Theme::light : Theme::dark});
     }},
    {ImGuiMod_Ctrl | ImGuiKey_Q, "Ctrl+Q", "Quit", [](Ui& ui) { ui.quit = true; }},
});

bool is_pressed(ImGuiKeyChord chord, bool repeats) {
    return ImGui::GetIO().KeyMods == (chord & ImGuiMod_Mask_) &&
           ImGui::IsKeyPressed(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_), repeats);
}

} // namespace

void read_keys(Ui& ui) {
    if (ImGui::GetIO().WantTextInput) {
        return;
    }
    for (const Binding& binding : bindings) {
        if (is_pressed(binding.chord, binding.repeats)) {
            binding.act(ui);
        }
    }
    for (int i = 0; i <= static_cast<int>(ShapeType::polygon); ++i) {
        if (is_pressed(ImGuiKey_1 + i, false)) {
            ui.send(command::SwitchShape{static_cast<ShapeType>(i)});
        }
    }
}

void help_menu(Ui& ui) {
    if (!begin_menu(ui, "Help", "The mouse and the keys (F1)", {.list_width = 400, .key = ImGuiKey_F1})) {
        return;
    }
    Section keys{"Keys", {{"Switch the body's shape", "1 to 9"}}};
    for (const Binding& binding : bindings) {
        if (binding.keys != nullptr) {
            keys.rows.push_back({binding.meaning, binding.keys});
        }
    }
    ImGui::Dummy({370, 1});
    show_working(ui, {{"Mouse",
                       {{"Move a body", "drag it"},
                        {"Turn, resize or aim it", "click it, drag a handle"},
                        {"Choose A and B", "click two bodies"},
                        {"Pan", "drag the background"},
                        {"Zoom", "scroll"}}},
                      keys});
    ImGui::EndPopup();
}

} // namespace hitbox
