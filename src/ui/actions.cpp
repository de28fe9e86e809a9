// What both a menu and a key can do.
#include "sandbox/file.hpp"
#include "sandbox/studied.hpp"
#include "scene/write.hpp"
#include "ui/panels.hpp"

namespace hitbox {

void open_file(Ui& ui, const std::filesystem::path& path) {
    if (is_image_file(path)) {
        ui.send(command::Open{path});
    } else {
        ui.leave_for(command::OpenAny{path});
    }
}

void save(Ui& ui) {
    if (ui.sandbox.document.file) {
        ui.send(command::Save{*ui.sandbox.document.file});
    } else {
        ui.wants_file = FileTask::save;
    }
}

void quit(Ui& ui) {
    ui.leave([](Ui& later) { later.quit = true; });
}

void copy_collider(Ui& ui) {
    if (const std::optional<BodyId> id = ui.sandbox.selected) {
        ImGui::SetClipboardText(to_json(ui.sandbox.moment.world.bodies[*id].shape).c_str());
        ui.send(command::Tell{"Copied the collider as JSON, measured from the sprite's centre"});
    }
}

void toggle_tool(Ui& ui, Tool tool) {
    ui.send(command::UseTool{ui.sandbox.tool == tool ? Tool::move : tool});
}

void toggle_fits(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    if (sandbox.selected && sandbox.scene.bodies[*sandbox.selected].sprite) {
        ui.send(command::CompareFits{second_view(sandbox) != SecondView::fits});
    } else {
        ui.send(command::Tell{"Click a body that has a sprite, or drop an image here"});
    }
}

void toggle_theme(Ui& ui) {
    ui.send(command::SetTheme{ui.sandbox.preferences.theme == Theme::dark ? Theme::light : Theme::dark});
}

void scale_interface(Ui& ui, int by) {
    ui.send(command::ScaleInterface{ui.sandbox.preferences.scale + 0.25 * by});
}

} // namespace hitbox
