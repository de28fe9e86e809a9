#pragma once

#include <filesystem>

namespace hitbox {

struct RenderOptions {
    std::filesystem::path scene;
    std::filesystem::path output;
    double seconds = 0;
    int width = 1280;
    int height = 720;
    bool ui = false; ///< With the panels, as in the window.
};

/// `hitbox render`. It needs no display.
void run_render(const RenderOptions& options);

} // namespace hitbox
