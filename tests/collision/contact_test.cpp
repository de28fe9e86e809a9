#include "collision/contact.hpp"

#include "collision/narrow/closed_forms.hpp"
#include "support/near.hpp"

namespace hitbox::test {
namespace {

Collider at(Form form, Vec2 position, double angle = 0) { return {{std::move(form)}, {position, angle}}; }

TEST(Boxes, LeaveByTheSmallerOverlapAndNotTheDiagonal) {
    const Contact contact = collide(at(Aabb{{60, 80}}, {260, 200}), at(Aabb{{60, 80}}, {302, 240}));
    EXPECT_EQ(penetration(contact), Vec2(18, 0));
    ASSERT_EQ(contact.points.size(), 2U);
    EXPECT_TRUE(near(contact.points[0].position + contact.points[1].position, {562, 440}));
}

TEST(Boxes, OneInsideAnotherMustTravelFartherThanTheirOverlap) {
    EXPECT_EQ(penetration(collide(at(Aabb{{300, 120}}, {}), at(Aabb{{30, 20}}, {30, 15}))), Vec2(0, 55));
}

TEST(Boxes, ApartOnBothAxesAreNearestAtTheirCorners) {
    const Contact contact = collide(at(Aabb{{10, 10}}, {}), at(Aabb{{10, 10}}, {13, -14}));
    EXPECT_DOUBLE_EQ(contact.distance, 5);
    EXPECT_TRUE(near(contact.on_a, {5, -5}));
    EXPECT_TRUE(near(contact.on_b, {8, -9}));
    EXPECT_TRUE(contact.points.empty());
}

TEST(Boxes, ThatTouchOnPaperTouchDespiteBinaryFractions) {
    const Collider a = at(Aabb{{0.2, 1}}, {0.1, 0});
    const Collider b = at(Aabb{{1.2, 1}}, {0.8, 0});
    EXPECT_EQ(collide(a, b).distance, 0);
    EXPECT_TRUE(holds(edge_test(a.bounds(), b.bounds()).b_left_a_right));
    EXPECT_TRUE(holds(center_test(a.bounds(), b.bounds()).x));
}

TEST(Circles, ConcentricOnesPartAlongAFixedDirection) {
    EXPECT_EQ(penetration(collide(at(Circle{35}, {5, 5}), at(Circle{20}, {5, 5}))), Vec2(55, 0));
}

TEST(Segments, InOneLineAreApartUntilTheirEndsMeet) {
    const Segment segment{{-4, -3}, {4, 3}};
    EXPECT_NEAR(collide(at(segment, {}), at(segment, {12, 9})).distance, 5, 1e-12);
    EXPECT_EQ(collide(at(segment, {}), at(segment, {8, 6})).distance, 0);
}

TEST(Ellipses, AreMeasuredToTheTrueCurve) {
    // From (c, 0) inside, the nearest points are off the axis, at b √(1 - c² / (a² - b²)).
    const Contact contact = collide(at(Ellipse{{50, 30}}, {}), at(Point{}, {16, 0}));
    EXPECT_NEAR(contact.distance, -30 * std::sqrt(1 - 256.0 / 1600), 1e-12);
    EXPECT_NEAR(contact.on_a.x, 25, 1e-9);
}

TEST(Ellipses, NearlyRoundAndConcentricStillFindTheShortAxis) {
    const Contact contact = collide(at(Ellipse{{50, 50.00001}}, {}, 30), at(Circle{10}, {}));
    EXPECT_NEAR(contact.distance, -60, 1e-12);
    EXPECT_NEAR(cross(contact.normal, rotate(rotation(30), {1, 0})), 0, 1e-6);
}

TEST(Probes, TheDeepestOneDecides) {
    const Collider probes = at(PointSet{{{-30, 0}, {8, 0}, {3, 0}}}, {});
    const Collider disc = at(Circle{10}, {});
    EXPECT_EQ(collide(probes, disc).core_a, 2U);
    EXPECT_EQ(collide(probes, disc).distance, -7);
    EXPECT_EQ(core_distance(probes, 0, disc), 20);
}

TEST(Probes, MissWhatPassesBetweenThem) {
    EXPECT_FALSE(intersects(collide(at(PointSet{{{-30, 0}, {30, 0}}}, {}), at(Circle{10}, {}))));
}

TEST(ContactPoints, ACapsuleLyingOnABoxPressesAtTwo) {
    const Contact contact = collide(at(Obb{{100, 20}}, {}), at(Capsule{40, 5}, {40, -14}));
    ASSERT_EQ(contact.points.size(), 2U);
    EXPECT_TRUE(near(contact.points[0].position + contact.points[1].position, {20 + 50, -19}));
}

TEST(ContactPoints, ACornerPressesAtOne) {
    const Contact contact = collide(at(Obb{{100, 20}}, {}), at(Obb{{20, 20}}, {0, -23}, 45));
    ASSERT_EQ(contact.points.size(), 1U);
    EXPECT_NEAR(contact.points[0].position.x, 0, 1e-12);
}

TEST(ZeroSizes, BehaveAsThePointsAndSegmentsThatTheyAre) {
    for (const Form& nothing : {Form{Aabb{}}, Form{Obb{}}, Form{Circle{}}, Form{Ellipse{}}, Form{Capsule{}},
                                Form{Segment{}}, Form{Polygon({{0, 0}, {0, 0}, {0, 0}})}}) {
        EXPECT_NEAR(collide(at(nothing, {}, 20), at(Ellipse{{10, 5}}, {14, 0})).distance, 4, 1e-12);
        EXPECT_EQ(collide(at(nothing, {}, 20), at(nothing, {})).distance, 0);
    }
    EXPECT_NEAR(collide(at(Ellipse{{0, 9}}, {}), at(Obb{{4, 0}}, {5, 13})).distance, 5, 1e-12);
}

} // namespace
} // namespace hitbox::test
