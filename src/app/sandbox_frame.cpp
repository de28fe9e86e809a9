#include "app/sandbox_frame.hpp"

#include "app/export.hpp"
#include "sandbox/figure.hpp"
#include "sandbox/picture.hpp"
#include "ui/interface.hpp"

namespace hitbox {
namespace {

void export_figure(Sandbox& sandbox, const std::filesystem::path& path) {
    constexpr double pixels_per_unit = 2; // Sharp on a slide.
    try {
        write_picture(path, figure_of(sandbox, Theme::light), pixels_per_unit);
        perform(sandbox, command::Tell{"Saved " + path.filename().string()});
    } catch (const std::exception& error) {
        perform(sandbox, command::Tell{error.what(), true});
    }
}

} // namespace

MakeFrame frames_of(Sandbox& sandbox) {
    return [&sandbox, interface = std::make_shared<Interface>()](double elapsed_seconds) {
        const InterfaceFrame shown = run_interface(sandbox, *interface, elapsed_seconds);
        if (shown.export_to) {
            export_figure(sandbox, *shown.export_to);
        }
        return Frame{.canvas = picture_of(sandbox),
                     .canvas_at = shown.canvas_at,
                     .animating = is_animating(sandbox),
                     .quit = shown.quit,
                     .title = sandbox.scene.title.empty() ? "Hitbox" : sandbox.scene.title + " – Hitbox"};
    };
}

} // namespace hitbox
