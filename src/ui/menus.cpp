#include "base/unicode.hpp"
#include "explain/words.hpp"
#include "platform/page.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/job.hpp"
#include "ui/code/code_panels.hpp"
#include "ui/interface.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

void send_item(Ui& ui, const char* name, const char* shortcut, const Command& command, bool enabled = true) {
    if (menu_item(ui, name, shortcut, false, enabled)) {
        ui.send(command);
    }
}

void file_item(Ui& ui, const char* name, const char* shortcut, FileTask task) {
    if (menu_item(ui, name, shortcut)) {
        ui.wants_file = task;
    }
}

void recent_items(Ui& ui) {
    for (const std::filesystem::path& path : ui.sandbox.preferences().recent) {
        ImGui::PushID(&path);
        const std::string folder =
            in_browser ? "" : shortened(to_utf8(path.parent_path().filename().string()), 24);
        if (menu_item(ui, shortened(to_utf8(path.filename().string()), 40), folder.c_str())) {
            open_file(ui, path);
        }
        ImGui::PopID();
    }
}

void file_items(Ui& ui, Interface& interface) {
    if (menu_item(ui, "New", in_browser ? nullptr : "Ctrl+N")) {
        ui.leave_for(command::New{});
    }
    if (menu_item(ui, "New, in metres")) {
        ui.leave_for(command::New{Units::metres});
    }
    file_item(ui, "Open…", "Ctrl+O", FileTask::open);
    file_item(ui, in_browser ? "Open a folder…" : "Open a folder of lessons…", nullptr,
              FileTask::open_course);
    submenu(ui, "Open recent", recent_items, !ui.sandbox.preferences().recent.empty());
    if (interface.recovery && menu_item(ui, "Recover unsaved work…")) {
        ui.leave([&interface](Ui&) { interface.recovery_waits = false; });
    }
    ui.wants_gallery = menu_item(ui, "Built-in scenes…");
    submenu(ui, "Lessons", lesson_items);
    submenu(ui, "My game is broken", broken_game_items);
    ImGui::Separator();
    if (menu_item(ui, "Save", "Ctrl+S")) {
        save(ui);
    }
    if (!in_browser) {
        file_item(ui, "Save as…", "Ctrl+Shift+S", FileTask::save);
    }
    file_item(ui, "Save as lesson…", nullptr, FileTask::save_lesson);
    ImGui::Separator();
    file_item(ui, "Export…", "Ctrl+E", FileTask::export_file);
    file_item(ui, "Make a worksheet…", nullptr, FileTask::worksheet);
    file_item(ui, "Hand in…", nullptr, FileTask::hand_in);
    file_item(ui, "Mark a folder of hand-ins…", nullptr, FileTask::open_hand_ins);
    ImGui::Separator();
    if (in_browser && menu_item(ui, "Copy link")) {
        copy_link(ui);
    }
    if (!in_browser && menu_item(ui, "Quit", "Ctrl+Q")) {
        quit(ui);
    }
}

void words_items(Ui& ui) {
    command::Describe words{ui.sandbox.scene().title, ui.sandbox.scene().description};
    ImGui::Dummy({320, 1});
    const bool retitled = text_field(ui, "Title", words.title, "The scene's name");
    if (text_field(ui, "Description", words.description,
                   "The caption above the scene. Its first sentence is shown larger.", 6) ||
        retitled) {
        ui.send(std::move(words));
    }
}

void scene_edit_items(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    const bool any = sandbox.selection().selected.has_value();
    send_item(ui, "Duplicate", "Ctrl+D", command::DuplicateSelected{}, any);
    send_item(ui, "Delete", "Delete", command::DeleteSelected{}, any);
    send_item(ui, "Join A and B into one body", nullptr, command::JoinPair{},
              sandbox.snapshot().pair.has_value());
    ImGui::Separator();
    send_item(ui, "Draw a polygon", "D", command::UseTool{Tool::draw});
    send_item(ui, "Draw this body's shape", nullptr, command::UseTool{Tool::trace}, any);
    send_item(ui, "Fit a concave polygon to its picture", nullptr, command::FitConcave{},
              any && sandbox.scene().bodies[*sandbox.selection().selected].sprite);
    if (menu_item(ui, "Edit the collider", "O", sandbox.selection().tool == Tool::collider, any)) {
        use_collider_tool(ui);
    }
    if (menu_item(ui, "Move corners", "V", sandbox.selection().tool == Tool::points, any)) {
        toggle_tool(ui, Tool::points);
    }
    ImGui::Separator();
    send_item(ui, "Make this moment the start", nullptr, command::StartFromHere{});
    submenu(ui, "Title and description", words_items);
}

