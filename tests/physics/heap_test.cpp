#include "physics/detector.hpp"
#include "physics/solver/run.hpp"

namespace hitbox::test::solving {
namespace {

constexpr std::size_t count = 400; ///< All of their 79,800 pairs would be too many.

std::vector<Body> on_one_spot(const Form& form) { return {count, body(form, {1000, 0}, {}, 1, 0)}; }

std::size_t contacts_of(const World& world, BodyId id) {
    return std::ranges::count_if(Detector().detect(world),
                                 [id](const PairContact& found) { return found.pair.b == id; });
}

TEST(Heaps, EveryStepperTakesAFewPairsOfEachBodyWithEveryBroadPhase) {
    for (const Stepper stepper : {Stepper::discrete, Stepper::exact, Stepper::solver}) {
        const auto run = [&](BroadPhase method) {
            Trial trial({.stepper = stepper, .broad_phase = method}, on_one_spot(Circle{15}));
            // The `exact` stepper spreads a heap out before it begins.
            const std::uint64_t left_out = Simulation(trial.simulation).step().cost.broad.left_out;
            EXPECT_EQ(left_out > count * count / 4, stepper != Stepper::exact);
            EXPECT_LT(left_out, count * (count - 1) / 2);
            return std::pair(trial.run(1).events, trial.world().bodies);
        };
        const auto expected = run(BroadPhase::all_pairs);
        EXPECT_GT(expected.first.size(), 8 * count);
        EXPECT_LT(expected.first.size(), 32 * count);
        for (const BroadPhase method : {BroadPhase::sweep, BroadPhase::grid, BroadPhase::tree}) {
            EXPECT_TRUE(run(method) == expected);
        }
    }
}

TEST(Heaps, MillionsOfPairsAreThinnedInBatchesToTheSameGroups) {
    constexpr std::uint32_t boxes = 2500;
    constexpr std::uint32_t groups = 128; // The least power of two that leaves fewer than 32 in each.
    std::vector<Candidate> expected;
    for (std::uint32_t a = 0; a < boxes; ++a) {
        for (std::uint32_t b = a + groups; b < boxes; b += groups) {
            expected.push_back({a, b});
        }
    }
    const auto always = [](Candidate) { return true; };
    PairFinder finder;
    const std::vector<Bounds> heap(boxes, {{0, 0}, {1, 1}});
    EXPECT_TRUE(std::ranges::equal(finder.candidates(heap, BroadPhase::grid, {always, always}), expected));
    EXPECT_EQ(finder.counts().left_out, boxes * (boxes - 1) / 2 - expected.size());
}

TEST(Heaps, SpreadOutAndGainNoSpeed) {
    for (const auto& [stepper, steps] : {std::pair{Stepper::exact, 1}, {Stepper::solver, 150}}) {
        Trial trial({.stepper = stepper}, on_one_spot(Circle{15}));
        EXPECT_LT(max_penetration(trial.run(steps).world()), 0.3);
        EXPECT_EQ(kinetic_energy(trial.world()), 0);
    }
}

TEST(Heaps, AStaticBodyKeepsAllOfItsContacts) {
    std::vector<Body> bodies = on_one_spot(Circle{15});
    bodies.push_back(fixed(bodies[0]));
    const World world = make_world({}, bodies);
    EXPECT_EQ(contacts_of(world, count), count);
    EXPECT_LT(contacts_of(world, count - 1), 32);
}

TEST(Heaps, BodiesThatIgnoreEachOtherAreNoHeap) {
    std::vector<Body> bodies = on_one_spot(Circle{15});
    for (Body& particle : bodies) {
        particle.layer = 1;
        particle.ignores = layer_set(1);
    }
    bodies.push_back(body(Circle{15}, {1000, 0}));
    EXPECT_EQ(contacts_of(make_world({}, bodies), count), count);
}

TEST(Heaps, EachOfManyBulletsInOneTargetGivesItsBegin) {
    for (const Stepper stepper : {Stepper::discrete, Stepper::exact, Stepper::solver}) {
        for (const bool are_sensors : {false, true}) {
            std::vector<Body> bodies = on_one_spot(Circle{2});
            for (Body& bullet : bodies) {
                bullet.layer = 1;
                bullet.ignores = are_sensors ? 0 : layer_set(1);
                bullet.is_sensor = are_sensors;
            }
            bodies.push_back(body(Circle{15}, {1000, 0}, {}, 1, 0));
            Trial trial({.stepper = stepper}, bodies);
            const StepReport& report = trial.simulation.step();
            const auto is_hit = [](const Event& event) {
                return event.type == Event::Type::begin && event.b == count;
            };
            EXPECT_EQ(report.cost.broad.left_out, 0);
            EXPECT_EQ(std::ranges::count_if(report.events, is_hit), count)
                << static_cast<int>(stepper) << are_sensors;
        }
    }
}

TEST(Heaps, SticksWhoseBoxesOverlapAreNoHeap) {
    std::vector<Body> bodies;
    for (std::size_t i = 0; i <= count; ++i) {
        bodies.push_back(body(Obb{{2000, 1}}, {2 * i, 0}));
        bodies.back().motion.angle = 45;
    }
    bodies.back().motion.angle = -45; // It lies across all the others.
    EXPECT_EQ(contacts_of(make_world({}, bodies), count), count);
}

} // namespace
} // namespace hitbox::test::solving
