#include "image/gif.hpp"

#include <fmt/format.h>
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <stdexcept>
#include <unordered_map>
#include <utility>

namespace hitbox {
namespace {

constexpr long long shortest_delay = 2; // In hundredths of a second. Viewers play a shorter one as 10.
constexpr long long longest_delay = 65535;
constexpr std::uint8_t unchanged = 0; // The transparent index, which lets the frame before show through.

std::uint32_t rgb_at(const Bitmap& bitmap, std::size_t pixel) {
    const std::uint8_t* bytes = &bitmap.rgba[4 * pixel];
    return std::uint32_t{bytes[0]} << 16 | std::uint32_t{bytes[1]} << 8 | bytes[2];
}

struct ColorCount {
    std::uint32_t rgb = 0; ///< 0xRRGGBB
    std::uint32_t pixels = 0;
};

struct Quantization {
    std::vector<std::uint32_t> palette;
    std::vector<std::uint8_t> nearest; ///< For each colour given, the index of the nearest in the palette.
};

/// The channels are weighted as the eye notices them, with green the most.
std::uint32_t squared_difference(std::uint32_t first, std::uint32_t second) {
    const auto squared = [&](int shift) {
        const int step = static_cast<int>((first >> shift) & 255) - static_cast<int>((second >> shift) & 255);
        return static_cast<std::uint32_t>(step * step);
    };
    return 3 * squared(16) + 4 * squared(8) + 2 * squared(0);
}

/// Greedy colour quantization, to a palette of at most `most` colours. Each round adds the colour with the
/// largest error: the squared distance to the palette so far, times the number of pixels. So backgrounds and
/// flat fills come out exact, and a rare colour unlike the rest is kept.
Quantization quantize(std::span<const ColorCount> colors, std::size_t most) {
    assert(most <= 256);
    Quantization result{.nearest = std::vector<std::uint8_t>(colors.size())};
    std::vector<std::uint32_t> errors(colors.size(), UINT32_MAX);
    while (result.palette.size() < most) {
        std::uint64_t worst = 0;
        std::uint32_t pick = 0;
        for (std::size_t i = 0; i < colors.size(); ++i) {
            if (const std::uint64_t error = std::uint64_t{errors[i]} * colors[i].pixels; error > worst) {
                worst = error;
                pick = colors[i].rgb;
            }
        }
        if (worst == 0) {
            break;
        }
        for (std::size_t i = 0; i < colors.size(); ++i) {
            if (const std::uint32_t error = squared_difference(colors[i].rgb, pick); error < errors[i]) {
                errors[i] = error;
                result.nearest[i] = static_cast<std::uint8_t>(result.palette.size());
            }
        }
        result.palette.push_back(pick);
    }
    return result;
}

/// A rectangle to paint over the frame before. An empty patch is one transparent pixel.
struct GifPatch {
    int left = 0;
    int top = 0;
    int width = 1;
    int height = 1;
    std::vector<GifPixelType> indices{unchanged};
    std::vector<GifColorType> palette{{}};
};

/// A pixel that differs from the frame before.
struct ChangedPixel {
    int x = 0;
    int y = 0;
    std::uint32_t color = 0; ///< An index into the colours of all the changed pixels.
};

std::vector<ChangedPixel> find_changes(const Bitmap& before, const Bitmap& frame,
                                       std::vector<ColorCount>& colors) {
    std::vector<ChangedPixel> changes;
    std::unordered_map<std::uint32_t, std::uint32_t> places;
    std::uint32_t place = 0;
    std::size_t pixel = 0;
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x, ++pixel) {
            const std::uint32_t rgb = rgb_at(frame, pixel);
            if (!before.rgba.empty() && rgb == rgb_at(before, pixel)) {
                continue;
            }
            if (colors.empty() || colors[place].rgb != rgb) {
                place = places.try_emplace(rgb, static_cast<std::uint32_t>(colors.size())).first->second;
            }
            if (place == colors.size()) {
                colors.push_back({rgb});
            }
            changes.push_back({x, y, place});
        }
    }
    // Colours are counted over the whole frame. A sliver of background that a body uncovers must match the
    // rest of the background exactly, or the body would leave a trail.
    for (std::size_t start = 0, end = 0; start < pixel; start = end) {
        const std::uint32_t rgb = rgb_at(frame, start);
        while (end < pixel && rgb_at(frame, end) == rgb) {
            ++end;
        }
        if (const auto found = places.find(rgb); found != places.end()) {
            colors[found->second].pixels += static_cast<std::uint32_t>(end - start);
        }
    }
    return changes;
}

