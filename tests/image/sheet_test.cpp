#include "image/sheet.hpp"

#include "image/drawn_images.hpp"
#include "image/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

using test::hero_sheet;
using test::image_with;
using testing::HasSubstr;

std::shared_ptr<const Sprite> shared_sprite(Bitmap image) {
    return std::make_shared<const Sprite>(make_sprite(std::move(image)));
}

Shape box_from_corner(Vec2 corner, Vec2 sides) { return {Aabb{sides}, corner + sides / 2.0 - 8.0}; }

TEST(Sheets, EachFrameThatIsNotEmptyGetsItsOwnFit) {
    const std::vector<FrameCollider> fits =
        fit_each_frame({shared_sprite(hero_sheet()), {16, 16}}, {ShapeType::aabb});
    ASSERT_EQ(fits.size(), 3);
    EXPECT_EQ(fits[0].shape, box_from_corner({4, 2}, {6, 12}));
    EXPECT_EQ(fits[1].shape, box_from_corner({2, 4}, {12, 10}));
    EXPECT_EQ(fits[2].frame, 3);
    EXPECT_EQ(fits[2].shape, box_from_corner({5, 1}, {4, 8}));
}

TEST(Sheets, TheOverlayOfTheFramesEnclosesThemAll) {
    const Sprite all = overlay_of_frames({shared_sprite(hero_sheet()), {16, 16}});
    EXPECT_EQ(fit_to_sprite(ShapeType::aabb, all, 1), box_from_corner({2, 1}, {12, 13}));
}

TEST(Sheets, MarginAndSpacingPlaceTheFramesAsInTiled) {
    const Sheet sheet{shared_sprite(image_with({36, 20}, {})), {10, 8}, {1, 2}};
    EXPECT_EQ(sheet.counts(), glm::ivec2(3, 2));
    EXPECT_EQ(sheet.frame(5), (PixelRect{{25, 11}, {10, 8}}));
    EXPECT_EQ(sheet.index_at({25, 11}), 5);
}

TEST(Sheets, TooManyFramesOrNoneAreRefused) {
    const auto fault = [](glm::ivec2 frame) {
        return refusal([&] { check_frame_count({shared_sprite(image_with({256, 129}, {})), frame}); });
    };
    EXPECT_EQ(fault({2, 2}), "accepted");
    EXPECT_THAT(fault({2, 1}), HasSubstr("16512 frames"));
    EXPECT_THAT(fault({8, 130}), HasSubstr("use a smaller frame"));
}

TEST(Sheets, TheFrameSizeIsGuessedEvenIfTwoFiguresTouch) {
    EXPECT_EQ(guess_frame_size(BitGrid(hero_sheet())), glm::ivec2(16, 16));
    const Bitmap touching =
        image_with({40, 20}, {{{3, 2}, {14, 16}}, {{17, 9}, {6, 1}}, {{23, 2}, {14, 16}}});
    EXPECT_EQ(guess_frame_size(BitGrid(touching)), glm::ivec2(20, 20));
    EXPECT_EQ(guess_frame_size(BitGrid(image_with({32, 32}, {{{3, 2}, {24, 26}}}))), glm::ivec2(32, 32));
}

TEST(Backgrounds, AutoIsTheColourOfTheWholeImagesCornersAndNotTheFrames) {
    const auto image = shared_sprite(image_with({32, 16}, {{{8, 0}, {8, 16}}, {{0, 0}, {1, 1}}}, 0xFF00FF));
    const auto frame = cut_out(image, {PixelRect{{8, 0}, {12, 16}}, Background{}});
    EXPECT_EQ(frame->solid->count(), 8 * 16);
    EXPECT_EQ(image_of(frame), image);
}

TEST(Backgrounds, AutoClearsNothingIfTheCornersAreClear) {
    Bitmap black = image_with({8, 8}, {});
    black.rgba[4 * 20 + 3] = 255;
    EXPECT_EQ(cut_out(shared_sprite(black), {.background = Background{}})->solid->count(), 1);
}

TEST(Backgrounds, AColourIsSixHexDigits) {
    EXPECT_EQ(parse_background("#FF00fe").color, 0xFF00FE);
    EXPECT_EQ(parse_background("0000ff").color, 0xFF);
    EXPECT_EQ(parse_background("Auto"), Background{});
    for (const char* wrong : {"", "#f0f", "magenta", "#ff00ff00", "#-f00ff", "#ff00fg"}) {
        EXPECT_THAT(refusal([&] { return parse_background(wrong); }), HasSubstr("#ff00ff\", or \"auto\""))
            << wrong;
    }
}

TEST(Fits, ThoseThatEncloseEveryPixelMissNoneOnSmallArt) {
    std::mt19937 random(5);
    const auto below = [&](unsigned most) { return static_cast<int>(random() % most); };
    for (int i = 0; i < 12; ++i) {
        const auto box = [&] { return PixelRect{{below(8), below(8)}, {1 + below(8), 1 + below(8)}}; };
        const Sprite sprite = make_sprite(image_with({16, 16}, {box(), box(), box()}));
        for (const ShapeType type : {ShapeType::obb, ShapeType::circle, ShapeType::ellipse,
                                     ShapeType::capsule, ShapeType::polygon, ShapeType::mask}) {
            const double scale = 1 + i % 3;
            EXPECT_EQ(fit_error(fit_to_sprite(type, sprite, scale).value(), sprite, scale).missed, 0) << i;
        }
    }
}

TEST(Fits, WherePartsOverlapTheAreaCountsOnce) {
    const Sprite sprite = make_sprite(image_with({16, 16}, {{{0, 0}, {8, 16}}}));
    const Shape top_half{CompoundShape{{{Obb{{12, 8}}, {-2, -4}}, {Obb{{12, 8}}, {2, -4}}}}};
    const FitError error = fit_error(top_half, sprite, 1);
    EXPECT_NEAR(error.empty, 0.5, 1e-9);
    EXPECT_NEAR(error.missed, 0.5, 1e-9);
}

} // namespace
} // namespace hitbox
