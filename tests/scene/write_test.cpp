#include "scene/reading.hpp"
#include "scene/write.hpp"

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#endif

namespace hitbox {
namespace {

namespace fs = std::filesystem;

class Saving : public testing::Test {
protected:
    SpriteLibrary sprites{HITBOX_DATA "/assets/sprites"};
    Scene scene = read_scene(HITBOX_TESTS "/scene/fixtures/version-1.json", sprites);
    ScratchFolder folder;
    std::string old_file = R"({"bodies": []})";
    fs::path file = folder.add("lab/scene.json", old_file);

    void give_sprite(std::size_t body, const fs::path& image) {
        scene.bodies[body].sprite = sprites.find(image.string());
    }
};

TEST_F(Saving, EveryPropertyOfABodyIsSaved) {
    Body full;
    // A new member of `Body` stops this from compiling. Name it here, and give it a value below.
    auto& [shape, motion, mass, restitution, friction, is_static, is_kinematic, is_sensor, fixed_rotation,
           one_way, on_hit, layer, ignores, reverse_every, player, user_value, drag, is_sticky, stiffness] =
        full;
    shape = {Circle{3}};
    motion = {{1, 2}, 3, {4, 5}, 6};
    mass = restitution = friction = reverse_every = drag = stiffness = 0.5;
    is_kinematic = is_sensor = fixed_rotation = one_way = is_sticky = true;
    on_hit = OnHit::reset;
    layer = 1;
    ignores = layer_set(0);
    is_static = false; // These two rule out `is_kinematic`, and so have bodies of their own.
    player.reset();
    user_value = 0; // It is the program's own, and is not saved.

    const Scene made{.bodies = {{"a", full},
                                {"b", {.is_static = true}},
                                {"c", {.player = Player{Mover::axes, 1, 2, 3, 4, 5}}}},
                     .layers = {"default", "other"},
                     .joints = {{.type = JointType::weld, .a = 0, .b = 1, .burst = Burst{1, 2}}}};
    const Scene again = parse(to_json(made));
    EXPECT_TRUE(std::ranges::equal(again.bodies, made.bodies, {}, &SceneBody::body, &SceneBody::body));
    EXPECT_EQ(again.joints, made.joints);
}

TEST_F(Saving, VersionOneOpensWhole) {
    EXPECT_EQ(scene.settings, (Settings{Response::separate,
                                        Stepper::discrete,
                                        BroadPhase::tree,
                                        0.01,
                                        {1, 2},
                                        Bounds{{-10, -20}, {900, 700}}}));
    EXPECT_EQ(scene.show, (Switches{{"trails", true},
                                    {"grid", false},
                                    {"contacts", true},
                                    {"gap", true},
                                    {"shadows", true},
                                    {"diagonal", true},
                                    {"velocities", true},
                                    {"impulses", true},
                                    {"state", true}}));
    ASSERT_EQ(scene.bodies.size(), 12U);
    EXPECT_EQ(scene.bodies[0].body,
              (Body{{Aabb{{60, 80}}, {3, 4}, 5}, {{100, 100.1}, 30, {20, -1}, 7}, 2.5, 0.5, 0.25, true}));
    EXPECT_EQ(scene.bodies[0].scale, 1.5);
    EXPECT_EQ(type_of(scene.bodies[10].body.shape), ShapeType::mask);
}

TEST_F(Saving, RoundTripsExactly) {
    scene.bodies[1].body.motion.position = {0.1 + 0.2, 1e-300};
    write_scene(file, scene, sprites);
    const Scene again = read_scene(file, sprites);
    EXPECT_EQ(make_world(again), make_world(scene));
    EXPECT_EQ(again.description, scene.description);
    EXPECT_EQ(to_json(again), read_file(file));
    EXPECT_TRUE(again.pictures.empty()); // Those are built in.
}

TEST_F(Saving, TheOneFileOpensElsewhereWithEveryPicture) {
    folder.add("lab/art/near@4x.png", plain_png(12, 12));
    give_sprite(1, folder.add("lab/art/near.png", plain_png(3, 3)));
    give_sprite(2, folder.add("elsewhere/jet.png", plain_png(4, 4)));
    give_sprite(3, folder.add("farther/jet.png", plain_png(5, 5)));
    fs::remove_all(folder.path() / "farther");
    write_scene(file, scene, sprites);
    EXPECT_EQ(std::distance(fs::directory_iterator(file.parent_path()), {}), 2);

    folder.add("theirs/art/near.png", plain_png(9, 9)); // Someone else's picture of that name.
    Scene again = read_scene(folder.add("theirs/scene.json", read_file(file)), sprites);
    write_scene(folder.path() / "third.json", again, sprites);
    again = read_scene(folder.path() / "third.json", sprites);
    for (std::size_t body = 0; body < 4; ++body) {
        EXPECT_EQ(again.bodies[body].sprite->pixels->rgba, scene.bodies[body].sprite->pixels->rgba);
        EXPECT_EQ(again.bodies[body].sprite->sharp->width, scene.bodies[body].sprite->sharp->width);
    }
    EXPECT_EQ(again.bodies[1].sprite_path, "art/near.png");
}

TEST_F(Saving, ThePicturesOwnFileIsUsedOnceItIsRedrawn) {
    give_sprite(1, folder.add("lab/hero.png", plain_png(3, 3)));
    write_scene(file, scene, sprites);
    folder.add("lab/hero.png", plain_png(7, 7));
    SpriteLibrary later{HITBOX_DATA "/assets/sprites"};
    EXPECT_EQ(read_scene(file, later).bodies[1].sprite->pixels->width, 7);
}

TEST_F(Saving, ABuiltInSpriteIsNotHiddenByAFileOfItsName) {
    folder.add("lab/jet.png", plain_png(3, 3));
    write_scene(file, scene, sprites);
    EXPECT_EQ(read_scene(file, sprites).bodies[0].sprite->pixels->rgba, scene.bodies[0].sprite->pixels->rgba);
}

TEST_F(Saving, ADamagedPictureIsRefusedByItsPlace) {
    const auto with_data = [&](const char* data) {
        return refusal([&] {
            return parse_scene(with(R"({"pictures": [{"name": "a.png", "data": "DATA"}], "bodies":
                [{"sprite": "a.png", "shape": {"type": "aabb"}, "position": [0, 0]}]})",
                                    "DATA", data),
                               file, sprites);
        });
    };
    EXPECT_THAT(with_data("?"), testing::HasSubstr("pictures[0].data: this is not base64"));
    EXPECT_THAT(with_data("AAAA"), testing::HasSubstr("bodies[0].sprite: a.png: this is not a PNG"));
}

