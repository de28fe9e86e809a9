#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

[[nodiscard]] std::vector<std::string> image_extensions();

/// By its content; or by its name, if it is neither an image nor JSON. False for a file that is not there.
[[nodiscard]] bool is_image_file(const std::filesystem::path& path);

/// Throws `InputError`, having changed nothing, if the file is bad.
void open_scene(Sandbox& sandbox, const std::filesystem::path& path);

void note_as_recent(Preferences& preferences, const std::filesystem::path& path);

} // namespace hitbox
