#include "collision/cast/cast.hpp"

#include "support/near.hpp"
#include "support/random_shapes.hpp"

namespace hitbox::test {
namespace {

TEST(Ray, MeetsACircleWhereTheQuadraticSays) {
    const auto hit = cast_ray({0, 3}, {100, 0}, {{Circle{5}}, {{50, 0}}});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->fraction, 0.46, 1e-10);
    EXPECT_TRUE(near(hit->normal, {0.8, -0.6}));
    EXPECT_TRUE(near(hit->point, {46, 3}, 1e-8));
}

TEST(Ray, HitsAtItsVeryEndButNotBeyondOrBehind) {
    const Collider box({Aabb{{10, 10}}}, {{50, 0}});
    EXPECT_EQ(cast_ray({}, {45, 0}, box)->fraction, 1);
    EXPECT_FALSE(cast_ray({}, {44.999, 0}, box));
    EXPECT_FALSE(cast_ray({}, {-100, 0}, box));
    EXPECT_FALSE(cast_ray({}, {}, box));
    EXPECT_EQ(cast_ray({50, 1}, {}, box)->fraction, 0);
}

TEST(ShapeCast, CatchesABulletAtAWallWithNoThickness) {
    const Collider wall({Segment{{0, -50}, {0, 50}}}, {{500, 0}});
    for (const double way : {1.0, -1.0}) {
        const auto hit = cast_ray({500 - 400 * way, 0}, {30'000 * way, 0}, wall);
        ASSERT_TRUE(hit);
        EXPECT_NEAR(hit->fraction * 30'000, 400, 1e-9);
        EXPECT_EQ(hit->normal, Vec2(way, 0));
    }
}

TEST(ShapeCast, AgreesWithABruteForceSearchForEveryPairOfShapes) {
    Random random(5);
    int hits = 0;
    int misses = 0;
    for_random_pairs(all_types, 6, [&](Placed a, const Placed& b) {
        const Vec2 travel = 300.0 * direction_of(random.within(1));
        a.pose.position -= travel / 2.0;
        const Collider target = b.collider();
        const auto distance_at = [&](double fraction) {
            Collider there = a.collider();
            there.move_by(fraction * travel);
            return collide(there, target).distance;
        };
        const std::optional<CastHit> hit = cast_shape(a.collider(), travel, target);
        ++(hit ? hits : misses);
        // No sample before the hit intersects, and at the hit the two touch.
        for (int sample = 0; sample <= 300 && (!hit || sample / 300.0 < hit->fraction - 1e-7); ++sample) {
            ASSERT_GT(distance_at(sample / 300.0), 0);
        }
        if (hit) {
            EXPECT_NEAR(distance_at(hit->fraction), 0, 1e-8);
            EXPECT_NEAR(collide(target, {{Point{}}, {hit->point}}).distance, 0, 1e-6);
            EXPECT_GT(glm::dot(hit->normal, travel), 0);
        }
    });
    EXPECT_GT(hits, 100);
    EXPECT_GT(misses, 100);
}

TEST(ShapeCast, GivesTheSameBitsTracedAndUntraced) {
    for_random_pairs(convex_types, 6, [](const Placed& a, const Placed& b) {
        const Collider moving(a.shape, {a.pose.position - Vec2{150, 0}, a.pose.angle});
        const Collider target = b.collider();
        std::vector<CastStep> steps;
        const auto traced = cast_core(moving.core(0), {300, 0}, target.core(0), Trace(steps));
        const auto plain = cast_core(moving.core(0), {300, 0}, target.core(0));
        EXPECT_FALSE(steps.empty());
        ASSERT_EQ(traced.has_value(), plain.has_value());
        EXPECT_TRUE(!plain || (traced->fraction == plain->fraction && traced->normal == plain->normal));
    });
}

} // namespace
} // namespace hitbox::test
