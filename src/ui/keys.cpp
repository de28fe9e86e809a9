// The keyboard. One table serves both the keys and the list of them under Help.
#include "platform/page.hpp"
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
    Action action;
    bool repeats = false;
};

using Bindings = std::vector<Binding>;

void select_a(Ui& ui) { ui.send_if<command::Select>(ui.sandbox.selection().choice.a); }
void select_b(Ui& ui) { ui.send_if<command::Select>(ui.sandbox.selection().choice.b); }

void toggle_snap(Ui& ui) {
    const bool on = !ui.sandbox.preferences().snap;
    ui.send(command::SetSnap{on});
    ui.send(command::Tell{on ? "Dragging now snaps to round numbers." : "Dragging no longer snaps."});
}

void next_scene(Ui& ui) {
    const std::vector<BuiltInScene>& scenes = ui.sandbox.built_in_scenes();
    const auto current = std::ranges::find(scenes, ui.sandbox.scene().title, &BuiltInScene::title);
    ui.act(LeaveFor{command::Open{(scenes.end() - current > 1 ? *(current + 1) : scenes.front()).path}});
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
constexpr bool repeating = true;

Bindings time_keys(const Ui& ui) {
    const Run& run = ui.sandbox.run();
    const command::Seek step_back{run.playback.world().steps - (run.playback.is_between_steps() ? 0 : 1)};
    const double faster = std::exp2(std::floor(std::log2(run.speed)) + 1);
    return {
        {ImGuiKey_Space, "Space", "Play or pause", command::Play{!run.playing}},
        {ImGuiKey_S, "S, Z", "One timestep on, or back", command::Step{}, repeating},
        {ImGuiKey_Z, nullptr, "", step_back, repeating},
        {ImGuiKey_Comma, "Comma, Period", "Previous or next hit", command::GoToHit{false}, repeating},
        {ImGuiKey_Period, nullptr, "", command::GoToHit{}, repeating},
        {ImGuiKey_R, "R", "Back to the start", command::Restart{}},
        {ImGuiKey_LeftBracket, "[, ]", "Slower, faster", command::SetSpeed{std::max(run.speed / 2, 0.02)}},
        {ImGuiKey_RightBracket, nullptr, "", command::SetSpeed{std::min(faster, 4.0)}},
        {ImGuiKey_H, "H", "Hold at each hit", command::HoldHits{!run.hold_hits}},
        {ImGuiKey_P, "P", "Plots", toggling(ui, Drawer::plots)}};
}

Bindings response_keys(const Ui& ui) {
    const int next = (static_cast<int>(ui.sandbox.snapshot().world.settings.response) + 1) % 4;
    return {{ImGuiKey_C, "C", "Next “On contact” choice", command::SetResponse{static_cast<Response>(next)}}};
}

Bindings turning_keys() {
    return {{ImGuiKey_Q, "Q, W", "Turn the body", [](Ui& ui) { rotate_body(ui, -1); }, repeating},
            {ImGuiKey_W, nullptr, "", [](Ui& ui) { rotate_body(ui, 1); }, repeating}};
}

Bindings editor_keys(const Ui& ui) {
    const bool on_collider = ui.sandbox.selection().tool == Tool::collider;
    return {{ImGuiKey_O, "O", "Edit the collider",
             on_collider ? toggling(ui, Tool::collider) : Action(use_collider_tool)},
            {ImGuiKey_V, "V", "Move corners", toggling(ui, Tool::points)},
            {ImGuiKey_D, "D", "Draw a polygon", toggling(ui, Tool::draw)},
            {ImGuiKey_I, "I, Backspace", "Add, remove a corner", command::AddPoint{}},
            {ImGuiKey_Backspace, nullptr, "", command::RemovePoint{}},
            {ImGuiKey_Enter, "Enter", "Close the polygon", command::ClosePolygon{}},
            {ctrl | ImGuiKey_D, "Ctrl+D", "Duplicate", command::DuplicateSelected{}},
            {ImGuiKey_Delete, "Delete", "Delete", remove}};
}

Bindings body_keys() {
    return {{ImGuiKey_A, "A, B", "Select body A or B", select_a},
            {ImGuiKey_B, nullptr, "", select_b},
            {ImGuiKey_X, "X", "Next body or corner", next_body, repeating},
            {ImGuiKey_G, "G", "Snap to round numbers", toggle_snap},
            {ctrl | ImGuiKey_C, "Ctrl+C", "Copy the shape as JSON", copy_collider},
            {ctrl | ImGuiKey_Z, "Ctrl+Z, Ctrl+Y", "Undo, redo", command::Undo{}, repeating},
            {ctrl | ImGuiKey_Y, nullptr, "", command::Redo{}, repeating},
            {ctrl | shift | ImGuiKey_Z, nullptr, "", command::Redo{}, repeating}};
}

Bindings overlay_keys(const Ui& ui) {
    return {{ImGuiKey_M, "M", "Minkowski difference",
             command::ShowDifference{!ui.sandbox.inspector().difference}},
            {ImGuiKey_U, "U", "Broad phase", toggling(ui, Drawer::crowd)}};
}

Bindings fit_keys() { return {{ImGuiKey_K, "K", "Compare shapes", toggle_fits}}; }

Bindings view_keys(const Ui& ui) {
    const double scale = ui.sandbox.preferences().scale;
    return {
        {ImGuiKey_E, "E", "Next tab", next_tab},
        {ImGuiKey_PageUp, "Page Up, Page Down", "Back, on", command::FlipPage{false}, repeating},
        {ImGuiKey_PageDown, nullptr, "", command::FlipPage{}, repeating},
        {ImGuiKey_F, "F", "Zoom to the whole scene", command::FitView{}},
        {ImGuiKey_Equal, "+, −", "Zoom", zoom_in, repeating},
        {ImGuiKey_KeypadAdd, nullptr, "", zoom_in, repeating},
        {ImGuiKey_Minus, nullptr, "", zoom_out, repeating},
        {ImGuiKey_KeypadSubtract, nullptr, "", zoom_out, repeating},
        {ctrl | ImGuiKey_Equal, "Ctrl +, Ctrl −", "Interface scale", command::ScaleInterface{scale + 0.25}},
        {ctrl | shift | ImGuiKey_Equal, nullptr, "", command::ScaleInterface{scale + 0.25}},
        {ctrl | ImGuiKey_Minus, nullptr, "", command::ScaleInterface{scale - 0.25}},
        {ImGuiKey_T, "T", "Light or dark", toggle_theme},
        {ImGuiKey_F5, "F5, Esc", "Present, and stop", command::Present{!ui.sandbox.view().presenting}},
        {ImGuiKey_Escape, nullptr, "", escape},
        {ImGuiKey_F1, "F1", "This list", [](Ui& now) { now.wants_help = true; }}};
}

Bindings file_keys() {
    Bindings keys{{ImGuiKey_N, "N", "Next built-in scene", next_scene},
                  {ImGuiKey_L, "L", "Open or leave the lessons", toggle_course},
                  {ctrl | ImGuiKey_O, "Ctrl+O", "Open", FileTask::open},
                  {ctrl | ImGuiKey_S, "Ctrl+S", "Save", save},
                  {ctrl | ImGuiKey_E, "Ctrl+E", "Export", FileTask::export_file}};
    if (!in_browser) {
        keys.push_back({ctrl | shift | ImGuiKey_S, "Ctrl+Shift+S", "Save as", FileTask::save});
        keys.push_back({ctrl | ImGuiKey_N, "Ctrl+N", "New", LeaveFor{command::New{}}});
        keys.push_back({ctrl | ImGuiKey_Q, "Ctrl+Q", "Quit", quit});
    }
    return keys;
}

constexpr std::array<std::pair<ImGuiKey, Vec2>, 4> arrows{{{ImGuiKey_LeftArrow, {-1, 0}},
                                                           {ImGuiKey_RightArrow, {1, 0}},
                                                           {ImGuiKey_UpArrow, {0, -1}},
                                                           {ImGuiKey_DownArrow, {0, 1}}}};

Section listed(Section section, std::initializer_list<Bindings> groups) {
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
    const auto obey = [&](const Bindings& bindings, bool is_offered = true) {
        for (const Binding& binding : bindings) {
            const bool taken =
                (focused && (binding.chord == ImGuiKey_Space || binding.chord == ImGuiKey_Enter)) ||
                is_game_key(ui.sandbox, binding.chord);
            if (is_offered && !taken && is_pressed(binding.chord, binding.repeats)) {
                ui.act(binding.action);
            }
        }
    };
    // A key does nothing while a lesson hides the control that it stands for.
    obey(time_keys(ui), ui.shows(Control::play));
    obey(response_keys(ui), ui.shows(Control::response));
    obey(turning_keys(), ui.shows(Control::angle));
    obey(editor_keys(ui), ui.shows(Control::editor));
    obey(overlay_keys(ui), ui.shows(Control::overlays));
    obey(fit_keys(), ui.shows(Control::fits));
    obey(body_keys());
    obey(view_keys(ui));
    obey(file_keys());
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
    const Section editing{
        "Editing",
        {{"Switch the shape", "1 to 9, 0"},
         {"Move by " + length_text(ui.pixel_length(), ui.sandbox.units()), "arrows"},
         {"Move by " + length_text(10 * ui.pixel_length(), ui.sandbox.units()), "Shift+arrows"}}};
    const Section looking{"Looking", {{"Pan", shortcut_label("Ctrl+arrows")}}};
    const std::array<Explanation, 3> columns{{
        {pointer, listed({"Time"}, {time_keys(ui), response_keys(ui)}), controls, question},
        {listed(editing, {turning_keys(), body_keys(), editor_keys(ui)}), game},
        {listed(looking, {view_keys(ui), overlay_keys(ui), fit_keys()}), listed({"Files"}, {file_keys()})},
    }};
    const int across = std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().x / 260), 1, 3);
    const Scope font = with_font(15);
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
}

} // namespace hitbox
