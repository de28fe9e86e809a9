#include "collision/contact.hpp"
#include "collision/narrow/epa.hpp"
#include "collision/narrow/sat.hpp"
#include "support/near.hpp"
#include "support/random_shapes.hpp"

namespace hitbox::test {
namespace {

constexpr int each = 60;

Contact contact_of(const Placed& a, const Placed& b) { return collide(a.collider(), b.collider()); }

double distance_to(const Placed& shape, Vec2 point) {
    return contact_of(shape, {{Point{}}, {point}}).distance;
}

TEST(AnyPair, SwappedHasTheSameDistanceAndTheOppositeNormal) {
    for_random_pairs(all_types, each, [](const Placed& a, const Placed& b) {
        EXPECT_NEAR(contact_of(a, b).distance, contact_of(b, a).distance, 1e-9);
        EXPECT_TRUE(near(contact_of(a, b).normal, -contact_of(b, a).normal, 1e-7));
    });
}

TEST(AnyPair, MovedFarAwayGivesTheSameAnswer) {
    for_random_pairs(all_types, each, [](Placed a, Placed b) {
        const Contact before = contact_of(a, b);
        a.pose.position += Vec2{3e6, -7e6};
        b.pose.position += Vec2{3e6, -7e6};
        EXPECT_NEAR(contact_of(a, b).distance, before.distance, 1e-8);
        EXPECT_TRUE(near(contact_of(a, b).normal, before.normal, 1e-6));
    });
}

TEST(AnyPair, TurnedTogetherKeepsItsDistanceAndTurnsItsNormal) {
    for_random_pairs(all_types, each, [](Placed a, Placed b) {
        const Contact before = contact_of(a, b);
        // An AABB keeps its shape only through quarter turns.
        const bool boxed = type_of(a.shape) == ShapeType::aabb || type_of(b.shape) == ShapeType::aabb;
        const double turn = boxed ? 90 : 37;
        for (Pose* pose : {&a.pose, &b.pose}) {
            *pose = {rotate(rotation(turn), pose->position), pose->angle + turn};
        }
        EXPECT_NEAR(contact_of(a, b).distance, before.distance, 1e-9);
        EXPECT_TRUE(near(contact_of(a, b).normal, rotate(rotation(turn), before.normal), 1e-7));
    });
}

TEST(AnyConvexPair, MovingByThePenetrationVectorLeavesThemTouching) {
    int overlapping = 0;
    for_random_pairs(convex_types, each, [&](const Placed& a, Placed b) {
        const Contact contact = contact_of(a, b);
        overlapping += intersects(contact) ? 1 : 0;
        b.pose.position -= contact.distance * contact.normal;
        EXPECT_EQ(contact_of(a, b).distance, 0);
        EXPECT_FALSE(contact_of(a, b).points.empty());
    });
    EXPECT_GT(overlapping, 1000);
}

TEST(AnyConvexPair, NoDirectionGivesALargerGapThanTheNormal) {
    for_random_pairs(convex_types, each / 3, [](const Placed& a, const Placed& b) {
        const Collider of_a = a.collider();
        const Collider of_b = b.collider();
        const Contact contact = collide(of_a, of_b);
        EXPECT_NEAR(gap_along(of_a.core(0), of_b.core(0), contact.normal), contact.distance, 1e-9);
        double largest = -infinity;
        for (int degree = 0; degree < 360; ++degree) {
            largest =
                std::max(largest, gap_along(of_a.core(0), of_b.core(0), rotate(rotation(degree), {1, 0})));
        }
        EXPECT_LE(largest, contact.distance + 1e-9);
    });
}

TEST(AnyConvexPair, HasItsNearestPointsOnTheTwoSurfaces) {
    for_random_pairs(convex_types, each, [](const Placed& a, const Placed& b) {
        const Contact contact = contact_of(a, b);
        EXPECT_NEAR(distance_to(a, contact.on_a), 0, 1e-8);
        EXPECT_NEAR(distance_to(b, contact.on_b), 0, 1e-8);
        EXPECT_TRUE(near(contact.on_b - contact.on_a, contact.distance * contact.normal));
    });
}

TEST(AnyConvexPair, HasContactPointsThatJoinTheShapesJustWhenItIntersects) {
    for_random_pairs(convex_types, each, [](const Placed& a, const Placed& b) {
        const Contact contact = contact_of(a, b);
        EXPECT_EQ(intersects(contact), !contact.points.empty());
        for (const ContactPoint& point : contact.points) {
            EXPECT_LE(distance_to(a, point.position - contact.normal * (point.distance / 2)), 1e-8);
            EXPECT_LE(distance_to(b, point.position + contact.normal * (point.distance / 2)), 1e-8);
            EXPECT_GE(point.distance, contact.distance - 1e-8);
        }
    });
}

TEST(AnyConvexPair, GetsTheSameDistanceFromGjkAndEpaAsFromTheOtherMethods) {
    for_random_pairs(convex_types, each, [](const Placed& a, const Placed& b) {
        const Collider of_a = a.collider();
        const Collider of_b = b.collider();
        EXPECT_NEAR(gjk_epa(of_a.core(0), of_b.core(0)).distance, collide(of_a, of_b).distance, 1e-9);
    });
}

TEST(Tracing, NeverChangesABitOfAResult) {
    const auto expect_same = [](const Separation& traced, const Separation& plain) {
        EXPECT_EQ(traced.distance, plain.distance);
        EXPECT_EQ(traced.normal, plain.normal);
    };
    for_random_pairs(convex_types, each, [&](const Placed& placed_a, const Placed& placed_b) {
        const Collider of_a = placed_a.collider();
        const Collider of_b = placed_b.collider();
        const Core a = of_a.core(0);
        const Core b = of_b.core(0);
        std::vector<GjkStep> gjk_steps;
        std::vector<EpaStep> epa_steps;
        const Separation found = gjk_epa(a, b);
        expect_same(gjk_epa(a, b, Trace(gjk_steps), Trace(epa_steps)), found);
        EXPECT_FALSE(gjk_steps.empty());
        if (sat_applies(a, b)) {
            std::vector<SatStep> sat_steps;
            expect_same(sat(a, b, Trace(sat_steps)), sat(a, b));
            EXPECT_FALSE(sat_steps.empty());
        }
        std::vector<ClipStep> clip_steps;
        EXPECT_TRUE(std::ranges::equal(contact_points(a, b, found, 0, Trace(clip_steps)),
                                       contact_points(a, b, found), {}, &ContactPoint::position,
                                       &ContactPoint::position));
    });
}

} // namespace
} // namespace hitbox::test
