#include "physics/crowd.hpp"

#include "physics/broad_race.hpp"
#include "physics/detector.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

TEST(Crowds, StartApartInsideTheirWallsAndClearOfOtherBodies) {
    const std::vector<Body> others{
        {.shape = {Obb{{90, 4}}}, .motion = {.position = {20, 20}, .angle = 30}, .is_static = true}};
    for (const std::uint32_t count : {0U, 1U, 2U, 4U, 5U, 10U, 60U, 1000U}) {
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            const Crowd crowd{count, seed, 12, 450, seed % 2 == 0 ? CrowdShapes::discs : CrowdShapes::mixed};
            const auto listed = std::span(others).first(count >= 10 ? 1 : 0);
            std::vector<Body> bodies = crowd_bodies(crowd, walls_for(crowd), listed).value();
            ASSERT_EQ(bodies.size(), count);
            for (const Body& body : bodies) {
                EXPECT_NEAR(glm::length(body.motion.velocity), 450, 1e-10);
            }
            bodies.insert(bodies.end(), listed.begin(), listed.end());
            EXPECT_THAT(Detector().detect(make_world({.walls = walls_for(crowd)}, bodies)),
                        testing::IsEmpty());
        }
    }
}

TEST(Crowds, FillAQuarterOfTheirOwnWalls) {
    const Vec2 room = size(walls_for({.count = 10'000}));
    EXPECT_NEAR(10'000 * std::numbers::pi * 15 * 15 / (room.x * room.y), 0.25, 0.001);
}

TEST(Crowds, FitUpToNearlyHalfOfARoomOfAnyShape) {
    EXPECT_TRUE(crowd_places({.count = 630}, {{0, 0}, {1000, 1000}})); // 44.5%
    EXPECT_FALSE(crowd_places({.count = 800}, {{0, 0}, {1000, 1000}}));
    EXPECT_TRUE(crowd_places({.count = 100}, {{-1e9, 0}, {1e9, 31}}));
    EXPECT_FALSE(crowd_places({.count = 1}, {{0, 0}, {1000, 29}}));
}

// Saved scenes depend on these.
TEST(Crowds, AreTheSameBitsEverywhere) {
    const Crowd crowd{.count = 60, .seed = 7, .shapes = CrowdShapes::mixed};
    const Motion last = crowd_bodies(crowd, walls_for(crowd)).value().back().motion;
    EXPECT_EQ(last, (Motion{{0x1.e9b99bcbf2f99p+8, 0x1.4107bd331cdcep+8},
                            58,
                            {-0x1.7f7c46df390a2p+6, -0x1.c6ff4a2f8838fp+4}}));
    EXPECT_NE(crowd_places({.seed = 1}, walls_for({})), crowd_places({.seed = 2}, walls_for({})));
}

BroadRace finished(BroadRace race) {
    while (!race.is_over()) {
        const double progress = race.progress();
        race.advance(0);
        EXPECT_GE(race.progress(), progress);
    }
    return race;
}

TEST(Race, CountsEachMethodsTestsOnGrowingCrowds) {
    const BroadRace race = finished(BroadRace(120, infinity));
    for (const BroadRace::MethodTimes& times : race.results()) {
        ASSERT_THAT(times.counts, testing::ElementsAre(10, 18, 32, 56, 100, 120));
        EXPECT_THAT(times.milliseconds, testing::AllOf(testing::SizeIs(6), testing::Each(testing::Ge(0))));
        EXPECT_FALSE(times.dropped_out);
        if (times.method == BroadPhase::all_pairs) {
            EXPECT_THAT(times.box_tests, testing::ElementsAre(45, 153, 496, 1540, 4950, 7140));
        } else {
            EXPECT_LT(times.box_tests.back(), 1000);
        }
    }
}

TEST(Race, DropsAMethodThatTakesTooLong) {
    const BroadRace race = finished(BroadRace(100'000, -1));
    for (const BroadRace::MethodTimes& times : race.results()) {
        EXPECT_TRUE(times.dropped_out);
        EXPECT_THAT(times.counts, testing::ElementsAre(10));
    }
}

} // namespace
} // namespace hitbox
