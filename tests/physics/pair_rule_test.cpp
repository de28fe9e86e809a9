#include "physics/contact_tracker.hpp"
#include "physics/exact/stepper.hpp"
#include "physics/exact_run.hpp"

namespace hitbox::test::exact {
namespace {

TEST(PairRule, FollowsTheResponseExceptForWallsAndStaticPairs) {
    World world = make_world(room({100, 100}), {disc(1, {}), fixed(disc(1, {})), fixed(disc(1, {}))});
    for (const auto& [response, action] : {std::pair{Response::none, PairAction::report},
                                           {Response::reset, PairAction::report},
                                           {Response::separate, PairAction::separate},
                                           {Response::bounce, PairAction::bounce}}) {
        world.settings.response = response;
        EXPECT_EQ(pair_action(world, {0, 1}), action);
        EXPECT_EQ(pair_action(world, {1, 2}), PairAction::ignore);
        EXPECT_EQ(pair_action(world, {0, first_wall}), PairAction::bounce);
        EXPECT_EQ(pair_action(world, {1, first_wall}), PairAction::ignore);
    }
    world.settings.walls.reset();
    EXPECT_EQ(pair_action(world, {0, first_wall}), PairAction::ignore);
}

TEST(PairRule, AReportedPairPassesThroughUnderTheExactStepper) {
    World world = make_world({.response = Response::none}, {disc(10, {0, 0}, {100, 0}), disc(10, {71, 0})});
    ExactStepper stepper;
    StepReport report;
    for (int step = 0; step < 60; ++step) {
        stepper.step(world, report);
    }
    ASSERT_EQ(report.events.size(), 2U);
    EXPECT_NEAR(report.events[0].time, 0.51, 1e-9);
    EXPECT_NEAR(report.events[1].time, 0.91, 1e-9);
    EXPECT_NEAR(world.bodies[0].motion.position.x, 100, 1e-9);
    EXPECT_EQ(world.bodies[1].motion.position, Vec2(71, 0));
}

TEST(ContactTracker, GivesAnEventOnlyForAChangeAndKeepsBothListsSorted) {
    World world = make_world({}, std::vector(4, disc(1, {})));
    world.touching = {{0, 2}, {1, 3}};
    StepReport report;
    ContactTracker tracker;
    tracker.load(world, report);
    EXPECT_FALSE(tracker.begin({0, 2}, 1));
    tracker.end({0, 1}, 1);
    tracker.end({1, 3}, 3);
    EXPECT_TRUE(tracker.begin({0, first_wall}, 2));
    EXPECT_TRUE(tracker.begin({0, 1}, 2));
    EXPECT_TRUE(tracker.is_touching({0, 2}));
    EXPECT_FALSE(tracker.is_touching({1, 3}));
    tracker.store(world);
    EXPECT_EQ(world.touching, (std::vector<BodyPair>{{0, 1}, {0, 2}, {0, first_wall}}));
    EXPECT_EQ(report.events, (std::vector<Event>{{2, Event::Type::begin, 0, first_wall},
                                                 {2, Event::Type::begin, 0, 1},
                                                 {3, Event::Type::end, 1, 3}}));
}

} // namespace
} // namespace hitbox::test::exact
