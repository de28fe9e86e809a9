// Choosing a few colours to stand for many.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace hitbox {

struct Tally {
    std::uint32_t rgb = 0; ///< 0xRRGGBB
    std::uint32_t pixels = 0;
};

struct Quantized {
    std::vector<std::uint32_t> palette;
    std::vector<std::uint8_t> nearest; ///< For each colour given, its place in the palette.
};

/// Picks at most `most` of the colours, up to 256. Each pick is the colour whose pixels are so far the most
/// wrong in all, so backgrounds and flat fills come out exact, and a rare colour unlike the rest is kept.
[[nodiscard]] Quantized quantize(std::span<const Tally> colors, std::size_t most);

} // namespace hitbox
