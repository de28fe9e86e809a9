#include "geometry/inertia.hpp"
#include "geometry/polygon.hpp"
#include "support/near.hpp"
#include "support/random_shapes.hpp"

namespace hitbox::test {
namespace {

TEST(Rotation, IsExactAtQuarterTurnsAndTurnsXTowardY) {
    EXPECT_EQ(rotate(rotation(90), {2, 0}), Vec2(0, 2));
    EXPECT_EQ(rotate(rotation(-450), {2, 0}), Vec2(0, -2));
    EXPECT_EQ(rotate(rotation(180), {2, 1}), Vec2(-2, -1));
    EXPECT_NEAR(angle_of(rotate(rotation(-130), {1, 0})), -130, 1e-12);
}

TEST(Aabb, GrowsToEncloseTheTurnedRectangle) {
    const Pose turned{{5, 7}, 30};
    const Bounds box = Collider({Aabb{{60, 80}}}, turned).bounds();
    EXPECT_TRUE(near(size(box), {30 * std::sqrt(3.0) + 40, 30 + 40 * std::sqrt(3.0)}));
    EXPECT_TRUE(near(box.min, Collider({Obb{{60, 80}}}, turned).bounds().min));
}

TEST(Shape, ItsOffsetAndTiltTurnWithTheBody) {
    const Bounds box = Collider({Capsule{20, 5}, {10, 0}, 90}, {{100, 100}, 90}).bounds();
    EXPECT_EQ(box, (Bounds{{85, 105}, {115, 115}}));
}

TEST(Hull, DropsRepeatedCollinearAndInnerPointsAndWindsPositively) {
    const std::vector<Vec2> hull =
        convex_hull(std::vector<Vec2>{{0, 0}, {0, 4}, {0, 4}, {2, 4}, {4, 4}, {1, 1}, {4, 0}, {0, 0}});
    EXPECT_EQ(hull.size(), 4U);
    EXPECT_EQ(signed_area(hull), 16);
    EXPECT_EQ(convex_hull(std::vector<Vec2>{{0, 0}, {0.1, 0.3}, {0.2, 0.6}, {0.3, 0.9}}).size(), 2U);
}

TEST(Outline, ADentIsNotConvexAndABowTieCrosses) {
    EXPECT_TRUE(is_convex(std::vector<Vec2>{{0, 0}, {0, 4}, {0, 4}, {2, 4}, {4, 4}, {4, 0}}));
    EXPECT_FALSE(is_convex(std::vector<Vec2>{{0, 0}, {0, 4}, {2, 3.999}, {4, 4}, {4, 0}}));
    EXPECT_TRUE(find_crossing(std::vector<Vec2>{{0, 0}, {4, 4}, {4, 0}, {0, 4}}));
    EXPECT_FALSE(find_crossing(std::vector<Vec2>{{0, 0}, {0, 4}, {2, 1}, {4, 4}, {4, 0}}));
}

TEST(Clipping, LeavesWhatTwoPolygonsShare) {
    const std::vector<Vec2> square{{0, 0}, {4, 0}, {4, 4}, {0, 4}};
    EXPECT_DOUBLE_EQ(signed_area(clip_polygon(std::vector<Vec2>{{2, 1}, {9, 1}, {9, 9}, {2, 9}}, square)), 6);
}

TEST(Inertia, OfEveryFormulaMatchesThatOfAFinePolygon) {
    Random random(1);
    for (const ShapeType type : {ShapeType::obb, ShapeType::circle, ShapeType::ellipse, ShapeType::capsule}) {
        Shape shape = random.shape(type);
        shape.offset = {7, -3};
        const MassSpread fine = mass_spread({Polygon(outline(Collider(shape, {}).core(0), 1e-5))});
        EXPECT_NEAR(mass_spread(shape).gyration / fine.gyration, 1, 1e-5);
        EXPECT_TRUE(near(mass_spread(shape).center, fine.center));
    }
}

TEST(Inertia, OfATriangleIsAboutItsCentroid) {
    const MassSpread spread = mass_spread({Polygon({{0, 0}, {0, 3}, {6, 0}})});
    EXPECT_TRUE(near(spread.center, {2, 1}));
    EXPECT_NEAR(spread.gyration, (36.0 + 9) / 18, 1e-12);
}

} // namespace
} // namespace hitbox::test
