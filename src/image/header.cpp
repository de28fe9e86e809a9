#include "image/header.hpp"

#include <algorithm>
#include <cstdlib>

namespace hitbox {
namespace {

/// Reads past the end give zeros, so a file that is cut short has a size of zero.
struct Bytes {
    std::string_view all;

    [[nodiscard]] std::int64_t at(std::size_t place) const {
        return place < all.size() ? static_cast<std::uint8_t>(all[place]) : 0;
    }
    [[nodiscard]] bool has(std::size_t place, std::string_view text) const {
        return place <= all.size() && all.substr(place).starts_with(text);
    }
    [[nodiscard]] std::int64_t big_endian(std::size_t place, std::size_t count) const {
        std::int64_t value = 0;
        for (std::size_t i = 0; i < count; ++i) {
            value = (value << 8) | at(place + i);
        }
        return value;
    }
    [[nodiscard]] std::int64_t little_endian(std::size_t place, std::size_t count) const {
        std::int64_t value = 0;
        for (std::size_t i = 0; i < count; ++i) {
            value |= at(place + i) << (8 * i);
        }
        return value;
    }
};

ImageHeader png_header(Bytes bytes) {
    if (!bytes.has(12, "IHDR")) {
        return {ImageFormat::png};
    }
    return {ImageFormat::png, bytes.big_endian(16, 4), bytes.big_endian(20, 4)};
}

/// A JPEG is a chain of segments: 0xFF, a marker, a length. The "start of frame" segment has the size.
ImageHeader jpeg_header(Bytes bytes) {
    for (std::size_t place = 2; place < bytes.all.size();) {
        const std::int64_t marker = bytes.at(place + 1);
        const bool has_no_length = marker <= 0x01 || (marker >= 0xD0 && marker <= 0xD9);
        if (bytes.at(place) != 0xFF || marker == 0xFF || has_no_length) {
            ++place;
        } else if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
            return {ImageFormat::jpeg, bytes.big_endian(place + 7, 2), bytes.big_endian(place + 5, 2)};
        } else {
            place += 2 + bytes.big_endian(place + 2, 2);
        }
    }
    return {ImageFormat::jpeg};
}

ImageHeader bmp_header(Bytes bytes) {
    if (bytes.little_endian(14, 4) == 12) { // The oldest header has 16-bit sides.
        return {ImageFormat::bmp, bytes.little_endian(18, 2), bytes.little_endian(20, 2)};
    }
    const std::int64_t height = static_cast<std::int32_t>(bytes.little_endian(22, 4)); // Negative: top down.
    return {ImageFormat::bmp, bytes.little_endian(18, 4), std::abs(height)};
}

/// The first frame has a size of its own, which may exceed the canvas.
ImageHeader gif_header(Bytes bytes) {
    const std::int64_t flags = bytes.at(10);
    const std::size_t palette = (flags & 0x80) != 0 ? 6U << (flags & 7) : 0;
    for (std::size_t place = 13 + palette; place < bytes.all.size(); ++place) {
        if (bytes.has(place, ",")) {
            return {ImageFormat::gif, std::max(bytes.little_endian(6, 2), bytes.little_endian(place + 5, 2)),
                    std::max(bytes.little_endian(8, 2), bytes.little_endian(place + 7, 2))};
        }
        if (bytes.has(place, "!")) { // An extension: a label, then blocks that each start with their length.
            place += 2;
            while (bytes.at(place) != 0) {
                place += 1 + bytes.at(place);
            }
        }
    }
    return {ImageFormat::gif};
}

ImageHeader webp_header(Bytes bytes) {
    constexpr std::int64_t low_14_bits = 0x3FFF;
    if (bytes.has(12, "VP8X")) { // Extended
        return {ImageFormat::webp, bytes.little_endian(24, 3) + 1, bytes.little_endian(27, 3) + 1};
    }
    if (bytes.has(12, "VP8L")) { // Lossless
        const std::int64_t both = bytes.little_endian(21, 4);
        return {ImageFormat::webp, (both & low_14_bits) + 1, ((both >> 14) & low_14_bits) + 1};
    }
    return {ImageFormat::webp, bytes.little_endian(26, 2) & low_14_bits,
            bytes.little_endian(28, 2) & low_14_bits};
}

} // namespace

std::optional<ImageHeader> read_image_header(std::string_view bytes) {
    const Bytes file{bytes};
    if (file.has(0, "\x89PNG")) {
        return png_header(file);
    }
    if (file.has(0, "\xFF\xD8")) {
        return jpeg_header(file);
    }
    if (file.has(0, "BM")) {
        return bmp_header(file);
    }
    if (file.has(0, "GIF8")) {
        return gif_header(file);
    }
    if (file.has(0, "RIFF") && file.has(8, "WEBP")) {
        return webp_header(file);
    }
    return std::nullopt;
}

} // namespace hitbox
