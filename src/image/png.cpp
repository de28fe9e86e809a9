#include "image/png.hpp"

#include <fmt/format.h>
#include <png.h>

#include <cassert>
#include <stdexcept>

namespace hitbox {

std::vector<std::uint8_t> encode_png(const Bitmap& bitmap) {
    assert(bitmap.rgba.size() == static_cast<std::size_t>(bitmap.width) * bitmap.height * 4);
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = bitmap.width;
    image.height = bitmap.height;
    image.format = PNG_FORMAT_RGBA;

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::vector<std::uint8_t> bytes(size);
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, bitmap.rgba.data(), 0, nullptr) == 0) {
        throw std::runtime_error(fmt::format("cannot make a PNG: {}", std::data(image.message)));
    }
    bytes.resize(size);
    return bytes;
}

} // namespace hitbox
