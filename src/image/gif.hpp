// Animated GIFs. A frame stores only the pixels that changed, in a palette of its own, so whatever stands
// still is written once and cannot flicker.
#pragma once

#include "geometry/bitmap.hpp"

#include <cstdint>
#include <memory>
#include <vector>

struct GifFileType;

namespace hitbox {

/// Takes frames one at a time. To cancel, destroy the encoder. The animation loops for ever.
class GifEncoder {
public:
    /// Each side must be from 1 to 65535 pixels.
    GifEncoder(int width, int height);
    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;

    /// Shows an opaque frame of the encoder's size for `seconds`. A GIF counts whole hundredths of a second,
    /// at least two a frame: quicker frames are left out, and the total time is kept. 25 or 50 frames a
    /// second play evenly.
    void add(Bitmap frame, double seconds);

    /// The bytes of the file, which needs at least one frame.
    [[nodiscard]] std::vector<std::uint8_t> finish() &&;

private:
    [[nodiscard]] long long hundredths_due() const;
    void write_waiting(long long hundredths);

    std::vector<std::uint8_t> bytes_; ///< giflib writes here until `file_` closes.
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
    Bitmap written_;
    Bitmap waiting_; ///< The latest frame, whose delay is not known until a different frame comes.
    double seconds_added_ = 0;
    long long hundredths_written_ = 0;
};

} // namespace hitbox
