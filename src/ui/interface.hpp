#pragma once

#include "ui/file_dialog.hpp"
#include "ui/widgets.hpp"

namespace hitbox {

/// What the panels remember between frames. All that matters to the scene is in the sandbox.
struct Interface {
    Screen screen;
    FileDialog files;
};

struct InterfaceFrame {
    Vec2 canvas_at{};
    bool quit = false;
    std::optional<std::filesystem::path> export_to; ///< Writing a PNG takes OpenGL, which is the caller's.
};

/// One frame of the whole window: lets time pass, issues the panels, and performs the commands that they
/// send. Call it between `ImGui::NewFrame` and `ImGui::Render`.
InterfaceFrame run_interface(Sandbox& sandbox, Interface& interface, double elapsed_seconds);

} // namespace hitbox
