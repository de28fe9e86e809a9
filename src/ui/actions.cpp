// What both a menu and a key can do.
#include "base/errors.hpp"
#include "base/strings.hpp"
#include "course/marks.hpp"
#include "sandbox/files/folder_listing.hpp"
#include "sandbox/switches.hpp"
#include "scene/json.hpp"
#include "scene/link.hpp"
#include "scene/write.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

bool is_folder_with_no_lesson(const std::filesystem::path& path) {
    return std::filesystem::is_directory(path) &&
           std::ranges::none_of(std::filesystem::directory_iterator(path),
                                [](const auto& entry) { return is_lesson_file(entry.path()); });
}

} // namespace

void open_file(Ui& ui, const std::filesystem::path& path) {
    if (is_image_file(path)) {
        ui.send(command::Open{path});
    } else if (check::language_of(path)) {
        ui.send(command::RunCode{path});
    } else if (is_folder_of_hand_ins(path)) {
        ui.hand_ins = path;
        ui.wants_file = FileTask::marks;
    } else if (in_browser && is_folder_with_no_lesson(path)) {
        ui.wants_to_browse = path;
    } else {
        ui.act(LeaveFor{command::OpenAny{path}});
    }
}

void save(Ui& ui) {
    // If the file has changed or its folder has gone, the dialog offers another name.
    const Document& document = ui.sandbox.document();
    if (std::error_code ignored;
        document.file && std::filesystem::is_directory(document.file->parent_path(), ignored) &&
        objection_to_writing(*document.file, FileKind::scene, document.fingerprint).empty()) {
        ui.send(command::Save{*document.file});
    } else {
        ui.wants_file = FileTask::save;
    }
}

void quit(Ui& ui) {
    ui.leaving = [](Ui& later) { later.quit = true; };
}

void copy_link(Ui& ui) {
    try {
        const SceneLink link = link_to(scene_from_now(ui.sandbox), ui.sandbox.sprites());
        if constexpr (in_browser) {
            page_copy_link(link.text.c_str());
        }
        ui.send(command::Tell{
            fmt::format("Copied a link to this moment{}.{}", ui.course.attempt ? ", without the lesson" : "",
                        link.lacks_pictures ? " Your pictures are too large to go with it." : "")});
    } catch (const InputError& error) {
        ui.send(command::Tell{error.what(), true});
    }
}

void copy_collider(Ui& ui) {
    if (const std::optional<BodyId> id = ui.sandbox.selection().selected) {
        const Shape& shape = ui.sandbox.snapshot().world.bodies[*id].shape;
        constexpr int decimals = 6; // 61.000000000000064 is 61 to whoever pastes it into a game.
        ImGui::SetClipboardText(to_json(shape, decimals).c_str());
        ui.send(command::Tell{
            type_of(shape) == ShapeType::mask
                ? "Copied. A mask has no corners to list. For those, choose Concave in Compare shapes."
                : fmt::format("Copied the shape of {}, measured from its position.",
                              shortened(ui.sandbox.scene().bodies[*id].name, 20))});
    }
}

void use_collider_tool(Ui& ui) {
    ui.send(command::CompareFits{false});
    ui.send(command::UseTool{Tool::collider});
}

void toggle_fits(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    if (body_to_fit(sandbox)) {
        ui.send(command::CompareFits{second_view(sandbox) != SecondView::fits});
    } else {
        ui.send(command::Tell{"First click a body that has a picture, or drop an image here."});
    }
}

Command toggling(const Ui& ui, Tool tool) {
    return command::UseTool{ui.sandbox.selection().tool == tool ? Tool::move : tool};
}

Command toggling(const Ui& ui, Drawer drawer) {
    return command::OpenDrawer{ui.sandbox.inspector().drawer == drawer ? Drawer::none : drawer};
}

void zoom_in(Ui& ui) { ui.send(command::Zoom{ui.sandbox.camera().size / 2.0, 1.25}); }
void zoom_out(Ui& ui) { ui.send(command::Zoom{ui.sandbox.camera().size / 2.0, 0.8}); }

void toggle_theme(Ui& ui) {
    ui.send(command::SetTheme{ui.sandbox.preferences().theme == Theme::dark ? Theme::light : Theme::dark});
}

void toggle_course(Ui& ui) {
    if (ui.course.attempt) {
        ui.send(command::LeaveLesson{});
    } else {
        ui.act(LeaveFor{command::OpenAny{next_to_do(ui.course.lessons, ui.sandbox.preferences()).path}});
    }
}

} // namespace hitbox
