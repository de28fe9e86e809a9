#include "app/sandbox_frame.hpp"

#include "app/export.hpp"
#include "image/files.hpp"
#include "sandbox/figure.hpp"
#include "sandbox/picture.hpp"
#include "scene/csv.hpp"
#include "ui/interface.hpp"

namespace hitbox {
namespace {

std::string table_of(const Sandbox& sandbox) {
    const Playback& playback = sandbox.playback;
    const std::int64_t first = playback.history().first_step();
    CsvTable table(sandbox.scene, pair_of(sandbox.choice), playback.last_step() - first + 1);
    playback.history().replay(first, playback.last_step(), [&](const World& world) { table.add_row(world); });
    return table.text();
}

void export_file(Sandbox& sandbox, const Export& wanted) {
    constexpr double pixels_per_unit = 2; // Sharp on a slide.
    try {
        if (wanted.task == FileTask::export_table) {
            write_file(wanted.path, table_of(sandbox));
        } else {
            write_picture(wanted.path, figure_of(sandbox), pixels_per_unit);
        }
        perform(sandbox, command::Tell{"Saved " + wanted.path.filename().string()});
    } catch (const std::exception& error) {
        perform(sandbox, command::Tell{error.what(), true});
    }
}

} // namespace

MakeFrame frames_of(Sandbox& sandbox) {
    return [&sandbox, interface = std::make_shared<Interface>()](double elapsed_seconds) {
        const InterfaceFrame shown = run_interface(sandbox, *interface, elapsed_seconds);
        if (shown.export_to) {
            export_file(sandbox, *shown.export_to);
        }
        return Frame{.canvas = picture_of(sandbox),
                     .canvas_at = shown.canvas_at,
                     .animating = is_animating(sandbox),
                     .quit = shown.quit,
                     .title = sandbox.scene.title.empty() ? "Hitbox" : sandbox.scene.title + " – Hitbox"};
    };
}

} // namespace hitbox
