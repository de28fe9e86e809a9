#include "geometry/bitmap.hpp"

#include <algorithm>
#include <bit>

namespace hitbox {
namespace {

constexpr int word_bits = 64;
constexpr std::uint64_t all_bits = ~std::uint64_t{0};

} // namespace

BitGrid::BitGrid(int width, int height)
    : width_(width), height_(height), row_words_((width + word_bits - 1) / word_bits),
      words_(row_words_ * height) {}

BitGrid::BitGrid(const Bitmap& bitmap) : BitGrid(bitmap.width, bitmap.height) {
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            words_[row_words_ * y + x / word_bits] |= std::uint64_t{is_solid(bitmap, x, y)}
                                                      << (x % word_bits);
        }
    }
}

template <class Visit>
void BitGrid::for_each_word(int y, PixelRun run, const Visit& visit) const {
    const int from = std::max(run.from, 0);
    const int to = std::min(run.to, width_);
    if (y < 0 || y >= height_ || from >= to) {
        return;
    }
    for (int x = from - from % word_bits; x < to; x += word_bits) {
        const std::uint64_t bits =
            (all_bits << std::max(from - x, 0)) & (all_bits >> std::max(x + word_bits - to, 0));
        if (!visit(row_words_ * y + x / word_bits, bits, x)) {
            return;
        }
    }
}

int BitGrid::count(int y, PixelRun run) const {
    int solid = 0;
    for_each_word(y, run, [&](std::size_t word, std::uint64_t bits, int /*x*/) {
        solid += std::popcount(words_[word] & bits);
        return true;
    });
    return solid;
}

std::size_t BitGrid::count() const {
    std::size_t solid = 0;
    for (const std::uint64_t word : words_) {
        solid += std::popcount(word);
    }
    return solid;
}

int BitGrid::find(int y, PixelRun run, bool solid) const {
    if (!solid && (y < 0 || y >= height_ || run.from < 0 || run.from >= width_)) {
        return run.from;
    }
    int found = solid ? run.to : std::min(run.to, width_);
    for_each_word(y, run, [&](std::size_t word, std::uint64_t bits, int x) {
        const std::uint64_t matches = (solid ? words_[word] : ~words_[word]) & bits;
        found = matches != 0 ? x + std::countr_zero(matches) : found;
        return matches == 0;
    });
    return found;
}

PixelRun BitGrid::first_run(int y, PixelRun run) const {
    const int from = find(y, run, true);
    return {from, find(y, {from, run.to}, false)};
}

void BitGrid::set(int y, PixelRun run, bool solid) {
    for_each_word(y, run, [&](std::size_t word, std::uint64_t bits, int /*x*/) {
        words_[word] = solid ? words_[word] | bits : words_[word] & ~bits;
        return true;
    });
}

void BitGrid::keep_shared(const BitGrid& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) {
        words_[i] &= other.words_[i];
    }
}

} // namespace hitbox
