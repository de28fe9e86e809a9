#include "image/quantize.hpp"

#include <cassert>

namespace hitbox {
namespace {

/// Weighted as the eye notices them: green most.
std::uint32_t squared_difference(std::uint32_t first, std::uint32_t second) {
    const auto squared = [&](int shift) {
        const int step = static_cast<int>((first >> shift) & 255) - static_cast<int>((second >> shift) & 255);
        return static_cast<std::uint32_t>(step * step);
    };
    return 3 * squared(16) + 4 * squared(8) + 2 * squared(0);
}

} // namespace

Quantized quantize(std::span<const Tally> colors, std::size_t most) {
    assert(most <= 256);
    Quantized result{.nearest = std::vector<std::uint8_t>(colors.size())};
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

} // namespace hitbox
