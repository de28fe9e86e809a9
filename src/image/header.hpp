// What the first bytes of an image file say about it. A small file can unpack to gigabytes, and SDL2_image
// only tells the size after unpacking, so the size is read here first.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace hitbox {

enum class ImageFormat : std::uint8_t { png, jpeg, bmp, gif, webp };

struct ImageHeader {
    ImageFormat format = ImageFormat::png;
    std::int64_t width = 0; ///< Zero if the file is too damaged to say.
    std::int64_t height = 0;
};

/// Nothing if the bytes are in none of the formats.
[[nodiscard]] std::optional<ImageHeader> read_image_header(std::string_view bytes);

} // namespace hitbox