GifPatch patch_between(const Bitmap& before, const Bitmap& frame) {
    std::vector<ColorCount> colors;
    const std::vector<ChangedPixel> changes = find_changes(before, frame, colors);
    const Quantization quantized = quantize(colors, 255);
    GifPatch patch;
    if (!changes.empty()) {
        const auto [leftmost, rightmost] = std::ranges::minmax(changes, {}, &ChangedPixel::x);
        patch.left = leftmost.x;
        patch.top = changes.front().y;
        patch.width = rightmost.x - patch.left + 1;
        patch.height = changes.back().y - patch.top + 1;
        patch.indices.assign(static_cast<std::size_t>(patch.width) * patch.height, unchanged);
    }
    for (const ChangedPixel& change : changes) {
        patch.indices[static_cast<std::size_t>(change.y - patch.top) * patch.width + change.x - patch.left] =
            static_cast<GifPixelType>(quantized.nearest[change.color] + 1);
    }
    for (const std::uint32_t rgb : quantized.palette) {
        patch.palette.push_back({static_cast<GifByteType>(rgb >> 16), static_cast<GifByteType>(rgb >> 8),
                                 static_cast<GifByteType>(rgb)});
    }
    return patch;
}

[[noreturn]] void fail(int error) {
    const char* reason = GifErrorString(error);
    throw std::runtime_error(
        fmt::format("cannot make a GIF: {}", reason != nullptr ? reason : "giflib failed"));
}

void check_giflib(const GifFileType* file, int result) {
    if (result == GIF_ERROR) {
        fail(file->Error);
    }
}

int append(GifFileType* file, const GifByteType* bytes, int count) {
    try {
        auto& all = *static_cast<std::vector<std::uint8_t>*>(file->UserData);
        all.insert(all.end(), bytes, bytes + count);
        return count;
    } catch (const std::bad_alloc&) { // An exception must not pass through giflib's C code.
        return 0;
    }
}

void write_patch(GifFileType* file, GifPatch patch, long long hundredths) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(hundredths), unchanged};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    check_giflib(file, EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));

    const int bits = GifBitSize(static_cast<int>(patch.palette.size()));
    patch.palette.resize(std::size_t{1} << bits);
    const ColorMapObject palette{1 << bits, bits, false, patch.palette.data()}; // giflib makes a copy.
    check_giflib(file,
                 EGifPutImageDesc(file, patch.left, patch.top, patch.width, patch.height, false, &palette));
    for (std::size_t row = 0; row < patch.indices.size(); row += patch.width) {
        check_giflib(file, EGifPutLine(file, &patch.indices[row], patch.width));
    }
}

} // namespace

GifEncoder::GifEncoder(int width, int height)
    : file_(nullptr, [](GifFileType* opened) { EGifCloseFile(opened, nullptr); }) {
    assert(std::min(width, height) >= 1 && std::max(width, height) <= 65535);
    int error = 0;
    file_.reset(EGifOpen(&bytes_, append, &error));
    GifFileType* file = file_.get();
    if (file == nullptr) {
        fail(error);
    }
    EGifSetGifVersion(file, true);
    check_giflib(file, EGifPutScreenDesc(file, width, height, 8, 0, nullptr));

    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    check_giflib(file, EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    check_giflib(file, EGifPutExtensionBlock(file, looping.size(), looping.data()));
    check_giflib(file, EGifPutExtensionBlock(file, for_ever.size(), for_ever.data()));
    check_giflib(file, EGifPutExtensionTrailer(file));
}

void GifEncoder::add(Bitmap frame, double seconds) {
    assert(seconds >= 0);
    if (frame.width != file_->SWidth || frame.height != file_->SHeight) {
        throw std::runtime_error("cannot make a GIF: its frames differ in size");
    }
    if (hundredths_due() >= shortest_delay && frame.rgba != waiting_.rgba) {
        write_waiting(hundredths_due());
    }
    waiting_ = std::move(frame);
    seconds_added_ += seconds;
}

std::vector<std::uint8_t> GifEncoder::finish() && {
    assert(!waiting_.rgba.empty());
    write_waiting(std::max(hundredths_due(), shortest_delay));
    // Closing writes the last byte, and frees the file even if that fails.
    if (int error = 0; EGifCloseFile(file_.release(), &error) == GIF_ERROR) {
        fail(error);
    }
    return std::move(bytes_);
}

long long GifEncoder::hundredths_due() const {
    return std::llround(100 * seconds_added_) - hundredths_written_;
}

void GifEncoder::write_waiting(long long hundredths) {
    hundredths_written_ += hundredths;
    GifPatch patch = patch_between(written_, waiting_);
    for (; hundredths > longest_delay; hundredths -= longest_delay / 2) {
        write_patch(file_.get(), std::exchange(patch, {}), longest_delay / 2);
    }
    write_patch(file_.get(), std::move(patch), hundredths);
    written_ = std::move(waiting_);
}

} // namespace hitbox
