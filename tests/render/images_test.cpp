#include "render/painting.hpp"

#include <gmock/gmock.h>

#include <array>
#include <fstream>
#include <random>

namespace hitbox {
namespace {

using Sprites = Painting;
using Letters = Painting;
using Shaders = Painting;

/// `Ink::text` where `solid` says so, and elsewhere a clear pixel whose colour would show if it bled.
std::shared_ptr<const Bitmap> sprite(int width, int height, const std::function<bool(int, int)>& solid) {
    const Color ink = color_of(Ink::text, Theme::light);
    Bitmap bitmap{width, height, {}};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            using Pixel = std::array<std::uint8_t, 4>;
            const Pixel pixel = solid(x, y) ? Pixel{ink.red, ink.green, ink.blue, 255} : Pixel{255, 0, 0, 0};
            bitmap.rgba.insert(bitmap.rgba.end(), pixel.begin(), pixel.end());
        }
    }
    return std::make_shared<const Bitmap>(std::move(bitmap));
}

TEST_F(Sprites, AtItsOwnSizeASpriteIsCopiedTheRightWayUp) {
    const auto solid = [](int x, int y) { return (x * x + 3 * y) % 7 < 3; };
    const Bitmap bitmap = painted({PlacedImage{sprite(side, side, solid), {50, 50}, {side, side}}});
    EXPECT_LT(worst_error(bitmap, [&](Vec2 p) { return solid(int(p.x), int(p.y)) ? 1 : 0; }), rounding);
}

TEST_F(Sprites, APositiveAngleTurnsClockwiseAndPixelsStaySquare) {
    const auto right_half = sprite(2, 1, [](int x, int) { return x == 1; });
    const Bitmap bitmap = painted({PlacedImage{right_half, {50, 50}, {80, 40}, 90, 0.5, true}});
    EXPECT_LT(worst_error(bitmap, [](Vec2 p) { return contains({{30, 50}, {70, 90}}, p) ? 0.5 : 0; }),
              rounding);
}

TEST_F(Sprites, ATurnedSpriteHasEdgesAsSmoothAsAPolygons) {
    const Pose pose{{50, 50}, 20};
    const Bitmap bitmap = painted(
        {PlacedImage{sprite(4, 4, [](int, int) { return true; }), pose.position, {60, 60}, pose.angle}});
    const auto expected = [&](Vec2 p) {
        const Vec2 local = glm::abs(to_local(pose, p));
        return edge(30 - std::max(local.x, local.y));
    };
    EXPECT_LT(worst_error(bitmap, expected), rounding);
}

TEST_F(Sprites, AShrunkSpriteAveragesItsPixelsAndClearOnesAddNoColour) {
    const auto stripes = sprite(1024, 1024, [](int x, int) { return x % 4 == 0; });
    EXPECT_LT(worst_error(painted({PlacedImage{stripes, {50, 50}, {side, side}}}), [](Vec2) { return 0.25; }),
              rounding);
}

TEST_F(Sprites, ASpriteWiderThanAnyTextureIsStillDrawn) {
    renderer();
    const int width = 4 * max_texture_side();
    const auto left_half = sprite(width, 1, [&](int x, int) { return x < width / 2; });
    const Bitmap bitmap = painted({PlacedImage{left_half, {50, 50}, {side, side}}});
    EXPECT_EQ(ink_at(bitmap, 47, 50), 1);
    EXPECT_EQ(ink_at(bitmap, 52, 50), 0);
}

TEST_F(Sprites, ATextureIsMadeOnceAndFreedWithItsBitmap) {
    renderer();
    SpriteTextures textures;
    auto bitmap = sprite(2, 2, [](int, int) { return true; });
    const GLuint texture = textures.texture_of(bitmap);
    textures.forget_dead();
    EXPECT_EQ(textures.texture_of(bitmap), texture);
    EXPECT_TRUE(glIsTexture(texture));
    bitmap.reset();
    textures.forget_dead();
    EXPECT_FALSE(glIsTexture(texture));
}

TEST_F(Letters, TheyStandOnTheBaselineWithASharpFoot) {
    const Bitmap bitmap = painted({TextLine{"L", {10, 50}, 40}});
    EXPECT_EQ(ink_at(bitmap, 22, 63), 1);
    EXPECT_EQ(ink_at(bitmap, 22, 64), 0);
}

TEST_F(Letters, EachSpanHasItsColourAndStartsWhereLayoutSays) {
    const Text first = inked(Ink::a, "θ ≤ ");
    const Bitmap joined = painted({TextLine{first + inked(Ink::b, "█"), {5, 50}, 20}});
    const double x = 5 + text_width(first, 20);
    EXPECT_EQ(joined.rgba,
              painted({TextLine{first, {5, 50}, 20}, TextLine{inked(Ink::b, "█"), {x, 50}, 20}}).rgba);
    EXPECT_EQ(color_at(joined, int(x) + 7, 50), color_of(Ink::b, Theme::light));
}

TEST_F(Letters, ADenseScreenGetsLettersDrawnForItsOwnPixels) {
    const Bitmap dense = painted({TextLine{"Hit", {5, 18}, 20}}, 2);
    const Bitmap large = painted({TextLine{"Hit", {10, 36}, 40}});
    EXPECT_GT(total_ink(large), 100);
    EXPECT_EQ(worst_error(large, [&](Vec2 p) { return ink_at(dense, int(p.x), int(p.y)); }), 0);
}

TEST_F(Letters, TheySurviveTheAtlasFillingUpInMidPicture) {
    std::vector<Primitive> items{TextLine{"before", {5, 20}}, TextLine{"after", {5, 80}}};
    const Bitmap expected = painted(items);
    for (int size = 300; size < 340; ++size) {
        // Near enough to be put in the atlas, but wholly above the view.
        items.insert(items.begin() + 1, TextLine{"W", {0, -200}, double(size)});
    }
    EXPECT_EQ(painted(items).rgba, expected.rgba);
}

TEST_F(Letters, OneLargerThanTheAtlasIsStretched) {
    EXPECT_EQ(total_ink(painted({TextLine{"█", {-1000, 50}, 5000}})), side * side);
}

TEST_F(Shaders, AMissingOrBrokenOneIsNamed) {
    renderer();
    const auto folder = std::filesystem::path(testing::TempDir()) /
                        ("hitbox-shaders-" + std::to_string(std::random_device{}()));
    std::filesystem::copy(HITBOX_DATA "/shaders/", folder);
    const auto load = [&] { const Batch batch(folder); };
    std::ofstream(folder / "image.frag") << "nonsense";
    EXPECT_THAT(load, testing::ThrowsMessage<std::runtime_error>(
                          testing::HasSubstr("image.frag: the shader does not")));
    std::filesystem::remove_all(folder);
    EXPECT_THAT(load,
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("the shader is missing")));
}

} // namespace
} // namespace hitbox
