#pragma once

#include "ui/file_dialog.hpp"
#include "ui/widgets.hpp"

struct ImPlotContext;

namespace hitbox {

/// What the panels remember between frames. All that matters to the scene is in the sandbox.
struct Interface {
    Screen screen;
    FileDialog files;
    FileTask file_task{}; ///< What `files` is open for.
    std::shared_ptr<ImPlotContext> plots;
};

struct Export {
    FileTask task{};
    std::filesystem::path path;
};

struct InterfaceFrame {
    Vec2 canvas_at{};
    bool quit = false;
    std::optional<Export> export_to; ///< Writing a PNG takes OpenGL, which is the caller's.
};

/// One frame of the whole window: lets time pass, issues the panels, and performs the commands that they
/// send. Call it between `ImGui::NewFrame` and `ImGui::Render`.
InterfaceFrame run_interface(Sandbox& sandbox, Interface& interface, double elapsed_seconds);

} // namespace hitbox
