#pragma once

#include "physics/broad_race.hpp"
#include "ui/file_dialog.hpp"
#include "ui/frame_input.hpp"
#include "ui/widgets.hpp"

struct ImPlotContext;

namespace hitbox {

/// What the panels remember between frames. All that matters to the scene is in the sandbox.
struct Interface {
    Screen screen;
    FileDialog files;
    FileTask file_task{}; ///< What `files` is open for.
    Ui::Action leaving;   ///< Waiting for the user to save or discard their changes.
    bool saving_to_leave = false;
    bool helping = false;
    bool narrow_shows_body = false; ///< Which panel it is, in a window with room for only one.
    std::string typed_guess;
    std::optional<BroadRace> race;
    std::shared_ptr<ImPlotContext> plots;

    // The caller sets these, and the user's answer clears them.
    std::optional<command::Recover> recovery;
    std::optional<double> progress; ///< Of a long export, from 0 to 1.
};

struct Export {
    FileTask task{};
    std::filesystem::path path;
};

struct InterfaceFrame {
    Vec2 canvas_at{};
    bool quit = false;
    bool busy = false;               ///< Whether the panels have work left for the next frame.
    std::optional<Export> export_to; ///< Writing a PNG takes OpenGL, which is the caller's.
};

/// One frame of the whole window: lets time pass, issues the panels, and performs the commands that they
/// send. Call it between `ImGui::NewFrame` and `ImGui::Render`.
InterfaceFrame run_interface(Sandbox& sandbox, Course& course, Interface& interface,
                             const FrameInput& happenings);

} // namespace hitbox
