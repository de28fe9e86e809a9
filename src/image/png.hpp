#pragma once

#include "geometry/bitmap.hpp"

#include <cstdint>
#include <vector>

namespace hitbox {

/// The bytes of a PNG file with exactly these pixels.
[[nodiscard]] std::vector<std::uint8_t> encode_png(const Bitmap& bitmap);

} // namespace hitbox
