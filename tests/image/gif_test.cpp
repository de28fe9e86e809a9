#include "image/gif.hpp"

#include <gif_lib.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

namespace hitbox {
namespace {

/// What a viewer shows.
struct Played {
    std::vector<Bitmap> frames;
    std::vector<int> delays;
    std::vector<int> stored_pixels;
};

Played play(const std::vector<std::uint8_t>& bytes) {
    std::span<const std::uint8_t> left = bytes;
    const auto take = [](GifFileType* from, GifByteType* out, int wanted) {
        auto& source = *static_cast<std::span<const std::uint8_t>*>(from->UserData);
        const std::size_t count = std::min<std::size_t>(wanted, source.size());
        std::copy_n(source.begin(), count, out);
        source = source.subspan(count);
        return static_cast<int>(count);
    };
    GifFileType* file = DGifOpen(&left, take, nullptr);
    EXPECT_EQ(DGifSlurp(file), GIF_OK);
    Played played;
    Bitmap screen{file->SWidth, file->SHeight, std::vector<std::uint8_t>(4UL * file->SWidth * file->SHeight)};
    for (int i = 0; i < file->ImageCount; ++i) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(file, i, &control);
        EXPECT_EQ(control.DisposalMode, DISPOSE_DO_NOT);
        const GifImageDesc& area = file->SavedImages[i].ImageDesc;
        for (int at = 0; at < area.Width * area.Height; ++at) {
            if (const int index = file->SavedImages[i].RasterBits[at]; index != control.TransparentColor) {
                const GifColorType color = area.ColorMap->Colors[index];
                const int pixel = (area.Top + at / area.Width) * screen.width + area.Left + at % area.Width;
                std::ranges::copy(std::array<std::uint8_t, 4>{color.Red, color.Green, color.Blue, 255},
                                  screen.rgba.begin() + 4L * pixel);
            }
        }
        played.frames.push_back(screen);
        played.delays.push_back(control.DelayTime);
        played.stored_pixels.push_back(area.Width * area.Height);
    }
    DGifCloseFile(file, nullptr);
    return played;
}

/// A square whose every pixel has its own colour, on a dark background with a faint grid.
Bitmap with_square(int left, int side) {
    Bitmap frame{96, 48};
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            const bool inside = x >= left && x < left + side && y >= 4 && y < 4 + side;
            const int ground = x % 16 == 0 ? 22 : 20;
            for (const int level : inside ? std::array{20 + 4 * (x - left), 4 * y, 24, 255}
                                          : std::array{ground, ground, 24, 255}) {
                frame.rgba.push_back(static_cast<std::uint8_t>(level));
            }
        }
    }
    return frame;
}

std::vector<std::uint8_t> sliding_square(int frames, int side, double seconds_each) {
    GifEncoder encoder(96, 48);
    for (int i = 0; i < frames; ++i) {
        encoder.add(with_square(i, side), seconds_each);
    }
    return std::move(encoder).finish();
}

TEST(Gifs, FewColoursAreExactAndOnlyChangesAreStored) {
    const Played played = play(sliding_square(3, 8, 0.04));
    EXPECT_THAT(played.delays, testing::ElementsAre(4, 4, 4));
    EXPECT_THAT(played.stored_pixels, testing::ElementsAre(96 * 48, 9 * 8, 9 * 8));
    for (int i = 0; i < 3; ++i) {
        EXPECT_EQ(played.frames.at(i).rgba, with_square(i, 8).rgba);
    }
}

TEST(Gifs, ManyColoursAreCloseAndLeaveNoTrail) {
    const Bitmap shown = play(sliding_square(20, 40, 0.02)).frames.at(19);
    const Bitmap wanted = with_square(19, 40);
    for (std::size_t i = 0; i < wanted.rgba.size(); ++i) {
        const bool passed_over = i / 4 % 96 < 19;
        ASSERT_NEAR(shown.rgba[i], wanted.rgba[i], passed_over ? 0 : 8) << i;
    }
}

TEST(Gifs, KeepTheTotalTimeAndTheLastFrameAtAnyRate) {
    for (const int rate : {15, 30, 60, 120}) {
        const Played played = play(sliding_square(60, 2, 1.0 / rate));
        EXPECT_NEAR(std::reduce(played.delays.begin(), played.delays.end()), 6000.0 / rate, 1) << rate;
        EXPECT_THAT(played.delays, testing::Each(testing::Ge(2)));
        EXPECT_EQ(played.frames.back().rgba, with_square(59, 2).rgba);
    }
}

TEST(Gifs, AStillIsStoredOnceHoweverLongItLasts) {
    GifEncoder encoder(96, 48);
    for (int i = 0; i < 7; ++i) {
        encoder.add(with_square(0, 8), 100);
    }
    const Played played = play(std::move(encoder).finish());
    EXPECT_THAT(played.stored_pixels, testing::ElementsAre(96 * 48, 1));
    EXPECT_EQ(std::reduce(played.delays.begin(), played.delays.end()), 70000);
}

TEST(Gifs, LoopForEver) {
    const std::vector<std::uint8_t> bytes = sliding_square(2, 8, 0.1);
    EXPECT_THAT(std::string(bytes.begin(), bytes.end()),
                testing::AllOf(testing::StartsWith("GIF89a"),
                               testing::HasSubstr(std::string("NETSCAPE2.0\3\1\0\0\0", 16))));
}

TEST(Gifs, RefuseAFrameOfAnotherSize) {
    GifEncoder encoder(10, 10);
    EXPECT_THROW(encoder.add(with_square(0, 8), 1), std::runtime_error);
}

} // namespace
} // namespace hitbox
