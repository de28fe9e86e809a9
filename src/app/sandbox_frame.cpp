#include "app/sandbox_frame.hpp"

#include "sandbox/picture.hpp"
#include "ui/interface.hpp"

namespace hitbox {

MakeFrame frames_of(Sandbox& sandbox) {
    return [&sandbox](double elapsed_seconds) {
        Screen screen;
        const InterfaceFrame shown = run_interface(sandbox, screen, elapsed_seconds);
        return Frame{.canvas = picture_of(sandbox),
                     .canvas_at = shown.canvas_at,
                     .animating = sandbox.playing && !sandbox.playback.is_still(),
                     .quit = shown.quit,
                     .title = sandbox.scene.title.empty() ? "Hitbox" : sandbox.scene.title + " – Hitbox"};
    };
}

} // namespace hitbox
