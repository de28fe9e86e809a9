#include "image/decode.hpp"

#include "base/errors.hpp"
#include "image/header.hpp"
#include "platform/files.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

namespace hitbox {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

struct Decoder {
    SDL_Surface* (*load)(SDL_RWops*);
    int library; ///< What `IMG_Init` must load first, which a build of SDL2_image may lack. Zero for none.
};

/// In the order of ImageFormat.
constexpr std::array<Decoder, 5> decoders{{{IMG_LoadPNG_RW, IMG_INIT_PNG},
                                           {IMG_LoadJPG_RW, IMG_INIT_JPG},
                                           {IMG_LoadBMP_RW, 0},
                                           {IMG_LoadGIF_RW, 0},
                                           {IMG_LoadWEBP_RW, IMG_INIT_WEBP}}};

/// Null if the bytes are damaged.
Surface decode(std::string_view bytes, const Decoder& decoder) {
    SDL_ClearError(); // Or a decoder that fails without a word would be given an old one.
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> source(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    return {decoder.load(source.get()), SDL_FreeSurface};
}

Bitmap to_bitmap(SDL_Surface& surface) {
    // The conversion also turns a transparent colour into alpha.
    const Surface rgba(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_RGBA32, 0), SDL_FreeSurface);
    if (!rgba) {
        throw std::runtime_error(fmt::format("cannot convert an image: {}", SDL_GetError()));
    }
    const std::size_t row = static_cast<std::size_t>(rgba->w) * 4;
    Bitmap bitmap{rgba->w, rgba->h, std::vector<std::uint8_t>(row * rgba->h)};
    const std::size_t pitch = rgba->pitch;
    for (int y = 0; y < rgba->h; ++y) {
        std::copy_n(static_cast<const std::uint8_t*>(rgba->pixels) + y * pitch, row, &bitmap.rgba[y * row]);
    }
    return bitmap;
}

} // namespace

Bitmap load_image(const std::filesystem::path& path) {
    const std::string bytes = read_file(path);
    const std::optional<ImageHeader> header = read_image_header(bytes);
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
    const Decoder& decoder = decoders.at(static_cast<std::size_t>(header->format));
    if ((IMG_Init(decoder.library) & decoder.library) != decoder.library) {
        throw std::runtime_error(
            fmt::format("{}: the SDL2_image on this machine cannot read this format ({}); "
                        "export the image in another",
                        path.string(), SDL_GetError()));
    }
    const Surface surface = decode(bytes, decoder);
    if (!surface || surface->w == 0 || surface->h == 0) {
        throw damaged(*SDL_GetError() != '\0' ? SDL_GetError() : "it has no pixels");
    }
    return to_bitmap(*surface);
}

} // namespace hitbox
