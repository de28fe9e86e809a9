#pragma once

#include "geometry/bitmap.hpp"

#include <filesystem>

namespace hitbox {

namespace limit {
inline constexpr int image_side = 8192; ///< px
} // namespace limit

/// Reads a PNG, JPEG, BMP, GIF or WebP, known by its content whatever its name. Throws `InputError`.
[[nodiscard]] Bitmap load_image(const std::filesystem::path& path);

} // namespace hitbox
