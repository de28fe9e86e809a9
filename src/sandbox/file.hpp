#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

/// By its content. False also for a file that cannot be read.
[[nodiscard]] bool is_image_file(const std::filesystem::path& path);

/// Throws `InputError`, having changed nothing, if the file is bad.
void open_scene(Sandbox& sandbox, const std::filesystem::path& path);

void note_as_recent(Preferences& preferences, const std::filesystem::path& path);

} // namespace hitbox
