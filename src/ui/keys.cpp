// The keyboard. One table serves both the keys and the list of them under Help.
#include "explain/words.hpp"
#include "platform/page.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/job.hpp"
#include "ui/panels.hpp"

#include <array>
#include <cmath>
#include <ranges>

namespace hitbox {
namespace {

struct Binding {
    ImGuiKeyChord chord;
    const char* keys; ///< The keys as Help shows them, or null if the row above lists this key too.
    const char* meaning;
    void (*act)(Ui& ui);
    bool repeats = false;
};

/// Keys that stand for the same group of controls. They do nothing while a lesson hides those controls.
struct KeyGroup {
    std::span<const Binding> bindings;
    std::optional<Control> control;
};

void select_if_any(Ui& ui, std::optional<BodyId> id) {
    if (id) {
        ui.send(command::Select{*id});
    }
}

void next_scene(Ui& ui) {
    const std::vector<BuiltInScene>& scenes = ui.sandbox.built_in_scenes();
    const auto current = std::ranges::find(scenes, ui.sandbox.scene().title, &BuiltInScene::title);
    ui.leave_for(command::Open{(scenes.end() - current > 1 ? *(current + 1) : scenes.front()).path});
}

void next_response(Ui& ui) {
    ui.send(command::SetResponse{
        static_cast<Response>((static_cast<int>(ui.sandbox.snapshot().world.settings.response) + 1) % 4)});
}

void next_body(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    if (sandbox.selection().tool == Tool::points) {
        ui.send(command::NextPoint{});
    } else if (sandbox.selection().selected) {
        ui.send(command::Select{
            static_cast<BodyId>((*sandbox.selection().selected + 1) % sandbox.scene().bodies.size())});
    }
}

void rotate_body(Ui& ui, double by) {
    if (const std::optional<BodyId> id = ui.sandbox.selection().selected) {
        ui.send(
            command::SetAngle{ui.sandbox.snapshot().world.bodies[*id].motion.angle +
                              as_seen(by, ui.sandbox.units()) * (ui.sandbox.preferences().snap ? 15 : 5)});
    }
}

void remove(Ui& ui) {
    const Tool tool = ui.sandbox.selection().tool;
    if (tool == Tool::move) {
        ui.send(command::DeleteSelected{});
    } else {
        ui.send(tool == Tool::collider ? Command{command::RemovePart{}} : Command{command::RemovePoint{}});
    }
}

void escape(Ui& ui) {
    if (ui.sandbox.selection().tool != Tool::move || ui.sandbox.selection().joint) {
        ui.send(command::UseTool{Tool::move});
    } else if (game_has_keys(ui.sandbox)) {
        ui.send(command::Play{false});
    } else {
        ui.send(command::Present{false});
    }
}

template <class Plain>
void send(Ui& ui) {
    ui.send(Plain{});
}

template <FileTask task>
void browse(Ui& ui) {
    ui.wants_file = task;
}

void next_tab(Ui& ui) {
    if (job_of(ui.sandbox) == Job::lab && !ui.sandbox.view().controls) {
        ui.send(command::ShowMomentum{!ui.sandbox.inspector().by_momentum});
    } else if (const std::vector<Tab> tabs = offered_tabs(ui.sandbox); !tabs.empty()) {
        const auto next = std::ranges::upper_bound(tabs, ui.sandbox.inspector().tab);
        ui.send(command::ShowTab{next == tabs.end() ? tabs.front() : *next});
    }
}

constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
constexpr ImGuiKeyChord shift = ImGuiMod_Shift;

constexpr auto time_keys = std::to_array<Binding>({
    {ImGuiKey_Space, "Space", "Play or pause",
     [](Ui& ui) { ui.send(command::Play{!ui.sandbox.run().playing}); }},
    {ImGuiKey_S, "S, Z", "One timestep on, or back", send<command::Step>, true},
    {ImGuiKey_Z, nullptr, "",
     [](Ui& ui) {
         ui.send(command::Seek{ui.sandbox.playback().world().steps -
                               (ui.sandbox.playback().is_between_steps() ? 0 : 1)});
     },
     true},
    {ImGuiKey_Comma, "Comma, Period", "Previous or next hit",
     [](Ui& ui) { ui.send(command::GoToHit{false}); }, true},
    {ImGuiKey_Period, nullptr, "", send<command::GoToHit>, true},
    {ImGuiKey_R, "R", "Back to the start", send<command::Restart>},
    {ImGuiKey_LeftBracket, "[, ]", "Slower, faster",
     [](Ui& ui) { ui.send(command::SetSpeed{std::max(ui.sandbox.run().speed / 2, 0.02)}); }},
    {ImGuiKey_RightBracket, nullptr, "",
     [](Ui& ui) {
         ui.send(
             command::SetSpeed{std::min(std::exp2(std::floor(std::log2(ui.sandbox.run().speed)) + 1), 4.0)});
     }},
    {ImGuiKey_H, "H", "Hold at each hit",
     [](Ui& ui) { ui.send(command::HoldHits{!ui.sandbox.run().hold_hits}); }},
    {ImGuiKey_P, "P", "Plots", [](Ui& ui) { toggle_drawer(ui, Drawer::plots); }},
});

constexpr std::array response_keys{Binding{ImGuiKey_C, "C", "Next “On contact” choice", next_response}};

constexpr auto turning_keys = std::to_array<Binding>({
    {ImGuiKey_Q, "Q, W", "Turn the body", [](Ui& ui) { rotate_body(ui, -1); }, true},
    {ImGuiKey_W, nullptr, "", [](Ui& ui) { rotate_body(ui, 1); }, true},
});

constexpr auto editor_keys = std::to_array<Binding>({
    {ImGuiKey_O, "O", "Edit the collider",
     [](Ui& ui) {
         ui.sandbox.selection().tool == Tool::collider ? toggle_tool(ui, Tool::collider)
                                                       : use_collider_tool(ui);
     }},
    {ImGuiKey_V, "V", "Move corners", [](Ui& ui) { toggle_tool(ui, Tool::points); }},
    {ImGuiKey_D, "D", "Draw a polygon", [](Ui& ui) { toggle_tool(ui, Tool::draw); }},
    {ImGuiKey_I, "I, Backspace", "Add, remove a corner", send<command::AddPoint>},
    {ImGuiKey_Backspace, nullptr, "", send<command::RemovePoint>},
    {ImGuiKey_Enter, "Enter", "Close the polygon", send<command::ClosePolygon>},
    {ctrl | ImGuiKey_D, "Ctrl+D", "Duplicate", send<command::DuplicateSelected>},
    {ImGuiKey_Delete, "Delete", "Delete", remove},
});

constexpr auto body_keys = std::to_array<Binding>({
    {ImGuiKey_A, "A, B", "Select body A or B",
     [](Ui& ui) { select_if_any(ui, ui.sandbox.selection().choice.a); }},
    {ImGuiKey_B, nullptr, "", [](Ui& ui) { select_if_any(ui, ui.sandbox.selection().choice.b); }},
    {ImGuiKey_X, "X", "Next body or corner", next_body, true},
    {ImGuiKey_G, "G", "Snap to round numbers",
     [](Ui& ui) {
         ui.send(command::SetSnap{!ui.sandbox.preferences().snap});
         ui.send(command::Tell{ui.sandbox.preferences().snap ? "Dragging no longer snaps."
                                                             : "Dragging now snaps to round numbers."});
     }},
    {ctrl | ImGuiKey_C, "Ctrl+C", "Copy the shape as JSON", copy_collider},
    {ctrl | ImGuiKey_Z, "Ctrl+Z, Ctrl+Y", "Undo, redo", send<command::Undo>, true},
    {ctrl | ImGuiKey_Y, nullptr, "", send<command::Redo>, true},
    {ctrl | shift | ImGuiKey_Z, nullptr, "", send<command::Redo>, true},
});

constexpr auto overlay_keys = std::to_array<Binding>({
    {ImGuiKey_M, "M", "Minkowski difference",
     [](Ui& ui) { ui.send(command::ShowDifference{!ui.sandbox.inspector().difference}); }},
    {ImGuiKey_U, "U", "Broad phase", [](Ui& ui) { toggle_drawer(ui, Drawer::crowd); }},
});

constexpr std::array fit_keys{Binding{ImGuiKey_K, "K", "Compare shapes", toggle_fits}};

constexpr auto view_keys = std::to_array<Binding>({
    {ImGuiKey_E, "E", "Next tab", next_tab},
    {ImGuiKey_PageUp, "Page Up, Page Down", "Back, on", [](Ui& ui) { ui.send(command::FlipPage{false}); },
     true},
    {ImGuiKey_PageDown, nullptr, "", send<command::FlipPage>, true},
    {ImGuiKey_F, "F", "Zoom to the whole scene", send<command::FitView>},
    {ImGuiKey_Equal, "+, −", "Zoom", zoom_in, true},
    {ImGuiKey_KeypadAdd, nullptr, "", zoom_in, true},
    {ImGuiKey_Minus, nullptr, "", zoom_out, true},
    {ImGuiKey_KeypadSubtract, nullptr, "", zoom_out, true},
    {ctrl | ImGuiKey_Equal, "Ctrl +, Ctrl −", "Interface scale", [](Ui& ui) { scale_interface(ui, 1); }},
    {ctrl | shift | ImGuiKey_Equal, nullptr, "", [](Ui& ui) { scale_interface(ui, 1); }},
    {ctrl | ImGuiKey_Minus, nullptr, "", [](Ui& ui) { scale_interface(ui, -1); }},
    {ImGuiKey_T, "T", "Light or dark", toggle_theme},
    {ImGuiKey_F5, "F5, Esc", "Present, and stop",
     [](Ui& ui) { ui.send(command::Present{!ui.sandbox.view().presenting}); }},
    {ImGuiKey_Escape, nullptr, "", escape},
    {ImGuiKey_F1, "F1", "This list", [](Ui& ui) { ui.wants_help = true; }},
});

constexpr auto file_keys = std::to_array<Binding>({
    {ImGuiKey_N, "N", "Next built-in scene", next_scene},
    {ImGuiKey_L, "L", "Open or leave the lessons", toggle_course},
    {ctrl | ImGuiKey_O, "Ctrl+O", "Open", browse<FileTask::open>},
    {ctrl | ImGuiKey_S, "Ctrl+S", "Save", save},
    {ctrl | ImGuiKey_E, "Ctrl+E", "Export", browse<FileTask::export_file>},
});

constexpr auto desktop_only_keys = std::to_array<Binding>({
    {ctrl | shift | ImGuiKey_S, "Ctrl+Shift+S", "Save as", browse<FileTask::save>},
    {ctrl | ImGuiKey_N, "Ctrl+N", "New", [](Ui& ui) { ui.leave_for(command::New{}); }},
    {ctrl | ImGuiKey_Q, "Ctrl+Q", "Quit", quit},
});
constexpr auto desktop_keys = std::span(desktop_only_keys).first(in_browser ? 0 : desktop_only_keys.size());

constexpr auto key_groups = std::to_array<KeyGroup>({{time_keys, Control::play},
                                                     {response_keys, Control::response},
                                                     {turning_keys, Control::angle},
                                                     {editor_keys, Control::editor},
                                                     {overlay_keys, Control::overlays},
                                                     {fit_keys, Control::fits},
                                                     {body_keys},
                                                     {view_keys},
                                                     {file_keys},
                                                     {desktop_keys}});

constexpr std::array<std::pair<ImGuiKey, Vec2>, 4> arrows{{{ImGuiKey_LeftArrow, {-1, 0}},
                                                           {ImGuiKey_RightArrow, {1, 0}},
                                                           {ImGuiKey_UpArrow, {0, -1}},
                                                           {ImGuiKey_DownArrow, {0, 1}}}};

Section listed(Section section, std::initializer_list<std::span<const Binding>> groups) {
    for (const Binding& binding : std::views::join(groups)) {
        if (binding.keys != nullptr) {
            section.rows.push_back({binding.meaning, shortcut_label(binding.keys)});
        }
    }
    return section;
}

bool is_pressed(ImGuiKeyChord chord, bool repeats) {
    return ImGui::GetIO().KeyMods == (chord & ImGuiMod_Mask_) &&
           ImGui::IsKeyPressed(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_), repeats);
}

} // namespace

