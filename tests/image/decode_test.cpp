#include "image/codecs.hpp"

#include "image/scratch_folder.hpp"

#include <gmock/gmock.h>

#include <glm/vec2.hpp>

#include <algorithm>

namespace hitbox {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::filesystem::path samples = HITBOX_TESTS "/image/data";

TEST(Images, APngKeepsEveryColourAndAlpha) {
    Bitmap bitmap{13, 7, std::vector<std::uint8_t>(13 * 7 * 4)};
    std::mt19937 random(1);
    std::ranges::generate(bitmap.rgba, [&] { return static_cast<std::uint8_t>(random()); });
    ScratchFolder folder;
    const Bitmap loaded = load_image(folder.add("wrongly named.jpg", encode_png(bitmap)));
    EXPECT_EQ(loaded.width, 13);
    EXPECT_EQ(loaded.height, 7);
    EXPECT_EQ(loaded.rgba, bitmap.rgba);
}

// Each sample is 24×16 and red. In those named "clear", the right half is transparent.
TEST(Images, EveryFormatGivesItsSizeColourAndTransparency) {
    int count = 0;
    for (const auto& sample : std::filesystem::directory_iterator(samples)) {
        SCOPED_TRACE(sample.path());
        const ImageHeader header = read_image_header(read_file(sample)).value();
        EXPECT_EQ(std::pair(header.width, header.height), std::pair(std::int64_t{24}, std::int64_t{16}));
        const Bitmap bitmap = load_image(sample);
        ASSERT_EQ(std::pair(bitmap.width, bitmap.height), std::pair(24, 16));
        EXPECT_GT(bitmap.rgba[0], 240);
        EXPECT_LT(bitmap.rgba[2], 15);
        EXPECT_TRUE(is_solid(bitmap, 11, 15));
        EXPECT_NE(is_solid(bitmap, 12, 15), sample.path().filename().string().starts_with("clear"));
        ++count;
    }
    EXPECT_EQ(count, 10);
}

TEST(Images, OneThatIsCutShortIsRefusedOrKeepsItsSize) {
    ScratchFolder folder;
    for (const auto& sample : std::filesystem::directory_iterator(samples)) {
        const std::string bytes = read_file(sample);
        for (std::size_t size = 0; size < bytes.size(); size += 1 + bytes.size() / 12) {
            const auto path = folder.add("cut", bytes.substr(0, size));
            const std::string message =
                refusal([&] { EXPECT_EQ(load_image(path).rgba.size(), 24 * 16 * 4); });
            EXPECT_TRUE(message == "accepted" || message.starts_with(path.string())) << message;
        }
    }
}

// Each is 24×16, and its first frame is a red box of 8×6 that is stored without the clear pixels around it.
TEST(Images, AnAnimationGivesItsFirstFrameInItsPlace) {
    for (const auto& [name, left, top] : {std::tuple{"cropped.gif", 5, 3}, {"animated.webp", 6, 4}}) {
        const Bitmap bitmap = load_image(samples / "../as_shown" / name);
        BitGrid wanted(24, 16);
        for (int y = top; y < top + 6; ++y) {
            wanted.set(y, {left, left + 8});
        }
        EXPECT_EQ(BitGrid(bitmap), wanted) << name;
    }
}

// The sample is 32×16 and blue, with a red corner at the top left as it is stored.
TEST(Images, APhotoIsTurnedAsItsExifSays) {
    using namespace std::string_literals;
    constexpr std::array<glm::ivec2, 8> red_corners{
        {{0, 0}, {31, 0}, {31, 15}, {0, 15}, {0, 0}, {15, 0}, {15, 31}, {0, 31}}};
    ScratchFolder folder;
    for (char orientation = 1; orientation <= 8; ++orientation) {
        for (const std::string& exif :
             {"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + orientation + "\0\0"s,
              "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + orientation + "\0\0\0"s}) {
            std::string bytes = read_file(samples / "../as_shown/corner.jpg");
            const Bitmap photo =
                load_image(folder.add("photo.jpg", bytes.insert(2, "\xFF\xE1\0\036Exif\0\0"s + exif)));
            const glm::ivec2 red = red_corners.at(orientation - 1);
            ASSERT_EQ(photo.width, orientation < 5 ? 32 : 16);
            EXPECT_GT(photo.rgba.at(4 * static_cast<std::size_t>(red.y * photo.width + red.x)), 200)
                << int{orientation};
        }
    }
}

TEST(Images, AnAsepriteFileIsRefusedByName) {
    ScratchFolder folder;
    const auto path = folder.add("hero.aseprite", std::string("size\xE0\xA5 and the rest"));
    EXPECT_THAT(refusal([&] { return load_image(path); }), AllOf(HasSubstr("Aseprite"), HasSubstr("Export")));
}

TEST(Images, TheLimitOnASideIsExact) {
    ScratchFolder folder;
    EXPECT_EQ(load_image(folder.add("wide.png", plain_png(limit::image_side, 1))).width, limit::image_side);
    EXPECT_THAT(
        refusal([&] { return load_image(folder.add("tall.png", plain_png(1, limit::image_side + 1))); }),
        AllOf(HasSubstr("tall.png"), HasSubstr("1×8193"), HasSubstr("scale it down")));
}

TEST(Images, AHugeOneIsRefusedFromItsHeaderAlone) {
    ScratchFolder folder;
    std::string png = read_file(samples / "clear-palette.png").substr(0, 24);
    png.replace(16, 8, 8, '\x7F');
    EXPECT_THAT(refusal([&] { return load_image(folder.add("a.png", png)); }), HasSubstr("scale it down"));

    std::string gif = read_file(samples / "clear.gif"); // A small canvas with a huge first frame.
    gif.replace(gif.find(',', 13) + 5, 4, 4, '\xFF');
    EXPECT_THAT(refusal([&] { return load_image(folder.add("a.gif", gif)); }), HasSubstr("65535×65535"));
}

TEST(Images, OtherFilesAreRefusedWithTheFormatsThatWork) {
    ScratchFolder folder;
    EXPECT_THAT(refusal([&] { return load_image(folder.add("art.png", "<svg/>")); }),
                AllOf(HasSubstr("art.png"), HasSubstr("PNG, JPEG, BMP, GIF or WebP")));
}

} // namespace
} // namespace hitbox
