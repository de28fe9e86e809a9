#include "sandbox/picture.hpp"
#include "support/near.hpp"
#include "support/pictures.hpp"
#include "support/sandboxes.hpp"

#include <gmock/gmock.h>

namespace hitbox::test {
namespace {

TEST(TheOpeningScene, HitsWithinThreeSecondsHoldsThenResetsAndRepeats) {
    Sandbox sandbox = built_in();
    play_for(sandbox, 2.5);
    EXPECT_TRUE(sandbox.playback().is_holding());
    EXPECT_EQ(penetration(sandbox.snapshot().pair->contact), Vec2(18, 0));
    EXPECT_THAT(words_in(picture_of(sandbox)), testing::Contains("penetration 18 px"));
    play_for(sandbox, 1.5);
    EXPECT_LT(motion_of(sandbox, 0).position.x, 190);
    play_for(sandbox, 2);
    EXPECT_EQ(sandbox.playback().hits(), 2U);
}

TEST(Playing, MovesSmoothlyBetweenSteps) {
    Sandbox sandbox = built_in();
    for (int frame = 1; frame <= 100; ++frame) {
        perform(sandbox, command::Tick{0.01});
        EXPECT_NEAR(motion_of(sandbox, 0).position.x, 160 + 0.5 * frame, 1e-9);
    }
}

TEST(Playing, GivesTheSameWorldAtAnyFrameRateAndSpeed) {
    Sandbox fast = built_in("A box of mixed");
    Sandbox slow = built_in("A box of mixed");
    perform(slow, command::SetSpeed{0.5});
    play_for(fast, 3.01, 3.01 / 256);
    play_for(slow, 6.02, 6.02 / 128);
    EXPECT_EQ(fast.playback().world().steps, 180);
    EXPECT_EQ(fast.playback().world(), slow.playback().world());
}

TEST(Stepping, StopsOnTheHitAndThenOnTheResponse) {
    Sandbox sandbox = built_in();
    perform(sandbox, command::Seek{4});
    perform(sandbox, command::Step{});
    EXPECT_EQ(motion_of(sandbox, 0).position.x, 260);
    perform(sandbox, command::Step{});
    EXPECT_EQ(motion_of(sandbox, 0).position.x, 160);
    EXPECT_EQ(sandbox.playback().time(), 2);
}

TEST(EveryBuiltInScene, HasAHitSoonAndStaysLegible) {
    const Sandbox first = built_in();
    for (const BuiltInScene& entry : first.built_in_scenes()) {
        Sandbox sandbox = built_in(entry.title);
        for (int i = 0; i < 10; ++i) {
            play_for(sandbox, 0.5, 0.0625);
            EXPECT_TRUE(is_legible(picture_of(sandbox))) << entry.title;
        }
        EXPECT_GT(sandbox.playback().hits(), 0U) << entry.title;
    }
}

TEST(Opening, ABadFileLeavesTheSceneAndSaysWhy) {
    Sandbox sandbox = built_in();
    perform(sandbox, command::Open{"no such scene.json"});
    EXPECT_THAT(sandbox.messages().error, testing::HasSubstr("no such scene.json"));
    EXPECT_EQ(sandbox.scene().title, "Two jets");
}

} // namespace
} // namespace hitbox::test