void steer_focus() {
    ImGuiIO& io = ImGui::GetIO();
    const bool gives_up =
        ImGui::IsKeyPressed(ImGuiKey_Escape) && !is_any_popup_open() && !ImGui::IsAnyItemActive();
    if (ImGui::IsKeyPressed(ImGuiKey_Tab)) {
        io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
        ImGui::SetNavCursorVisible(true);
    } else if (gives_up || ImGui::IsAnyMouseDown()) {
        io.ConfigFlags &= ~ImGuiConfigFlags_NavEnableKeyboard;
    }
}

bool is_key_gesture() {
    return ImGui::IsKeyDown(ImGuiKey_Q) || ImGui::IsKeyDown(ImGuiKey_W) ||
           std::ranges::any_of(arrows, [](const auto& arrow) { return ImGui::IsKeyDown(arrow.first); });
}

void read_keys(Ui& ui) {
    if (ImGui::GetIO().WantTextInput) {
        return;
    }
    // While Tab has the focus on a control, Space, Enter and the arrows operate that control.
    const bool focused = is_tabbing();
    const bool in_game = game_has_keys(ui.sandbox);
    // A key that is still held when a game pauses must not begin to move a body.
    const bool edits_repeat = !ui.sandbox.playback().has_player();
    for (const auto& [bindings, control] : key_groups) {
        if (control && !ui.shows(*control)) {
            continue;
        }
        for (const Binding& binding : bindings) {
            const bool taken =
                (focused && (binding.chord == ImGuiKey_Space || binding.chord == ImGuiKey_Enter)) ||
                is_game_key(ui.sandbox, binding.chord);
            if (!taken && is_pressed(binding.chord, binding.repeats)) {
                binding.act(ui);
            }
        }
    }
    for (int digit = 0; digit <= 9; ++digit) {
        if (ui.shows(Control::shape) && is_pressed(ImGuiKey_0 + digit, false)) {
            ui.send(command::SwitchShape{static_cast<ShapeType>((digit + 9) % 10)});
        }
    }
    for (const auto& [key, way] : std::span(arrows).first(focused || in_game ? 0 : arrows.size())) {
        if (is_pressed(ctrl | key, true)) {
            ui.send(command::Pan{40.0 * way});
        } else if (!is_game_key(ui.sandbox, key) && ImGui::IsKeyPressed(key, edits_repeat)) {
            ui.send(command::Nudge{way * (ImGui::GetIO().KeyShift ? 10.0 : 1.0)});
        }
    }
}

