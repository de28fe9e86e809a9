#include "support/sandboxes.hpp"

#include <gtest/gtest.h>

namespace hitbox::test {
namespace {

constexpr BodyId hero = 0;
constexpr BodyId coin = 1;
constexpr BodyId block = 2;

/// The hero misses the coin, and reaches the block after 0.8 s.
Sandbox hero_coin_and_block(Response response) {
    Sandbox sandbox = built_in();
    Scene scene = parse_scene(R"({"version": 2, "show": {"hold": false}, "bodies": [
        {"shape": {"type": "aabb", "size": [20, 20]}, "position": [0, 0], "velocity": [100, 0]},
        {"shape": {"type": "circle", "radius": 10}, "position": [0, 100]},
        {"shape": {"type": "aabb", "size": [20, 60]}, "position": [100, 0], "static": true}]})",
                              "scene.json", sandbox.sprites());
    scene.settings.response = response;
    perform(sandbox, command::Load{scene});
    return sandbox;
}

TEST(AAndB, FollowTheSelectedBodyToWhatItMeets) {
    for (const Response response : {Response::none, Response::reset, Response::separate, Response::bounce}) {
        Sandbox sandbox = hero_coin_and_block(response);
        play_for(sandbox, 0.5);
        EXPECT_EQ(sandbox.selection().choice, (Choice{hero, coin}));
        play_for(sandbox, 0.5);
        EXPECT_EQ(sandbox.selection().choice, (Choice{hero, block}));
        EXPECT_EQ(sandbox.selection().selected, hero);
    }
}

TEST(AAndB, AreNotApartWhileTheHeroIsJammedOnAThirdBody) {
    Sandbox sandbox = hero_coin_and_block(Response::separate);
    perform(sandbox, command::OpenDrawer{Drawer::plots});
    drag(sandbox, {0, 0}, {0, 0}); // Clicking one body picks no pair.
    play_for(sandbox, 2);
    EXPECT_EQ(sandbox.selection().choice, (Choice{hero, block}));
    EXPECT_TRUE(intersects(sandbox.snapshot().pair->contact));
}

TEST(AAndB, StayAsTheUserClickedThemUntilAskedToFollowAgain) {
    Sandbox sandbox = hero_coin_and_block(Response::separate);
    drag(sandbox, {0, 100}, {0, 100});
    drag(sandbox, {0, 0}, {0, 0});
    play_for(sandbox, 2);
    EXPECT_EQ(sandbox.selection().choice, (Choice{hero, coin}));
    perform(sandbox, command::FollowAction{});
    play_for(sandbox, 0.1);
    EXPECT_EQ(sandbox.selection().choice, (Choice{hero, block}));
}

TEST(AAndB, StayTheFirstTwoInALesson) {
    Sandbox sandbox = hero_coin_and_block(Response::separate);
    perform(sandbox, command::SetLesson{});
    play_for(sandbox, 2);
    EXPECT_EQ(sandbox.selection().choice, (Choice{hero, coin}));
}

} // namespace
} // namespace hitbox::test
