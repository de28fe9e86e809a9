#pragma once

#include <filesystem>
#include <optional>

namespace hitbox {

/// Opens the window on a scene file, or on the two jets, and returns when it is closed.
void run_window(const std::optional<std::filesystem::path>& scene);

} // namespace hitbox
