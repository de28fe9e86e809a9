// The application in its window, with its settings and its unsaved work kept from one start to the next.
// On a desktop, `run_window` turns the loop. In a browser the page does, through main_web.cpp.
#pragma once

#include "app/application.hpp"
#include "app/window.hpp"
#include "sandbox/files/autosave.hpp"

namespace hitbox {

class MainLoop {
public:
    /// Opens the window. Throws as `Window` does.
    explicit MainLoop(Application application);

    /// Shows one frame. Returns false if the user has quit.
    bool turn(FrameInput frame_input = {});

    /// Writes the settings and any unsaved work at once. Call it when the program may be about to end.
    void keep_all();

    [[nodiscard]] Application& application() { return application_; }
    [[nodiscard]] Window& window() { return window_; }

private:
    /// Reloads the user's own sprites when their files change. Returns whether the scene has such sprites.
    bool watch_sprites();

    Application application_;
    Preferences just_opened_; ///< Lists the files that were opened before the settings were read.
    Window window_;
    Autosave autosave_;
    std::chrono::steady_clock::time_point next_sprite_check_;
    bool has_own_sprites_ = false;
    bool user_quit_ = false;
};

/// Opens the window on these files, as `make_application` does, and returns when it is closed.
void run_window(std::span<const std::filesystem::path> files);

} // namespace hitbox
