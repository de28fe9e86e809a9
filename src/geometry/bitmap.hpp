// Two ways to hold pixels: a `Bitmap` has their colours, and a `BitGrid` says only which are solid.
#pragma once

#include <cstdint>
#include <vector>

namespace hitbox {

/// Pixels in rows from the top, four bytes each: red, green, blue and straight (not premultiplied) alpha.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

/// A pixel counts as part of a sprite when it is at least half opaque.
[[nodiscard]] inline bool is_solid(const Bitmap& bitmap, int x, int y) {
    return bitmap.rgba[(static_cast<std::size_t>(y) * bitmap.width + x) * 4 + 3] >= 128;
}

/// The pixels of one row from `from` up to, but not including, `to`.
struct PixelRun {
    int from = 0;
    int to = 0;

    [[nodiscard]] int length() const { return to - from; }
};

/// One bit for each pixel, 64 to a word, so that a row is searched and counted 64 pixels at a time.
/// Pixel (x, y) is the square from (x, y) to (x + 1, y + 1). Everything outside the grid is clear.
class BitGrid {
public:
    BitGrid(int width, int height);
    /// Holds the bitmap's solid pixels.
    explicit BitGrid(const Bitmap& bitmap);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] bool at(int x, int y) const { return count(y, {x, x + 1}) > 0; }
    [[nodiscard]] int count(int y, PixelRun run) const;
    [[nodiscard]] std::size_t count() const;

    /// The first x in `run` whose pixel is `solid`, or else the end of the run.
    [[nodiscard]] int find(int y, PixelRun run, bool solid) const;
    /// The first unbroken stretch of solid pixels in `run`, or a run of no length if there is none.
    [[nodiscard]] PixelRun first_run(int y, PixelRun run) const;

    /// Calls `visit` with each unbroken stretch of solid pixels in `run`, from the left.
    template <class Visit>
    void for_each_run(int y, PixelRun run, const Visit& visit) const {
        for (PixelRun found = first_run(y, run); found.length() > 0;
             found = first_run(y, {found.to, run.to})) {
            visit(found);
        }
    }

    void set(int y, PixelRun run, bool solid = true);
    /// Keeps the pixels that are also solid in `other`, which is the same size.
    void keep_shared(const BitGrid& other);

    bool operator==(const BitGrid&) const = default;

private:
    /// Calls `visit(index of a word, its bits that lie in the run, the x of its first bit)` until that
    /// returns false.
    template <class Visit>
    void for_each_word(int y, PixelRun run, const Visit& visit) const;

    int width_;
    int height_;
    std::size_t row_words_;
    std::vector<std::uint64_t> words_;
};

} // namespace hitbox
