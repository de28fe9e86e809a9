#include "base/errors.hpp"
#include "collision/contact.hpp"
#include "image/codecs.hpp"
#include "scene/reading.hpp"
#include "scene/scene.hpp"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Solid and clear pixels in turn, as on a chessboard.
std::string chessboard(int side) {
    Bitmap image{side, side, std::vector<std::uint8_t>(4UL * side * side)};
    for (int i = 0; i < side * side; ++i) {
        image.rgba[4UL * i + 3] = (i / side + i % side) % 2 == 0 ? 255 : 0;
    }
    const std::vector<std::uint8_t> bytes = encode_png(image);
    return {bytes.begin(), bytes.end()};
}

Scene parse_bodies(const std::filesystem::path& sprite, const std::string& type, int count) {
    std::string text = R"({"bodies": [)";
    for (int i = 0; i < count; ++i) {
        text += R"({"position": [0, 0], "shape": {"type": ")" + type + R"("}, "sprite": ")" +
                sprite.string() + "\"},";
    }
    return parse(text + "]}");
}

TEST(Masks, ARaggedSpriteIsRefusedAsAMaskButTakesOtherShapes) {
    ScratchFolder folder;
    const auto ragged = folder.add("ragged.png", chessboard(200));
    EXPECT_THAT([&] { parse_bodies(ragged, "mask", 1); }, ThrowsMessage<InputError>(HasSubstr("too ragged")));
    const SceneBody body = parse_bodies(ragged, "polygon", 1).bodies.at(0);
    EXPECT_EQ(pixel_perfect_hit(body, {}, body, {}), std::nullopt);
}

TEST(Masks, ACrowdOfThemIsRefusedBeforeItFillsTheMemory) {
    ScratchFolder folder;
    const auto board = folder.add("board.png", chessboard(100));
    EXPECT_EQ(parse_bodies(board, "mask", 200).bodies.size(), 200);
    EXPECT_THAT([&] { parse_bodies(board, "mask", 201); },
                ThrowsMessage<InputError>(HasSubstr("use fewer masks")));
}

TEST(PixelsMeet, TellsAFalseHitOfTwoBoxesFromATrueOne) {
    const SceneBody jet = parse_bodies("jet.png", "aabb", 1).bodies.at(0);
    const Pose corner_to_corner{{55, 75}};
    EXPECT_TRUE(intersects(Collider(jet.body.shape, {}), Collider(jet.body.shape, corner_to_corner)));
    EXPECT_EQ(pixel_perfect_hit(jet, {}, jet, corner_to_corner), false);
    EXPECT_EQ(pixel_perfect_hit(jet, {}, jet, {{55, 0}}), true);
    const SceneBody bare{.body = {.shape = {Circle{2}}}};
    EXPECT_EQ(pixel_perfect_hit(jet, {}, bare, {}), true);
    EXPECT_EQ(pixel_perfect_hit(jet, {}, bare, {{25, 35}}), false);
}

} // namespace
} // namespace hitbox