void key_list(Ui& ui) {
    const bool touch = is_touch_in_use();
    const Section pointer{touch ? "Touch" : "Mouse",
                          {{"Move a body", "drag it"},
                           {"Turn, resize, aim", "drag a handle"},
                           {"Choose A and B", touch ? "tap two bodies" : "click two bodies"},
                           {"Pan", "drag the background"},
                           {"Zoom", touch ? "pinch" : "scroll"}}};
    const Section controls{"Every button, menu and slider",
                           {{"Go to the next", "Tab, arrows"},
                            {"Use it", "Space"},
                            {"Type a number", "Enter"},
                            {"Back to the canvas", "Esc"}}};
    const Section question{"A lesson's question",
                           {{"Pick a choice", "1 to 9"}, {"Guess, reveal, go on", "Enter"}}};
    const Section game{"While a player runs",
                       {{"Move", "arrows, or WASD"},
                        {"Jump, or serve", "Space"},
                        {"Drop through a ledge", "Down, or S"},
                        {"Pause", "Esc"}}};
    const std::array<Explanation, 3> columns{{
        {pointer, listed({"Time"}, {time_keys, response_keys}), controls, question},
        {
            listed({"Editing",
                    {{"Switch the shape", "1 to 9, 0"},
                     {"Move by " + length_text(ui.grain(), ui.sandbox.units()), "arrows"},
                     {"Move by " + length_text(10 * ui.grain(), ui.sandbox.units()), "Shift+arrows"}}},
                   {turning_keys, body_keys, editor_keys}),
            game,
        },
        {listed({"Looking", {{"Pan", shortcut_label("Ctrl+arrows")}}}, {view_keys, overlay_keys, fit_keys}),
         listed({"Files"}, {file_keys, desktop_keys})},
    }};
    const int across = std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().x / 260), 1, 3);
    ImGui::PushFont(nullptr, 15);
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {12, 0});
    if (ImGui::BeginTable("keys", across,
                          ImGuiTableFlags_BordersInnerV | ImGuiTableFlags_SizingStretchSame)) {
        for (const Explanation& column : columns) {
            ImGui::TableNextColumn();
            show_explanation(ui, column);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
}

} // namespace hitbox
