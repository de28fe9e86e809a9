#include "base/unicode.hpp"
#include "platform/page.hpp"
#include "sandbox/job.hpp"
#include "ui/interface.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

void recent_items(Ui& ui) {
    for (const std::filesystem::path& path : ui.sandbox.preferences().recent) {
        ImGui::PushID(&path);
        const std::string folder =
            in_browser ? "" : shortened(to_utf8(path.parent_path().filename().string()), 24);
        if (menu_item(ui, shortened(to_utf8(path.filename().string()), 40), {.keys = folder.c_str()})) {
            open_file(ui, path);
        }
        ImGui::PopID();
    }
}

void file_items(Ui& ui, Interface& interface) {
    menu_item(ui, "New", LeaveFor{command::New{}}, {.keys = in_browser ? "" : "Ctrl+N"});
    menu_item(ui, "New, in metres", LeaveFor{command::New{Units::metres}});
    menu_item(ui, "Open…", FileTask::open, {.keys = "Ctrl+O"});
    menu_item(ui, in_browser ? "Open a folder…" : "Open a folder of lessons…", FileTask::open_course);
    submenu(ui, "Open recent", recent_items, !ui.sandbox.preferences().recent.empty());
    if (interface.recovery && menu_item(ui, "Recover unsaved work…")) {
        ui.leaving = [&interface](Ui&) { interface.recovery_waits = false; };
    }
    ui.wants_gallery = menu_item(ui, "Built-in scenes…");
    submenu(ui, "Lessons", lesson_items);
    submenu(ui, "My game is broken", broken_game_items);
    ImGui::Separator();
    menu_item(ui, "Save", save, {.keys = "Ctrl+S"});
    if (!in_browser) {
        menu_item(ui, "Save as…", FileTask::save, {.keys = "Ctrl+Shift+S"});
    }
    menu_item(ui, "Save as lesson…", FileTask::save_lesson);
    ImGui::Separator();
    menu_item(ui, "Export…", FileTask::export_file, {.keys = "Ctrl+E"});
    menu_item(ui, "Make a worksheet…", FileTask::worksheet);
    menu_item(ui, "Hand in…", FileTask::hand_in);
    menu_item(ui, "Mark a folder of hand-ins…", FileTask::open_hand_ins);
    ImGui::Separator();
    in_browser ? menu_item(ui, "Copy link", copy_link) : menu_item(ui, "Quit", quit, {.keys = "Ctrl+Q"});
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

void edit_items(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    const auto& undo = sandbox.document().undo;
    const bool snap = sandbox.preferences().snap;
    const bool any = sandbox.selection().selected.has_value();
    const Tool tool = sandbox.selection().tool;
    menu_item(ui, "Undo", command::Undo{}, {.keys = "Ctrl+Z", .enabled = !undo.past.empty()});
    menu_item(ui, "Redo", command::Redo{}, {.keys = "Ctrl+Y", .enabled = !undo.future.empty()});
    ImGui::Separator();
    menu_item(ui, "Snap to round numbers", command::SetSnap{!snap}, {.keys = "G", .ticked = snap});
    menu_item(ui, "Copy the shape as JSON", copy_collider, {.keys = "Ctrl+C", .enabled = any});

    const Scope disabled = disabled_if(!ui.shows(Control::editor));
    menu_item(ui, "Duplicate", command::DuplicateSelected{}, {.keys = "Ctrl+D", .enabled = any});
    menu_item(ui, "Delete", command::DeleteSelected{}, {.keys = "Delete", .enabled = any});
    menu_item(ui, "Join A and B into one body", command::JoinPair{},
              {.enabled = sandbox.snapshot().pair.has_value()});
    ImGui::Separator();
    menu_item(ui, "Draw a polygon", command::UseTool{Tool::draw}, {.keys = "D"});
    menu_item(ui, "Draw this body's shape", command::UseTool{Tool::trace}, {.enabled = any});
    menu_item(ui, "Fit a concave polygon to its picture", command::FitConcave{},
              {.enabled = any && sandbox.scene().bodies[*sandbox.selection().selected].sprite});
    menu_item(ui, "Edit the collider", use_collider_tool, {"O", tool == Tool::collider, any});
    menu_item(ui, "Move corners", toggling(ui, Tool::points), {"V", tool == Tool::points, any});
    ImGui::Separator();
    menu_item(ui, "Make this moment the start", command::StartFromHere{});
    submenu(ui, "Title and description", words_items);
}

void scale_items(Ui& ui) {
    for (int percent = 75; percent <= 200; percent += 25) {
        menu_item(ui, fmt::format("{}%", percent), command::ScaleInterface{percent / 100.0},
                  {.ticked = percent == 100 * ui.sandbox.preferences().scale});
    }
}

void panel_items(Ui& ui) {
    for (const auto& [name, job] :
         {std::pair{"Shapes", Job::shapes}, {"Game", Job::game}, {"Lab", Job::lab}}) {
        const bool suits = job != Job::game || ui.sandbox.playback().has_player();
        menu_item(ui, name, command::ShowPanel{job}, {.ticked = job == job_of(ui.sandbox), .enabled = suits});
    }
}

void view_items(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    const Drawer drawer = sandbox.inspector().drawer;
    const bool difference = sandbox.inspector().difference;
    const bool holds = sandbox.run().hold_hits;
    const bool plays = ui.shows(Control::play);
    menu_item(ui, "Zoom to the whole scene", command::FitView{}, {.keys = "F"});
    menu_item(ui, "Zoom in", zoom_in, {.keys = "+"});
    menu_item(ui, "Zoom out", zoom_out, {.keys = "−"});
    ImGui::Separator();
    menu_item(ui, "Minkowski difference", command::ShowDifference{!difference},
              {"M", difference, ui.shows(Control::overlays)});
    menu_item(ui, "Compare shapes", toggle_fits,
              {"K", second_view(sandbox) == SecondView::fits, ui.shows(Control::fits)});
    menu_item(ui, "Plots", toggling(ui, Drawer::plots), {"P", drawer == Drawer::plots, plays});
    menu_item(ui, "List of hits", toggling(ui, Drawer::hits), {"", drawer == Drawer::hits, plays});
    menu_item(ui, "Hold at each hit", command::HoldHits{!holds}, {"H", holds, plays});
    ImGui::Separator();
    submenu(ui, "Panel", panel_items, !sandbox.view().controls);
    menu_item(ui, "Light theme", toggle_theme, {"T", sandbox.preferences().theme == Theme::light});
    submenu(ui, "Interface scale", scale_items);
    menu_item(ui, "Present", command::Present{}, {.keys = "F5"});
}

} // namespace

void menus(Ui& ui, Interface& interface) {
    ImGui::PushStyleColor(ImGuiCol_Button, ui.color(Ink::panel));
    const auto menu = [&](const char* name, const Routine& items) {
        if (const Scope list = drop_down(ui, name, "")) {
            items(ui);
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
