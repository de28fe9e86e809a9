#include "image/codecs.hpp"

#include "base/errors.hpp"
#include "platform/files.hpp"

#include <SDL_image.h>
#include <fmt/format.h>
#include <png.h>
#include <webp/demux.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <utility>

namespace hitbox {
namespace {

/// Reads past the end give zeros, so a file that is cut short has a size of zero.
struct ByteReader {
    std::string_view all;
    bool is_big_endian = false;

    [[nodiscard]] std::int64_t at(std::size_t place) const {
        return place < all.size() ? static_cast<std::uint8_t>(all[place]) : 0;
    }
    [[nodiscard]] bool has(std::size_t place, std::string_view text) const {
        return place <= all.size() && all.substr(place).starts_with(text);
    }
    [[nodiscard]] std::int64_t number(std::size_t place, std::size_t count) const {
        std::int64_t value = 0;
        for (std::size_t i = 0; i < count; ++i) {
            value = (value << 8) | at(place + (is_big_endian ? i : count - 1 - i));
        }
        return value;
    }
};

ImageHeader png_header(ByteReader bytes) {
    if (!bytes.has(12, "IHDR")) {
        return {ImageFormat::png};
    }
    return {ImageFormat::png, bytes.number(16, 4), bytes.number(20, 4)};
}

/// EXIF data starts with its byte order and the place of a list of 12-byte entries: a tag, a type, a count
/// and a value.
std::int64_t exif_orientation(std::string_view data) {
    constexpr std::int64_t orientation_tag = 0x0112;
    const ByteReader exif{data, data.starts_with("MM")};
    const auto list = static_cast<std::size_t>(exif.number(4, 4));
    for (std::size_t i = 0; std::cmp_less(i, exif.number(list, 2)); ++i) {
        if (const std::size_t entry = list + 2 + 12 * i; exif.number(entry, 2) == orientation_tag) {
            return exif.number(entry + 8, 2);
        }
    }
    return 1;
}

/// A JPEG is a chain of segments: 0xFF, a marker, a length. The "start of frame" segment has the size.
ImageHeader jpeg_header(ByteReader bytes) {
    std::int64_t orientation = 1;
    for (std::size_t place = 2; place < bytes.all.size();) {
        const std::int64_t marker = bytes.at(place + 1);
        const bool has_no_length = marker <= 0x01 || (marker >= 0xD0 && marker <= 0xD9);
        if (bytes.at(place) != 0xFF || marker == 0xFF || has_no_length) {
            ++place;
        } else if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
            return {.format = ImageFormat::jpeg,
                    .width = bytes.number(place + 7, 2),
                    .height = bytes.number(place + 5, 2),
                    .orientation = orientation};
        } else {
            const auto length = static_cast<std::size_t>(bytes.number(place + 2, 2));
            if (marker == 0xE1 && bytes.has(place + 4, {"Exif\0\0", 6})) {
                orientation = exif_orientation(bytes.all.substr(place + 10, length));
            }
            place += 2 + length;
        }
    }
    return {ImageFormat::jpeg};
}

ImageHeader bmp_header(ByteReader bytes) {
    if (bytes.number(14, 4) == 12) { // The oldest header has 16-bit sides.
        return {ImageFormat::bmp, bytes.number(18, 2), bytes.number(20, 2)};
    }
    const std::int64_t height = static_cast<std::int32_t>(bytes.number(22, 4)); // Negative if top down.
    return {ImageFormat::bmp, bytes.number(18, 4), std::abs(height)};
}

/// The first frame has a place and a size of its own, and may reach beyond the canvas.
ImageHeader gif_header(ByteReader bytes) {
    const std::int64_t flags = bytes.at(10);
    const std::size_t palette = (flags & 0x80) != 0 ? 6U << (flags & 7) : 0;
    for (std::size_t place = 13 + palette; place < bytes.all.size(); ++place) {
        if (bytes.has(place, ",")) {
            const std::int64_t left = bytes.number(place + 1, 2);
            const std::int64_t top = bytes.number(place + 3, 2);
            return {ImageFormat::gif, std::max(bytes.number(6, 2), left + bytes.number(place + 5, 2)),
                    std::max(bytes.number(8, 2), top + bytes.number(place + 7, 2)), left, top};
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

ImageHeader webp_header(ByteReader bytes) {
    constexpr std::int64_t low_14_bits = 0x3FFF;
    if (bytes.has(12, "VP8X")) { // The extended format.
        return {ImageFormat::webp, bytes.number(24, 3) + 1, bytes.number(27, 3) + 1};
    }
    if (bytes.has(12, "VP8L")) { // The lossless format.
        const std::int64_t both = bytes.number(21, 4);
        return {ImageFormat::webp, (both & low_14_bits) + 1, ((both >> 14) & low_14_bits) + 1};
    }
    return {ImageFormat::webp, bytes.number(26, 2) & low_14_bits, bytes.number(28, 2) & low_14_bits};
}

using SdlSurface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

struct ImageDecoder {
    SDL_Surface* (*load)(SDL_RWops*);
    int library; ///< What `IMG_Init` must load first, or zero. A build of SDL2_image may lack the library.
};

/// The decoders are in the order of `ImageFormat`. SDL2_image cannot read one frame of an animated WebP.
constexpr std::array<ImageDecoder, 4> decoders{{{IMG_LoadPNG_RW, IMG_INIT_PNG},
                                                {IMG_LoadJPG_RW, IMG_INIT_JPG},
                                                {IMG_LoadBMP_RW, 0},
                                                {IMG_LoadGIF_RW, 0}}};

/// Takes over what an SDL call has returned. Lack of memory is told apart from other reasons for a null.
SdlSurface owned(SDL_Surface* surface) {
    if (surface == nullptr && SDL_GetError() == std::string_view("Out of memory")) {
        throw std::bad_alloc();
    }
    return {surface, SDL_FreeSurface};
}

/// Returns null if the bytes are damaged.
SdlSurface decode(std::string_view bytes, const ImageDecoder& decoder) {
    SDL_ClearError(); // A decoder may fail with no message, and must not be blamed for an old error.
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> source(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    return owned(decoder.load(source.get()));
}

Bitmap to_bitmap(SDL_Surface& surface) {
    // The conversion also turns a transparent colour into alpha.
    const SdlSurface rgba = owned(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_RGBA32, 0));
    if (!rgba) {
        throw std::runtime_error(fmt::format("cannot convert an image: {}", SDL_GetError()));
    }
    assert(rgba->pitch == 4 * rgba->w); // SDL pads a row only to a multiple of four bytes.
    const auto* first = static_cast<const std::uint8_t*>(rgba->pixels);
    return {rgba->w, rgba->h, {first, first + std::ptrdiff_t{rgba->pitch} * rgba->h}};
}

/// Returns nothing if the bytes are damaged.
std::optional<Bitmap> decode_webp(std::string_view bytes) {
    const std::vector<std::uint8_t> data(bytes.begin(), bytes.end());
    const WebPData file{data.data(), data.size()};
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        WebPAnimDecoderNew(&file, nullptr), WebPAnimDecoderDelete);
    WebPAnimInfo info{};
    std::uint8_t* rgba = nullptr;
    int milliseconds = 0;
    if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 ||
        WebPAnimDecoderGetNext(decoder.get(), &rgba, &milliseconds) == 0) {
        return std::nullopt;
    }
    return Bitmap{static_cast<int>(info.canvas_width),
                  static_cast<int>(info.canvas_height),
                  {rgba, rgba + std::size_t{4} * info.canvas_width * info.canvas_height}};
}

/// The image as a viewer shows it: a GIF's frame on its canvas, and a photo the right way up.
Bitmap as_shown(Bitmap stored, const ImageHeader& header) {
    // Orientations 2 to 4 only mirror the image. From 5 on, its rows also become its columns.
    const std::int64_t orientation =
        header.orientation >= 1 && header.orientation <= 8 ? header.orientation : 1;
    const bool swaps = orientation >= 5;
    const bool mirrors_x = orientation % 4 >= 2;
    const bool mirrors_y = orientation % 4 == 3 || orientation % 4 == 0;
    const std::int64_t width =
        std::max(swaps ? header.height : header.width, header.left + (swaps ? stored.height : stored.width));
    const std::int64_t height =
        std::max(swaps ? header.width : header.height, header.top + (swaps ? stored.width : stored.height));
    if (orientation == 1 && width == stored.width && height == stored.height) {
        return stored;
    }
    Bitmap shown{static_cast<int>(width), static_cast<int>(height),
                 std::vector<std::uint8_t>(static_cast<std::size_t>(4 * width * height))};
    for (std::int64_t row = 0; row < stored.height; ++row) {
        for (std::int64_t column = 0; column < stored.width; ++column) {
            const std::int64_t x = header.left + (swaps ? row : column);
            const std::int64_t y = header.top + (swaps ? column : row);
            const auto from = static_cast<std::size_t>(row * stored.width + column);
            const auto to = static_cast<std::size_t>((mirrors_y ? height - 1 - y : y) * width +
                                                     (mirrors_x ? width - 1 - x : x));
            std::copy_n(&stored.rgba[4 * from], 4, &shown.rgba[4 * to]);
        }
    }
    return shown;
}

} // namespace

std::optional<ImageHeader> read_image_header(std::string_view bytes) {
    const ByteReader file{bytes};
    if (file.has(0, "\x89PNG")) {
        return png_header({.all = bytes, .is_big_endian = true});
    }
    if (file.has(0, "\xFF\xD8")) {
        return jpeg_header({.all = bytes, .is_big_endian = true});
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

Bitmap load_image(const std::filesystem::path& path) { return decode_image(read_file(path), path); }

Bitmap decode_image(const std::string& bytes, const std::filesystem::path& path) {
    const std::optional<ImageHeader> header = read_image_header(bytes);
    if (!header && ByteReader{bytes}.has(4, "\xE0\xA5")) {
        throw InputError(fmt::format(
            "{}: this is an Aseprite file; in Aseprite, choose File > Export Sprite Sheet, and save a PNG",
            path.string()));
    }
    if (!header) {
        throw InputError(fmt::format("{}: this is not a PNG, JPEG, BMP, GIF or WebP image; export it as PNG",
                                     path.string()));
    }
    if (std::max(header->width, header->height) > limit::image_side) {
        throw InputError(
            fmt::format("{}: the image is {}×{} px, and the limit is {} px a side; scale it down",
                        path.string(), header->width, header->height, limit::image_side));
    }
    const auto damaged = [&](std::string_view reason) {
        return InputError(
            fmt::format("{}: the image is damaged ({}); export it again", path.string(), reason));
    };
    if (header->width == 0 || header->height == 0) {
        throw damaged("it has no size");
    }
    if (header->format == ImageFormat::webp) {
        if (std::optional<Bitmap> image = decode_webp(bytes)) {
            return std::move(*image);
        }
        throw damaged("its first frame cannot be decoded");
    }
    const ImageDecoder& decoder = decoders.at(static_cast<std::size_t>(header->format));
    if ((IMG_Init(decoder.library) & decoder.library) != decoder.library) {
        throw std::runtime_error(
            fmt::format("{}: the SDL2_image on this machine cannot read this format ({}); "
                        "export the image in another",
                        path.string(), SDL_GetError()));
    }
    const SdlSurface surface = decode(bytes, decoder);
    if (!surface || surface->w == 0 || surface->h == 0) {
        throw damaged(*SDL_GetError() != '\0' ? SDL_GetError() : "it has no pixels");
    }
    return as_shown(to_bitmap(*surface), *header);
}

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
