#include "physics/solver/run.hpp"

namespace hitbox::test::solving {
namespace {

TEST(SolverAwkward, OverlappingBodiesArePushedApartWithoutGainingSpeed) {
    Trial trial(open_space(),
                {body(Obb{{60, 80}}, {0, 0}, {}, 1), weighing(3, body(Obb{{60, 80}}, {48, 0}, {}, 1))});
    trial.run(30);
    EXPECT_EQ(kinetic_energy(trial.world()), 0);
    EXPECT_TRUE(near(trial[0].position, {-9, 0}, 0.02));
    EXPECT_TRUE(near(trial[1].position, {51, 0}, 0.02));
}

TEST(SolverAwkward, HundredsOfBodiesOnOneSpotSpreadOutQuietly) {
    for (const int count : {270, 285, 300, 315, 330}) {
        SCOPED_TRACE(count);
        std::vector<Body> bodies;
        for (int i = 0; i < count; ++i) {
            bodies.push_back(body(i % 8 != 0 ? Form{Circle{10}} : Form{Obb{{20, 20}}}, {500, 0}, {}, 1));
        }
        Trial trial(room(0, 1000), bodies);
        EXPECT_LT(max_penetration(trial.run(120).world()), 0.1);
        EXPECT_EQ(kinetic_energy(trial.world()), 0);
        EXPECT_EQ(trial.world().lost_time, 0);
    }
}

TEST(SolverAwkward, AHeapOfEveryConvexShapeOnOneSpotDoesNotStopTheClock) {
    Random random(20);
    std::vector<Body> bodies;
    for (std::size_t i = 0; i < 100; ++i) {
        bodies.push_back(body(Point{}, {500, 300}, random.within(200), 1));
        bodies.back().shape = random.shape(convex_types.at(i % convex_types.size()), 15);
    }
    Trial trial(room(0, 1000), bodies);
    const double start = energy(trial.world());
    EXPECT_LT(max_penetration(trial.run(120).world()), 0.5);
    EXPECT_LT(trial.world().lost_time, 0.1);
    EXPECT_LT(energy(trial.world()), start);
}

TEST(SolverAwkward, ElasticDiscsFromOneSpotEndAsAGasWithoutOverlap) {
    Random random(21);
    std::vector<Body> bodies;
    for (int i = 0; i < 150; ++i) {
        bodies.push_back(body(Circle{15}, {250, 300}, random.within(200), 1, 0));
    }
    Trial trial(room(900, 500), bodies);
    EXPECT_LT(max_penetration(trial.run(150).world()), 0.1);
}

TEST(SolverAwkward, ABodyOutsideTheWallsComesBackWithoutSpeed) {
    Trial trial(room(0), {body(Ellipse{{30, 10}}, {-5000, 9000})});
    EXPECT_LT(max_penetration(trial.run(60).world()), 0.02);
    EXPECT_EQ(kinetic_energy(trial.world()), 0);
}

TEST(SolverAwkward, ABodyDraggedThroughAPileThrowsNothingThroughTheWalls) {
    Random random(15);
    std::vector<Body> bodies = jumble(random, 5, 0, 0.5);
    bodies.push_back(fixed(body(Circle{25}, {-100, floor_level - 30})));
    Trial trial(room(900, 400), bodies);
    trial.run(120);
    for (int step = 0; step < 75; ++step) {
        trial.simulation.edit().bodies.back().motion.position.x += 8;
        trial.run(1);
    }
    EXPECT_LT(max_penetration(trial.run(120).world()), 0.2);
}

/// Any value that a scene file allows, and above all the ends of each range.
Body extreme_body(Random& random) {
    const auto any = [&](std::initializer_list<double> values) {
        return values.begin()[random.below(values.size())];
    };
    Body made = body(Point{}, random.within(any({0, 50, 50, 1e9})), random.within(any({0, 100, 1e5, 1e9})));
    const double size = any({0, 1e-9, 20, 20, 5e8});
    const ShapeType type = all_types.at(random.below(all_types.size()));
    made.shape = random.shape(size < 1 && type == ShapeType::polygon ? ShapeType::obb : type, size);
    made.mass = any({1e-12, 1, 1, 1e12});
    made.restitution = any({0, 0.5, 1});
    made.friction = any({0, 0.5, 1e6});
    made.motion.angle = any({0, 33, 1e9});
    made.motion.spin = any({0, 0, 300, 1e9});
    made.is_static = random.below(6) == 0;
    return made;
}

TEST(SolverAwkward, ValuesAtTheLimitsStayFiniteAndEveryStepEnds) {
    Random random(16);
    for (int i = 0; i < 24; ++i) {
        const double gravity = std::array{0.0, 900.0, 1e9}.at(i % 3);
        Settings settings = i % 2 == 0 ? open_space(gravity) : room(gravity, i % 4 == 1 ? 300 : 1e9);
        settings.timestep = i % 5 == 0 ? 1e-9 : 1.0 / 60;
        Trial trial(settings, {extreme_body(random), extreme_body(random), extreme_body(random)});
        trial.run(2);
        EXPECT_TRUE(std::isfinite(energy(trial.world()) + max_penetration(trial.world()))) << "case " << i;
        EXPECT_GE(time_of(trial.world()), 0) << "case " << i;
    }
}

TEST(SolverAwkward, AnHourLongStepGoesAsFarAsItsBudgetAndSaysSo) {
    Settings settings = open_space(10);
    settings.timestep = 3600;
    Trial trial(settings, {body(Obb{{10, 10}}, {})});
    const double time = time_of(trial.run(1).world());
    EXPECT_GT(time, 60);
    EXPECT_GT(trial.world().lost_time, 0);
    EXPECT_NEAR(trial[0].velocity.y, 10 * time, 1e-6);
}

} // namespace
} // namespace hitbox::test::solving
