#include "physics/crowd.hpp"
#include "physics/history.hpp"
#include "physics/simulation.hpp"

#include <gtest/gtest.h>

namespace hitbox::test {
namespace {

World falling_things() {
    std::vector<Body> bodies;
    for (int i = 0; i < 6; ++i) {
        bodies.push_back({.shape = i % 2 == 0 ? Shape{Circle{12}} : Shape{Obb{{30, 20}}},
                          .motion = {{30 + 45 * i, 40}, 10.0 * i, {80 - 30 * i, 0}},
                          .restitution = 0.4,
                          .friction = 0.3});
    }
    return make_world({.gravity = {0, 500}, .walls = Bounds{{0, 0}, {300, 200}}}, bodies);
}

/// Every step of a run in which a mass is changed at step 70.
std::vector<World> run_into(History& history, int steps) {
    Simulation simulation(history.nearest(0));
    std::vector<World> worlds{simulation.world()};
    for (int step = 1; step <= steps; ++step) {
        simulation.step();
        history.passed(simulation.world());
        if (step == 70) {
            simulation.edit().bodies[0].mass = 9;
            history.edited(simulation.world());
        }
        worlds.push_back(simulation.world());
    }
    return worlds;
}

TEST(History, ReplaysEveryStepBitForBitThroughAnEdit) {
    History history(falling_things());
    const std::vector<World> worlds = run_into(history, 200);
    for (const std::int64_t first : {0, 63, 70, 71, 150}) {
        std::int64_t expected = first;
        history.replay(first, 200, [&](const World& world) { ASSERT_EQ(world, worlds.at(expected++)); });
        EXPECT_EQ(expected, 201);
    }
}

TEST(History, KeepsToItsBudgetByForgettingTheOldest) {
    constexpr std::size_t budget = 12'000;
    History history(falling_things(), budget);
    const std::vector<World> worlds = run_into(history, 1000);
    EXPECT_LE(history.bytes(), budget);
    EXPECT_GT(history.first_step(), 70);
    EXPECT_LT(history.first_step(), 900);
    history.replay(history.first_step(), 1000,
                   [&](const World& world) { ASSERT_EQ(world, worlds.at(world.steps)); });
}

World gas_of(std::uint32_t count) {
    const Crowd crowd{.count = count, .size = 30, .speed = 450};
    return make_world({.walls = walls_for(crowd)}, *crowd_bodies(crowd, walls_for(crowd)));
}

/// Plays from the keyframe before step `from`.
World play(History& history, std::int64_t from, std::int64_t to) {
    Simulation simulation(history.nearest(from));
    while (simulation.world().steps < to) {
        simulation.step();
        history.passed(simulation.world());
    }
    return simulation.world();
}

TEST(History, KeepsKeyframesCloseTogetherJustBeforeThePresentWhereverThatIs) {
    const World start = gas_of(1100); // So many have a keyframe every four steps.
    const std::size_t budget = 5 * bytes_of(start);
    History history(start, budget);
    const World end = play(history, 0, 200);
    EXPECT_EQ(history.nearest_step(179), 176);
    EXPECT_EQ(history.nearest_step(63), 0);

    const World earlier = play(history, 63, 63);
    EXPECT_EQ(history.nearest_step(43), 40);
    EXPECT_EQ(history.first_step(), 0);
    EXPECT_LE(history.bytes(), budget);
    EXPECT_EQ(play(history, 43, 63), earlier);
    EXPECT_EQ(play(history, 199, 200), end);
}

TEST(History, ForgetsNothingOnAccountOfAReplay) {
    const World start = gas_of(1100);
    History history(start, 2 * bytes_of(start));
    play(history, 0, 300);
    const std::int64_t first = history.first_step();
    EXPECT_GT(first, 0);
    play(history, first, first + 50);
    EXPECT_EQ(history.first_step(), first);
    EXPECT_EQ(history.nearest_step(first + 50), first + 48);
}

} // namespace
} // namespace hitbox::test
