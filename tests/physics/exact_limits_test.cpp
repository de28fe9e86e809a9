// The `exact` stepper where hit by hit would never end, and from starts that hits could never lead to.
#include "physics/exact_run.hpp"

namespace hitbox::test::exact {
namespace {

TEST(Collapse, ARowEndsUpMovingTogether) {
    Random random(1);
    for (const int count : {3, 4, 10, 40}) {
        for (const double restitution : {0.0, 0.04}) {
            std::vector<Body> row;
            for (int i = 0; i < count; ++i) {
                const double speed = i == 0 ? 900 : i == count - 1 ? -600 : 0;
                row.push_back(disc(10, {i * 21 + random.between(0, 1), 0}, {speed, 0}, 1, restitution));
            }
            const Played played = play({}, row, 120);
            EXPECT_EQ(played.world.lost_time, 0);
            for (BodyId id = 0; id < row.size() && (restitution == 0 || count == 3); ++id) {
                EXPECT_TRUE(near(played.velocity(id), {300.0 / count, 0}, 1e-6))
                    << count << " " << restitution;
            }
        }
    }
}

TEST(Collapse, ABoulderStopsAgainstAFeatherAtAWall) {
    for (const double mass : {1e4, 1e8, 1e12}) {
        for (const double feather : {1.0, 1e-12}) {
            for (const double restitution : {0.0, 0.3, 0.9}) {
                const Played played = play(room({400, 100}),
                                           {disc(10, {30, 50}, {}, feather, restitution),
                                            block({40, 40}, {90, 50}, {-200, 0}, mass)},
                                           30);
                SCOPED_TRACE(testing::Message() << mass << " " << feather << " " << restitution);
                EXPECT_TRUE(near(played.velocity(1), {}, 1e-6));
                EXPECT_TRUE(near(played.position(1), {40, 50}, 3e-3));
                EXPECT_EQ(played.world.lost_time, 0);
            }
        }
    }
}

TEST(Collapse, ALongRunOfHitsThatDoesEndIsLeftToEnd) {
    // With no gap, all of them fall on one instant. The outcome is the same as with a gap.
    for (const double restitution : {1.0, 0.999}) {
        const auto rebound = [&](double gap) {
            return play(room({4000, 100}),
                        {disc(10, {10 + gap, 50}, {}, 1, restitution), disc(10, {70, 50}, {-200, 0}, 1e5)},
                        60)
                .velocity(1);
        };
        EXPECT_GT(rebound(0).x, 100);
        EXPECT_TRUE(near(rebound(0), rebound(20), 1e-6));
    }
}

TEST(Collapse, ACrowdCoolsOnTimeAtAnyRestitutionAndMass) {
    Random random(2);
    for (const double restitution : {0.0, 0.1, 0.4, 0.8}) {
        for (const double decades : {0.0, 3.0}) {
            std::vector<Body> bodies = gas(random, 6, restitution);
            for (Body& body : bodies) {
                body.mass = std::pow(10, random.between(-decades, decades));
                body.motion.velocity -= 3.0 * body.motion.position;
            }
            const Played played = play(room({240, 240}), bodies, 60);
            EXPECT_EQ(played.world.lost_time, 0) << restitution << " " << decades;
            EXPECT_LE(max_penetration(played.world), 1e-8) << restitution << " " << decades;
        }
    }
}

TEST(Jam, WithNoRoomABodyKeepsOnlyItsSpeedAlongTheGap) {
    for (const double width : {20.0, 20.00001, 12.0}) {
        const Played played = play(room({width, 400}), {disc(10, {width / 2, 50}, {300, 70})}, 60);
        EXPECT_TRUE(near(played.velocity(0), {0, 70}));
        EXPECT_TRUE(near(played.position(0), {width / 2, 120}, 1e-5));
        EXPECT_TRUE(played.impacts.back().simultaneous);
    }
}

TEST(Jam, ARowFromWallToWallStops) {
    std::vector<Body> row;
    for (int i = 0; i < 50; ++i) {
        row.push_back(disc(10, {10 + 20 * i, 50}, {i == 7 ? 300 : 0, 0}, 1 + i % 3));
    }
    const World world = play(room({1000, 100}), row, 2).world;
    EXPECT_LT(kinetic_energy(world), 1e-12);
    EXPECT_EQ(world.lost_time, 0);
}

TEST(Budget, TooManyHitsSlowTheClockAndLoseNothing) {
    Simulation simulation(make_world(room({21, 100}), {disc(10, {10.5, 50}, {1e9, 60})}));
    simulation.record_impacts(false);
    const StepReport& report = simulation.step();
    const World& world = simulation.world();
    EXPECT_GT(report.lost_time, 0);
    EXPECT_NEAR(time_of(world), 1.0 / 60 - report.lost_time, 1e-15);
    EXPECT_NEAR(static_cast<double>(report.events.size()) / 2, 1e9 * time_of(world), 1);
    EXPECT_EQ(glm::abs(world.bodies[0].motion.velocity), Vec2(1e9, 60));
    EXPECT_NEAR(world.bodies[0].motion.position.y, 50 + 60 * time_of(world), 1e-8);
}

TEST(Depenetration, AnOverlapIsSharedByMassAndThenBounces) {
    const Played played =
        play({}, {block({60, 80}, {100, 200}, {60, 0}), block({60, 80}, {148, 210}, {}, 3)}, 1);
    EXPECT_TRUE(near(played.position(0), {91 - 0.5, 200}));
    EXPECT_TRUE(near(played.position(1), {151 + 0.5, 210}));
    EXPECT_EQ(played.events,
              (std::vector<Event>{{0, Event::Type::begin, 0, 1}, {0, Event::Type::end, 0, 1}}));
}

TEST(Depenetration, ABodyOutsideTheWallsComesBackIn) {
    const Played played = play(room({400, 400}), {disc(10, {900, -70}, {60, 60})}, 1);
    EXPECT_TRUE(near(played.position(0), {389, 11}));
}

TEST(Depenetration, ABoulderIsPushedOffAFeatherAtAWall) {
    const Played played = play(room({400, 100}), {disc(10, {10, 50}), disc(10, {18, 50}, {}, 1e12)}, 2);
    EXPECT_EQ(max_penetration(played.world), 0);
}

TEST(Depenetration, AHeapOnOneSpotSpreadsOutWithItsEnergy) {
    Random random(3);
    for (const double scatter : {0.0, 3.0}) {
        for (const Shape& shape : {Shape{Circle{8}}, Shape{Aabb{{14, 14}}}, Shape{Circle{0}}}) {
            std::vector<Body> heap(100);
            for (Body& body : heap) {
                body = {shape, {.position = 300.0 + random.within(scatter), .velocity = random.within(100)}};
            }
            const World world = play(room({600, 600}), heap, 10).world;
            EXPECT_EQ(max_penetration(world), 0);
            EXPECT_NEAR(kinetic_energy(world) / kinetic_energy(make_world({}, heap)), 1, 1e-9);
        }
    }
}

TEST(Depenetration, AnOverfullRoomKeepsItsBodiesIn) {
    Random random(4);
    std::vector<Body> heap(40);
    for (Body& body : heap) {
        body = disc(10, 50.0 + random.within(40), random.within(100));
    }
    const World world = play(room({100, 100}), heap, 20).world;
    for (const Body& body : world.bodies) {
        EXPECT_TRUE(contains({Vec2{10 - 1e-6}, Vec2{90 + 1e-6}}, body.motion.position));
    }
    EXPECT_GT(time_of(world), 0.25);
}

TEST(Depenetration, AnEditThatPartsAPairEndsItsContact) {
    Simulation simulation(play({}, {disc(10, {}), disc(10, {20, 0})}, 3).world);
    ASSERT_EQ(simulation.world().touching.size(), 1U);
    simulation.edit().bodies[1].motion.position.x = 500;
    EXPECT_EQ(simulation.step().events, (std::vector<Event>{{3 * (1.0 / 60), Event::Type::end, 0, 1}}));
}

} // namespace
} // namespace hitbox::test::exact