TEST_F(Saving, RefusesASceneThatWouldNotOpenAgain) {
    scene.bodies[6].body.shape = {Circle{1e10}};
    EXPECT_THAT(refusal([&] { write_scene(file, scene, sprites); }),
                testing::HasSubstr("bodies[6].shape.radius"));
    EXPECT_EQ(read_file(file), old_file);
}

#ifndef _WIN32
TEST_F(Saving, KilledHalfWayLeavesTheOldFileWhole) {
    const auto save_until_killed = [&] {
        const rlimit half{to_json(scene).size() / 2, RLIM_INFINITY};
        std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
        setrlimit(RLIMIT_FSIZE, &half);
        write_scene(file, scene, sprites);
    };
    EXPECT_EXIT(save_until_killed(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(read_file(file), old_file);
}

#endif

TEST(Writing, ABuiltInSpriteKeepsItsBareNameInASceneAboveTheInstallation) {
    ScratchFolder folder;
    SpriteLibrary sprites(folder.add("share/sprites/jet.png", plain_png(2, 2)).parent_path());
    const std::string text =
        R"({"bodies": [{"sprite": "jet.png", "shape": {"type": "aabb"}, "position": [0, 0]}]})";
    write_scene(folder.path() / "scene.json", parse_scene(text, "scene.json", sprites), sprites);
    EXPECT_THAT(read_file(folder.path() / "scene.json"), testing::HasSubstr(R"("sprite": "jet.png")"));
}

TEST(Writing, AShapeIsRoundedOnlyWhenAskedFor) {
    const Shape shape{
        Polygon({{61.000000000000064, 0}, {-1e-14, 1.0 / 3}, {0, -20}}), {2.0000004, 0}, 0.1234567};
    EXPECT_THAT(to_json(shape, 6),
                testing::AllOf(testing::HasSubstr("[61, 0]"), testing::HasSubstr("[0, 0.333333]"),
                               testing::EndsWith(R"("offset": [2, 0], "tilt": 0.123457})")));
    EXPECT_THAT(to_json(shape), testing::HasSubstr("[61.000000000000064, 0]"));
}

} // namespace
} // namespace hitbox
