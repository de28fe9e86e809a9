// The whole user interface: what it remembers, and the call that runs one frame of it.
#pragma once

#include "physics/broad_race.hpp"
#include "sandbox/code/session.hpp"
#include "ui/files/file_dialog.hpp"
#include "ui/files/forms.hpp"
#include "ui/panels.hpp"

#include <filesystem>
#include <vector>

namespace hitbox {

/// What has happened to the window since its last frame, the mouse and the keys aside.
struct FrameInput {
    double seconds = 0;
    std::vector<std::filesystem::path> dropped;
    bool close_requested = false;
    std::optional<std::string> link; ///< A scene that has come in the address of the web page.
    std::vector<Finger> fingers;     ///< In the order in which they landed.
};

/// What a window with room for one panel shows there.
enum class PanelPart : std::uint8_t { lesson, explanation, controls };

/// What the panels remember between frames. All that matters to the scene is in the sandbox.
struct Interface {
    Screen screen;
    Gallery gallery;
    FileDialog files;
    FileTask file_task{}; ///< What the file dialog is open for.
    Routine leaving;      ///< An action that waits for the user to save or discard their changes.
    bool saving_to_leave = false;
    bool helping = false;
    bool in_form = false; ///< The form for `file_task` is open.
    SaveForms forms;
    PanelPart part = PanelPart::lesson;
    std::string typed_guess;
    std::optional<tiled::Choices> map_choices; ///< The ticks in a map's dialog.
    std::optional<BroadRace> race;
    CodeSession code;

    std::optional<command::Recover> recovery; ///< The caller sets this to offer work that was left behind.
    bool recovery_waits = false;              ///< The offer is in the File menu, and not in a dialog.
    bool recovery_settled = false;  ///< The user has recovered or discarded it. The caller clears this.
    std::optional<double> progress; ///< How far a long export has got, from 0 to 1. Cancel clears it.
};

struct Export {
    ExportChoice choice;
    std::filesystem::path path;
};

struct InterfaceFrame {
    Vec2 canvas_at{};
    bool quit = false;
    bool busy = false;               ///< Whether the panels have work left for the next frame.
    std::optional<Export> export_to; ///< The caller writes this file, since a PNG needs OpenGL.
    bool has_canvas = true;          ///< The canvas is hidden while the gallery is open.
};

/// One frame of the whole window: lets time pass, issues the panels, and performs the commands that they
/// send. Call it between `ImGui::NewFrame` and `ImGui::Render`.
InterfaceFrame run_interface(Sandbox& sandbox, Course& course, Interface& interface,
                             const FrameInput& frame_input);

/// Whether a dialog is open. A dialog takes the keyboard and stops the clock.
[[nodiscard]] bool is_asking(const Sandbox& sandbox, const Interface& interface);

/// Call after the panels. Shows the most urgent dialog, and notes in `frame` what the user chose.
void dialogs(Ui& ui, Interface& interface, InterfaceFrame& frame);

/// Asks for the file of `Interface::file_task`: in the file dialog, or in a browser by its picker.
void ask_for_file(Ui& ui, Interface& interface, InterfaceFrame& frame);
/// Asks which of the folder's files to open.
void browse_folder(Ui& ui, Interface& interface, const std::filesystem::path& folder);
/// Carries out `Interface::file_task`.
void use_file(Ui& ui, const Interface& interface, InterfaceFrame& frame, const std::filesystem::path& path);

} // namespace hitbox
