#include "physics/solver/run.hpp"

namespace hitbox::test::solving {
namespace {

TEST(SolverImpacts, AnOffCentreHitFollowsTheFormulaAtItsTrueMoment) {
    Random random(1);
    for (int i = 0; i < 30; ++i) {
        const double speed = random.between(100, 9000);
        const double lever = random.between(-70, 70);
        const double mass = random.between(1, 20);
        const double e = i % 3 == 0 ? 0 : random.between(0.1, 1);
        Trial trial(open_space(), {body(Circle{10}, {0, lever}, {speed, 0}, e, 0),
                                   weighing(mass, body(Obb{{20, 160}}, {100, 0}, {}, 1, 0))});
        trial.run(60);
        ASSERT_FALSE(trial.impacts.empty());
        const Impact& impact = trial.impacts[0];
        const double inertia = mass * (20 * 20 + 160 * 160) / 12;
        const double j = (1 + e) * speed / (1 + 1 / mass + lever * lever / inertia);
        EXPECT_NEAR(impact.time, 80 / speed, 1e-9);
        EXPECT_EQ(trial.events[0].time, impact.time);
        EXPECT_NEAR(impact.normal_impulse, j, 1e-9 * j);
        EXPECT_NEAR(impact.b_after.spin, -j * lever / inertia, 1e-7);
        EXPECT_TRUE(near(impact.a_before.center, {80, lever}, 1e-7));
        EXPECT_FALSE(impact.simultaneous);
    }
}

TEST(SolverImpacts, AnElasticBallReturnsToItsHeightBounceAfterBounce) {
    Random random(2);
    for (int i = 0; i < 12; ++i) {
        const double gravity = random.between(50, 5000);
        const double height = random.between(10, 900);
        Settings settings = room(gravity);
        settings.timestep = std::array{1.0 / 60, 0.05, 0.004}.at(i % 3);
        Trial trial(settings, {body(Circle{10}, {500, floor_level - 10 - height}, {}, 1)});
        const double start = energy(trial.world());
        const double fall = std::sqrt(2 * height / gravity);
        trial.run(static_cast<int>(10 * fall / settings.timestep));
        ASSERT_EQ(trial.impacts.size(), 5U);
        EXPECT_NEAR(trial.impacts[4].time, 9 * fall, 1e-7);
        EXPECT_NEAR(energy(trial.world()), start, 1e-9 * start);
    }
}

TEST(SolverImpacts, ALossyBallBouncesLowerByESquaredAndThenRestsInSilence) {
    Trial trial(room(900), {body(Circle{10}, {500, floor_level - 460}, {}, 0.7)});
    trial.run(600);
    EXPECT_NEAR(trial.impacts.at(3).closing_speed, 900 * std::pow(0.7, 3), 1e-6);
    EXPECT_TRUE(is_asleep(trial.world(), 0));
    EXPECT_NEAR(trial[0].position.y, floor_level - 10, 0.02);
    EXPECT_EQ(trial.events.back().type, Event::Type::begin);
    EXPECT_LT(trial.impacts.back().time, 1 + 2 * 0.7 / (1 - 0.7));
}

TEST(SolverImpacts, TheCradleWorksOnATable) {
    for (const double speed : {8.0, 200.0, 7000.0}) {
        std::vector<Body> balls{body(Circle{20}, {400 - speed / 4, floor_level - 20}, {speed, 0}, 1, 0)};
        for (int i = 0; i < 4; ++i) {
            balls.push_back(body(Circle{20}, {460 + 40 * i, floor_level - 20}, {}, 1, 0));
        }
        Settings settings = room(900, 1e6);
        settings.walls->min.x = -1e6;
        Trial trial(settings, balls);
        trial.run(200);
        for (BodyId id = 0; id < 5; ++id) {
            EXPECT_TRUE(near(trial[id].velocity, {id == 4 ? speed : 0, 0}, 1e-3)) << speed << ", ball " << id;
        }
    }
}

TEST(SolverImpacts, GalperinsBlocksCountPi) {
    Trial trial(open_space(),
                {fixed(body(Obb{{40, 400}}, {0, 0}, {}, 1, 0)), body(Obb{{30, 30}}, {150, 0}, {}, 1, 0),
                 weighing(1e4, body(Aabb{{60, 60}}, {300, 0}, {-100, 0}, 1, 0))});
    EXPECT_EQ(trial.run(1200).begins, 314);
}

TEST(SolverImpacts, NothingTunnelsThroughAThinWallThatMovesAndSpins) {
    Random random(3);
    for (int i = 0; i < 300; ++i) {
        Body bullet = body(Point{}, {0, random.between(-50, 50)}, {random.between(2000, 200'000), 0}, i % 2);
        bullet.shape = random.shape(convex_types.at(i % convex_types.size()), 5);
        bullet.motion.spin = random.between(-5000, 5000);
        Body wall = weighing(1e9, body(Obb{{1, 200'000}}, {400, 0}, {random.between(-3000, 0), 0}, 1));
        if (i % 3 == 0) {
            wall.shape = {Segment{{0, -100'000}, {0, 100'000}}};
        }
        wall.motion.spin = random.between(-200, 200);
        Trial trial(open_space(), {bullet, wall});
        for (int step = 0; step < 15; ++step) {
            ASSERT_LT(to_local(pose_of(trial.run(1)[1]), trial[0].position).x, 5) << "case " << i;
        }
        EXPECT_GT(trial.begins, 0);
    }
}

TEST(SolverImpacts, ABladeThatTurnsRightRoundInAStepStillHits) {
    Body blade = weighing(1e6, body(Segment{{-100, 0}, {100, 0}}, {}, {}, 1, 0));
    blade.motion.spin = 360 * 60;
    Trial trial(open_space(), {blade, body(Circle{5}, {0, 80}, {}, 1, 0)});
    ASSERT_EQ(trial.run(1).impacts.size(), 1U);
    EXPECT_NEAR(trial.impacts[0].a_angle, 90 - degrees(std::asin(5.0 / 80)), 1e-6);
}

TEST(SolverImpacts, ABoxThatLandsFlatOnTilesComesBackFlat) {
    std::vector<Body> bodies{body(Obb{{70, 20}}, {93, 0}, {}, 1, 0)};
    for (int i = 0; i < 10; ++i) {
        bodies.push_back(fixed(body(Aabb{{20, 20}}, {20 * i, 200}, {}, 1, 0)));
    }
    Trial trial(open_space(900), bodies);
    EXPECT_EQ(trial.run(150).impacts.size(), 8U); // Two landings, each on four tiles.
    EXPECT_NEAR(trial[0].spin, 0, 1e-6);
}

TEST(SolverImpacts, ABallThatFitsItsRoomExactlyStopsInsteadOfHanging) {
    Trial trial(room(0, 40), {body(Circle{20}, {20, 0}, {300, 50}, 1, 0)});
    EXPECT_TRUE(near(trial.run(5)[0].velocity, {0, 50}));
    EXPECT_EQ(trial.world().lost_time, 0);
}

TEST(SolverImpacts, AHeavyBodyThatPressesALightOneOnAWallNeverSlowsTheClock) {
    Random random(21);
    for (int i = 0; i < 48; ++i) {
        const std::array<Form, 4> forms{Circle{10}, Obb{{20, 20}}, Capsule{6, 10}, Ellipse{{10, 14}}};
        const double restitution = std::array{0.0, 0.5, 0.9}.at(i % 3);
        const double friction = i % 8 < 4 ? 0 : 0.4;
        const double mass = std::pow(10, random.between(2, 6));
        Trial trial(room(i % 5 < 2 ? 0 : 900),
                    {body(forms.at(i % 4), {30, floor_level - 15}, {}, restitution, friction),
                     weighing(mass, body(Obb{{80, 80}}, {120, floor_level - 40},
                                         {-random.between(300, 900), 0}, restitution, friction))});
        EXPECT_EQ(trial.run(40).world().lost_time, 0) << i;
        EXPECT_LT(max_penetration(trial.world()), 0.5) << i;
    }
}

TEST(SolverImpacts, TooManyHitsSlowTheClockAndLoseNothing) {
    Simulation simulation(make_world(room(0, 41), {body(Circle{20}, {20.5, 0}, {1e7, 0}, 1, 0)}));
    simulation.record_impacts(false);
    const StepReport& report = simulation.step();
    const World& world = simulation.world();
    EXPECT_GT(report.lost_time, 0);
    EXPECT_NEAR(static_cast<double>(report.events.size()) / 2, 1e7 * time_of(world), 1);
    EXPECT_EQ(std::abs(world.bodies[0].motion.velocity.x), 1e7);
    EXPECT_LT(max_penetration(world), 1e-6);
}

} // namespace
} // namespace hitbox::test::solving
