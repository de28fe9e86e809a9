#pragma once

#include <filesystem>

namespace hitbox {

/// The folder that holds assets/, shaders/ and DejaVuSans.ttf: ../share/hitbox, seen from the executable.
/// Throws `std::runtime_error` if it is missing.
[[nodiscard]] std::filesystem::path data_folder();

} // namespace hitbox
