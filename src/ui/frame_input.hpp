#pragma once

#include <filesystem>
#include <vector>

namespace hitbox {

/// What has happened to the window since its last frame, the mouse and the keys aside.
struct FrameInput {
    double seconds = 0;
    std::vector<std::filesystem::path> dropped;
    bool close_requested = false;
};

} // namespace hitbox
