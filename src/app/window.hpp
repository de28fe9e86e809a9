#pragma once

#include <filesystem>
#include <span>

namespace hitbox {

/// Opens the window on these files, or on the two jets, and returns when it is closed.
void run_window(std::span<const std::filesystem::path> files);

} // namespace hitbox