void edit_items(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    send_item(ui, "Undo", "Ctrl+Z", command::Undo{}, !sandbox.document().undo.past.empty());
    send_item(ui, "Redo", "Ctrl+Y", command::Redo{}, !sandbox.document().undo.future.empty());
    ImGui::Separator();
    if (menu_item(ui, "Snap to round numbers", "G", sandbox.preferences().snap)) {
        ui.send(command::SetSnap{!sandbox.preferences().snap});
    }
    if (menu_item(ui, "Copy the shape as JSON", "Ctrl+C", false, sandbox.selection().selected.has_value())) {
        copy_collider(ui);
    }
    ImGui::BeginDisabled(!ui.shows(Control::editor));
    scene_edit_items(ui);
    ImGui::EndDisabled();
}

void scale_items(Ui& ui) {
    for (int percent = 75; percent <= 200; percent += 25) {
        if (menu_item(ui, fmt::format("{}%", percent), nullptr,
                      percent == 100 * ui.sandbox.preferences().scale)) {
            ui.send(command::ScaleInterface{percent / 100.0});
        }
    }
}

void panel_items(Ui& ui) {
    for (const auto& [name, job] :
         {std::pair{"Shapes", Job::shapes}, {"Game", Job::game}, {"Lab", Job::lab}}) {
        if (menu_item(ui, name, nullptr, job == job_of(ui.sandbox),
                      job != Job::game || ui.sandbox.playback().has_player())) {
            ui.send(command::ShowPanel{job});
        }
    }
}

void view_items(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;

    send_item(ui, "Zoom to the whole scene", "F", command::FitView{});
    if (menu_item(ui, "Zoom in", "+")) {
        zoom_in(ui);
    }
    if (menu_item(ui, "Zoom out", "−")) {
        zoom_out(ui);
    }
    ImGui::Separator();
    if (menu_item(ui, "Minkowski difference", "M", sandbox.inspector().difference,
                  ui.shows(Control::overlays))) {
        ui.send(command::ShowDifference{!sandbox.inspector().difference});
    }
    if (menu_item(ui, "Compare shapes", "K", second_view(sandbox) == SecondView::fits,
                  ui.shows(Control::fits))) {
        toggle_fits(ui);
    }
    for (const auto& [name, key, drawer] :
         {std::tuple{"Plots", "P", Drawer::plots}, {"List of hits", "", Drawer::hits}}) {
        if (menu_item(ui, name, key, sandbox.inspector().drawer == drawer, ui.shows(Control::play))) {
            toggle_drawer(ui, drawer);
        }
    }
    if (menu_item(ui, "Hold at each hit", "H", sandbox.run().hold_hits, ui.shows(Control::play))) {
        ui.send(command::HoldHits{!sandbox.run().hold_hits});
    }
    ImGui::Separator();
    submenu(ui, "Panel", panel_items, !sandbox.view().controls);
    if (menu_item(ui, "Light theme", "T", sandbox.preferences().theme == Theme::light)) {
        toggle_theme(ui);
    }
    submenu(ui, "Interface scale", scale_items);
    send_item(ui, "Present", "F5", command::Present{});
}

} // namespace

void menus(Ui& ui, Interface& interface) {
    ImGui::PushStyleColor(ImGuiCol_Button, ui.color(Ink::panel));
    const auto menu = [&](const char* name, const auto& items) {
        if (begin_menu(ui, name, "")) {
            items(ui);
            ImGui::EndPopup();
        }
        ImGui::SameLine(0, 0);
    };
    const auto file = [&](Ui&) { file_items(ui, interface); };
    if (is_upright()) {
        menu("☰", [&](Ui&) {
            submenu(ui, "File", file);
            submenu(ui, "Edit", edit_items);
            submenu(ui, "View", view_items);
            ui.wants_help = menu_item(ui, "Help");
        });
    } else {
        menu("File", file);
        menu("Edit", edit_items);
        menu("View", view_items);
        ui.wants_help = button(ui, "Help", "A list of what the mouse and the keys do (F1)");
    }
    ImGui::PopStyleColor();
}

} // namespace hitbox
