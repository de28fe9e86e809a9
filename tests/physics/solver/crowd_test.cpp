#include "physics/solver/pile_solver.hpp"
#include "physics/solver/run.hpp"

#include <bit>

namespace hitbox::test::solving {
namespace {

/// Discs and boxes of 30 px that fall on each other, in no order of height.
std::vector<Body> heap(Random& random, int columns, int rows) {
    std::vector<Body> bodies;
    for (int i = 0; i < columns * rows; ++i) {
        const Vec2 place =
            Vec2{20, floor_level - 20} + 40.0 * Vec2{i % columns, -i / columns} + random.within(4);
        bodies.push_back(body(random.below(2) == 0 ? Form{Circle{15}} : Form{Obb{{30, 30}}}, place));
        std::swap(bodies.back(), bodies[random.below(bodies.size())]);
    }
    return bodies;
}

TEST(SolverCrowd, APileNeverSinksByMuchAndSettles) {
    Random random(18);
    Trial trial(room(300, 40 * 25), heap(random, 25, 20));
    const double start = energy(trial.world());
    for (int i = 0; i < 40; ++i) {
        ASSERT_LT(max_penetration(trial.run(6).world()), 1.2) << i;
    }
    EXPECT_LT(max_penetration(trial.world()), 0.3);
    EXPECT_LT(kinetic_energy(trial.world()), 1e-3 * start);
    EXPECT_EQ(trial.world().lost_time, 0);
}

/// A hundred five-pointed stars of 40 px, above a floor that is 455 px wide.
std::vector<Body> falling_stars(double restitution) {
    std::vector<Vec2> outline(10);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        outline[i] = rotate(rotation(36 * static_cast<double>(i)), {0, i % 2 == 0 ? -20 : -8});
    }
    const Polygon star(outline);
    Random random(20);
    std::vector<Body> stars;
    for (int i = 0; i < 100; ++i) {
        stars.push_back(
            body(star, Vec2{25, floor_level - 25} + 45.0 * Vec2{i % 10, -i / 10}, {}, restitution));
        stars.back().motion.angle = random.between(-180, 180);
    }
    return stars;
}

// A tip in a notch meets several pieces at their internal edges, which must not set the pile rattling.
TEST(SolverCrowd, APileOfStarsNeverSinksByMuchAndFallsAsleep) {
    Trial trial(room(900, 455), falling_stars(0));
    for (int i = 0; i < 70; ++i) {
        ASSERT_LT(max_penetration(trial.run(6).world()), 1.2) << i;
    }
    EXPECT_LT(max_penetration(trial.world()), 0.05);
    EXPECT_EQ(kinetic_energy(trial.world()), 0);
    EXPECT_EQ(trial.world().lost_time, 0);
}

TEST(SolverCrowd, StarsThatBounceIntoAPileMissNoImpactInItsBusiestSteps) {
    Trial trial(room(1200, 455), falling_stars(0.3));
    for (int i = 0; i < 90; ++i) {
        ASSERT_LT(max_penetration(trial.run(1).world()), 1.2) << i;
    }
    EXPECT_EQ(trial.world().lost_time, 0);
}

// As in tests/scene/same_bits_test.cpp, whose scenes are too small for the wide solver.
TEST(SolverCrowd, EveryBuildGivesTheSameBitsForAPile) {
    std::vector<Body> bodies;
    for (int i = 0; i < 400; ++i) {
        const Vec2 place = Vec2{20 + i % 7, floor_level - 20} + 40.0 * Vec2{i % 20, -i / 20};
        bodies.push_back(body(i % 3 == 0 ? Form{Circle{15}} : Form{Obb{{30, 30}}}, place));
    }
    Trial trial(room(900, 800), bodies);
    std::uint64_t hash = 0;
    for (const Body& one : trial.run(60).world().bodies) {
        for (const double value : {one.motion.position.x, one.motion.position.y, one.motion.angle}) {
            hash = (std::rotl(hash, 7) ^ std::bit_cast<std::uint64_t>(value)) * 1099511628211U;
        }
    }
    EXPECT_EQ(hash, 16399529431681426983U);
}

TEST(SolverCrowd, FourLanesGiveTheBitsOfEight) {
    Random random(19);
    const std::vector<Body> bodies = heap(random, 15, 12);
    Trial wide(room(900, 600), bodies);
    wide.run(90);
    solver::PileSolver::may_use_eight_lanes = false;
    Trial narrow(room(900, 600), bodies);
    narrow.run(90);
    solver::PileSolver::may_use_eight_lanes = true;
    EXPECT_TRUE(narrow.world() == wide.world());
}

TEST(SolverCrowd, APileThatNothingHoldsKeepsItsMomentum) {
    Random random(21);
    std::vector<Body> bodies = heap(random, 15, 15);
    for (Body& one : bodies) {
        one.motion.velocity = Vec2{320, 320} - one.motion.position + Vec2{500, 0};
        one.mass = random.between(0.5, 3);
    }
    Trial trial(open_space(), bodies);
    const Vec2 before = momentum(trial.world());
    EXPECT_GT(trial.run(60).begins, 400);
    EXPECT_TRUE(near(momentum(trial.world()), before, 1e-7));
}

TEST(SolverCrowd, APileIsCrushedByAPressButNotByAFastLift) {
    Random random(22);
    for (const bool is_press : {false, true, true, true, false}) {
        std::vector<Body> bodies = heap(random, 10, 6);
        Body platform =
            body(Obb{{420, 20}}, {200, is_press ? 300 : floor_level + 10}, {0, is_press ? 100 : -600});
        platform.is_kinematic = true;
        platform.reverse_every = is_press ? 0 : 1.5;
        bodies.push_back(platform);
        Simulation simulation(make_world(room(900, 400), bodies));
        std::ptrdiff_t crushes = 0;
        for (int step = 0; step < 170; ++step) {
            crushes += std::ranges::count(simulation.step().events, Event::Type::crush, &Event::type);
            for (const Body& one : simulation.world().bodies) {
                // A wedge may squeeze a body out, but not at ten times the speed of the press.
                ASSERT_LT(glm::length(one.motion.velocity), is_press ? 10 * 100 : 1500) << step;
            }
        }
        EXPECT_EQ(crushes > 0, is_press);
        EXPECT_EQ(simulation.world().lost_time, 0);
    }
}

TEST(SolverCrowd, APyramidStandsAndFallsAsleep) {
    constexpr int rows = 40;
    std::vector<Body> boxes;
    for (int row = 0; row < rows; ++row) {
        for (int i = 0; i < rows - row; ++i) {
            boxes.push_back(body(Obb{{30, 30}}, {100 + 16 * row + 32 * i, floor_level - 15 - 30 * row}));
        }
    }
    Trial trial(room(900), boxes);
    trial.run(300);
    for (BodyId id = 0; id < boxes.size(); ++id) {
        ASSERT_TRUE(near(trial[id].position, boxes[id].motion.position, 5)) << id;
    }
    EXPECT_EQ(kinetic_energy(trial.world()), 0);
}

} // namespace
} // namespace hitbox::test::solving
