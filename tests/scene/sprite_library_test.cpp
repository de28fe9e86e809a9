#include "scene/sprite_library.hpp"

#include "scene/reading.hpp"

namespace hitbox {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Images are told apart by their width.
struct Sprites : testing::Test {
    ScratchFolder built_in;
    ScratchFolder mine;
    SpriteLibrary library{built_in.path()};

    int width_of(const std::string& name) { return library.find(name, mine.path())->pixels->width; }

    SceneBody body_with(const std::string& keys) {
        const auto path = mine.add("scene.json", R"({"bodies": [{"position": [0, 0], )" + keys + "}]}");
        return read_scene(path, library).bodies.at(0);
    }
};

TEST_F(Sprites, OneBesideTheFileComesBeforeABuiltInOne) {
    const auto absolute = built_in.add("jet.png", plain_png(1, 1));
    EXPECT_EQ(width_of("jet.png"), 1);
    mine.add("jet.png", plain_png(2, 1));
    EXPECT_EQ(width_of("jet.png"), 2);
    EXPECT_EQ(width_of(absolute.string()), 1);
    EXPECT_EQ(library.find("jet.png")->pixels->width, 1);
}

TEST_F(Sprites, AFileIsLoadedOnceUntilItChanges) {
    const auto path = mine.add("a.png", plain_png(1, 1));
    const auto first = library.find("a.png", mine.path());
    EXPECT_EQ(library.find("./a.png", mine.path()), first);
    mine.add("a.png", plain_png(2, 1));
    last_write_time(path, last_write_time(path) + std::chrono::seconds(5));
    EXPECT_EQ(width_of("a.png"), 2);
}

TEST_F(Sprites, OnlyTheUsersImagesThatNothingHoldsAreForgotten) {
    built_in.add("jet.png", plain_png(1, 1));
    mine.add("held.png", plain_png(1, 1));
    mine.add("closed.png", plain_png(1, 1));
    const std::weak_ptr<const Sprite> jet = library.find("jet.png");
    const std::weak_ptr<const Sprite> closed = library.find("closed.png", mine.path());
    const std::shared_ptr<const Sprite> held = library.find("held.png", mine.path());
    library.forget_unused();
    EXPECT_FALSE(jet.expired());
    EXPECT_TRUE(closed.expired());
    EXPECT_EQ(library.find("held.png", mine.path()), held);
}

TEST_F(Sprites, TheLargerCopyIsOnlyForDrawing) {
    mine.add("a.png", plain_png(2, 2));
    mine.add("a@4x.png", plain_png(8, 8));
    const auto sprite = library.find("a.png", mine.path());
    EXPECT_EQ(sprite->sharp->width, 8);
    EXPECT_EQ(size(bounds_of(sprite->hull)), Vec2(2, 2));
}

TEST_F(Sprites, AMissingOneGetsASuggestion) {
    built_in.add("jet.png", plain_png(1, 1));
    EXPECT_THAT(refusal([&] { return width_of("jet"); }), HasSubstr("did you mean `jet.png`?"));
    EXPECT_THAT(refusal([&] { return width_of("volcano.png"); }),
                AllOf(HasSubstr("`volcano.png`"), HasSubstr(mine.path().string())));
}

TEST_F(Sprites, PathsFromWindowsWork) {
    mine.add("art/tank é.png", plain_png(3, 1));
    for (const std::string path : {R"(art\\tank é.png)", R"(.\art\tank \u00e9.png)", R"(Art\/TANK é.PNG)"}) {
        const SceneBody body = body_with(R"("shape": {"type": "point"}, "sprite": ")" + path + '"');
        EXPECT_EQ(body.sprite->pixels->width, 3) << path;
    }
}

TEST_F(Sprites, AShapeWithNoSizeIsFittedToTheScaledSolidPixels) {
    Bitmap bitmap{4, 2, std::vector<std::uint8_t>(32)};
    bitmap.rgba[3] = bitmap.rgba[7] = 128; // The first two pixels of the top row.
    bitmap.rgba[11] = 127;
    mine.add("a.png", encode_png(bitmap));
    const auto shape = [&](const std::string& keys) {
        return body_with(R"("sprite": "a.png", "scale": 10, "shape": {)" + keys + "}").body.shape;
    };
    EXPECT_EQ(shape(R"("type": "aabb")"), (Shape{Aabb{{20, 10}}, {-10, -5}}));
    EXPECT_EQ(shape(R"("type": "aabb", "offset": [1, 2])"), (Shape{Aabb{{20, 10}}, {1, 2}}));
    EXPECT_EQ(shape(R"("type": "aabb", "size": [3, 4])"), (Shape{Aabb{{3, 4}}}));
    EXPECT_EQ(shape(R"("type": "point")"), Shape{Point{}});
}

TEST_F(Sprites, BodiesThatShareOneKeepTheirOwnTypeScaleAndOffset) {
    built_in.add("a.png", plain_png(4, 2));
    const Scene scene = parse_scene(R"({"bodies": [
        {"position": [0, 0], "sprite": "a.png", "shape": {"type": "aabb", "offset": [1, 1]}},
        {"position": [0, 0], "sprite": "a.png", "shape": {"type": "aabb"}},
        {"position": [0, 0], "sprite": "a.png", "shape": {"type": "aabb"}, "scale": 2},
        {"position": [0, 0], "sprite": "a.png", "shape": {"type": "circle"}}]})",
                                    mine.path() / "scene.json", library);
    EXPECT_EQ(scene.bodies[1].body.shape, (Shape{Aabb{{4, 2}}}));
    EXPECT_EQ(scene.bodies[2].body.shape, (Shape{Aabb{{8, 4}}}));
    EXPECT_EQ(type_of(scene.bodies[3].body.shape), ShapeType::circle);
}

TEST_F(Sprites, NothingCanBeFittedToATransparentOne) {
    mine.add("a.png", plain_png(2, 2, 0));
    EXPECT_THAT(refusal([&] { return body_with(R"("sprite": "a.png", "shape": {"type": "circle"})"); }),
                HasSubstr("nothing to fit"));
}

TEST_F(Sprites, OneGivenAsASceneIsRecognised) {
    EXPECT_THAT(refusal([&] { return read_scene(mine.add("a.png", plain_png(1, 1)), library); }),
                HasSubstr("an image, not a scene"));
}

} // namespace
} // namespace hitbox
