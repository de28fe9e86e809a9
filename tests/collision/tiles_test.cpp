// Tile maps and compound shapes.
#include "collision/contact.hpp"
#include "geometry/inertia.hpp"

#include <gtest/gtest.h>

#include <random>

namespace hitbox::test {
namespace {

TEST(Tiles, AMapAnswersAsThePolygonOfItsOutlineDoes) {
    const Pose pose{{7, -3}, 20};
    const Collider map({TileMap(10, {"#....", "#.u#d", "#####"})}, pose);
    const Collider outline(
        {Polygon({{0, 0}, {10, 0}, {10, 20}, {20, 20}, {30, 10}, {40, 10}, {50, 20}, {50, 30}, {0, 30}})},
        pose);
    for (unsigned seed = 0; seed < 600; ++seed) {
        std::mt19937 random(seed);
        const auto between = [&](double low, double high) {
            return low + (high - low) * static_cast<double>(random() % 10'007) / 10'007;
        };
        const std::array shapes{Shape{Circle{4}}, Shape{Obb{{13, 5}}}, Shape{Point{}}, Shape{Capsule{12, 2}}};
        const Collider other(shapes.at(seed % shapes.size()),
                             {{between(-30, 80), between(-30, 70)}, between(0, 360)});
        EXPECT_NEAR(collide(map, other).distance, collide(outline, other).distance, 1e-6) << seed;
        EXPECT_EQ(intersects(other, map), intersects(other, outline)) << seed;
    }
}

TEST(Tiles, TheWayOutOfAFloorIgnoresItsSeams) {
    const Contact contact =
        collide(Collider({TileMap(32, {"####"})}, {}), Collider({Aabb{{20, 20}}}, {{55, -6}}));
    EXPECT_NEAR(glm::distance(penetration(contact), {0, -4}), 0, 1e-9);
}

TEST(CompoundShape, LeavesTheGapBetweenItsPartsFreeAndSharesItsMassByArea) {
    const Shape dumbbell{CompoundShape{{{Circle{10}, {-30, 0}}, {Circle{20}, {30, 0}}}}};
    const Collider turned(dumbbell, {{}, 90});
    EXPECT_NEAR(collide(turned, Collider({Circle{5}}, {})).distance, 5, 1e-9);
    EXPECT_NEAR(collide(turned, Collider({Circle{5}}, {{0, -43}})).distance, -2, 1e-3);
    EXPECT_NEAR(mass_spread(dumbbell).center.x, (-30 * 1 + 30 * 4) / 5.0, 1e-9);
}

} // namespace
} // namespace hitbox::test
