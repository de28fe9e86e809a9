#include "sandbox/picture.hpp"
#include "support/pictures.hpp"
#include "support/sandboxes.hpp"

#include <gmock/gmock.h>

namespace hitbox::test {
namespace {

TEST(Rewinding, AndPlayingOnGivesTheSameRunEvenAfterAThrow) {
    Sandbox sandbox = built_in("Pyramid");
    play_for(sandbox, 0.25);
    const Vec2 from = to_view(sandbox.camera(), motion_of(sandbox, 0).position);
    perform(sandbox, command::Press{from});
    for (int i = 1; i <= 10; ++i) {
        perform(sandbox, command::Tick{0.02});
        perform(sandbox, command::Drag{from + Vec2{10, 8} * (i * sandbox.camera().zoom)});
    }
    perform(sandbox, command::Release{});
    EXPECT_EQ(sandbox.playback().world().bodies[0].motion.velocity, Vec2(500, 400));

    perform(sandbox, command::Seek{90});
    const World first_time = sandbox.playback().world();
    const std::size_t hits = sandbox.playback().hits();
    perform(sandbox, command::Seek{3});
    EXPECT_LT(sandbox.playback().hits(), hits);
    while (sandbox.playback().world().steps < 90) {
        perform(sandbox, command::Step{});
    }
    EXPECT_EQ(sandbox.playback().world(), first_time);
    EXPECT_EQ(sandbox.playback().hits(), hits);
}

TEST(TheNextHit, IsShownAtItsTrueTimeWithItsImpulse) {
    Sandbox sandbox = built_in("Heavy against");
    const double gap = sandbox.snapshot().pair->contact.distance;
    perform(sandbox, command::GoToHit{});
    EXPECT_NEAR(sandbox.playback().time(), gap / 90, 1e-12);
    EXPECT_EQ(sandbox.snapshot().pair->contact.distance, 0);
    EXPECT_EQ(sandbox.playback().hits(), 1U);
    // j = 2 × 90 / (1/10 + 1/1)
    EXPECT_THAT(words_in(picture_of(sandbox)), testing::Contains("impulse 163.6 kg·px/s"));
}

TEST(HitButtons, WalkTheSameHitsForwardAndBack) {
    Sandbox sandbox = built_in("Billiards");
    std::vector<double> times;
    for (int i = 0; i < 30; ++i) {
        perform(sandbox, command::GoToHit{});
        times.push_back(sandbox.playback().time());
    }
    for (int i = 28; i >= 0; --i) {
        perform(sandbox, command::GoToHit{false});
        ASSERT_LT(times[i], times[i + 1]);
        ASSERT_EQ(sandbox.playback().time(), times[i]);
    }
    perform(sandbox, command::GoToHit{false});
    EXPECT_EQ(sandbox.messages().status, "There is no earlier hit.");
}

TEST(AMassChangedAtAHit, ChangesThatBounceAndDropsTheOldFuture) {
    Sandbox sandbox = built_in("Heavy against");
    perform(sandbox, command::Seek{200});
    perform(sandbox, command::Seek{0});
    perform(sandbox, command::GoToHit{});
    perform(sandbox, command::SetMass{10});
    EXPECT_EQ(sandbox.playback().last_step(), sandbox.playback().world().steps);
    perform(sandbox, command::Step{});
    EXPECT_NEAR(motion_of(sandbox, 0).velocity.x, 0, 1e-9);
    EXPECT_NEAR(motion_of(sandbox, 1).velocity.x, 90, 1e-9);
}

TEST(AMassChangedAtAHit, LeavesItOneHit) {
    Sandbox sandbox = built_in("Heavy against");
    perform(sandbox, command::GoToHit{});
    perform(sandbox, command::SetMass{10});
    perform(sandbox, command::Step{});
    EXPECT_EQ(sandbox.playback().hits(), 1U);
    EXPECT_EQ(sandbox.playback().impacts_so_far(), 1U);
}

TEST(AnEditAfterARewind, SaysThatItDropsAStartSetLaterInTheRun) {
    Sandbox sandbox = built_in("Two jets");
    const Vec2 start = motion_of(sandbox, 0).position;
    perform(sandbox, command::Select{0});
    perform(sandbox, command::Seek{3});
    perform(sandbox, command::SetPosition{start + Vec2{0, 200}});
    ASSERT_NE(sandbox.scene().bodies[0].body.motion.position, start);

    perform(sandbox, command::Seek{1});
    perform(sandbox, command::SetMass{3});
    EXPECT_EQ(sandbox.scene().bodies[0].body.motion.position, start);
    EXPECT_THAT(sandbox.messages().status, testing::HasSubstr("Undo brings them back"));
}

TEST(StartingFromARewoundMoment, TakesTheSettingsOfThatMoment) {
    Sandbox sandbox = built_in("Heavy against");
    perform(sandbox, command::Seek{20});
    perform(sandbox, command::SetGravity{{0, 500}});
    perform(sandbox, command::Seek{10});
    perform(sandbox, command::StartFromHere{});
    EXPECT_EQ(sandbox.scene().settings.gravity, Vec2(0, 0));
}

TEST(ThePlots, CatchUpWhenOpenedLateAndFollowANewPair) {
    Sandbox sandbox = built_in("A box of mixed");
    perform(sandbox, command::Seek{100});
    perform(sandbox, command::OpenDrawer{Drawer::plots});
    perform(sandbox, command::Select{4});
    const std::deque<Sample>& samples = sandbox.playback().series().samples();
    ASSERT_EQ(samples.size(), 101U);
    EXPECT_NEAR(*samples.back().readings.distance, sandbox.snapshot().pair->contact.distance, 1e-9);
    EXPECT_EQ(samples.front().readings.kinetic_energy, kinetic_energy(make_world(sandbox.scene())));
}

TEST(ANamedStepper, GivesWayToAutoWhenAnEditRulesItOut) {
    Sandbox sandbox = built_in("Two pucks");
    perform(sandbox, command::SetStepper{Stepper::exact});
    perform(sandbox, command::SwitchShape{ShapeType::ellipse});
    EXPECT_EQ(sandbox.scene().settings.stepper, Stepper::automatic);
    EXPECT_THAT(sandbox.messages().status, testing::HasSubstr("Hitbox now chooses the method"));
    perform(sandbox, command::SetStepper{Stepper::exact});
    EXPECT_NE(sandbox.messages().error, "");
    EXPECT_EQ(sandbox.scene().settings.stepper, Stepper::automatic);
}

} // namespace
} // namespace hitbox::test
