#include "geometry/fit.hpp"

#include "support/near.hpp"
#include "support/random_shapes.hpp"

namespace hitbox::test {
namespace {

TEST(SolidHull, WrapsThePixelsThatAreAtLeastHalfOpaque) {
    Bitmap bitmap{4, 2, std::vector<std::uint8_t>(32, 127)};
    EXPECT_TRUE(solid_hull(bitmap).empty());
    bitmap.rgba[4 * 3 + 3] = 128; // The top right pixel.
    EXPECT_EQ(bounds_of(solid_hull(bitmap)), (Bounds{{1, -1}, {2, 0}}));
}

TEST(Fit, EveryShapeWithAnAreaEnclosesTheHull) {
    Random random(2);
    for (int trial = 0; trial < 20; ++trial) {
        const std::vector<Vec2> hull = convex_hull(random.points(1 + random.below(60), 50));
        const Collider wrapped({Polygon(hull)}, {});
        for (const ShapeType type : {ShapeType::aabb, ShapeType::obb, ShapeType::circle, ShapeType::ellipse,
                                     ShapeType::capsule, ShapeType::polygon}) {
            const Collider fitted(fit_shape(type, hull), {});
            ASSERT_EQ(fitted.type(), type);
            for (int degree = 0; degree < 360; degree += 3) {
                const Vec2 way = rotate(rotation(degree), {1, 0});
                EXPECT_GE(shadow(fitted.core(0), way).max, shadow(wrapped.core(0), way).max - 1e-8);
            }
        }
    }
}

TEST(Fit, IsTheSmallestForARectangle) {
    const std::vector<Vec2> hull{{-30, -40}, {30, -40}, {30, 40}, {-30, 40}};
    EXPECT_EQ(fit_shape(ShapeType::aabb, hull), (Shape{Aabb{{60, 80}}}));
    EXPECT_EQ(fit_shape(ShapeType::circle, hull), (Shape{Circle{50}}));
    EXPECT_TRUE(near(std::get<Ellipse>(fit_shape(ShapeType::ellipse, hull).form).radii,
                     std::numbers::sqrt2 * Vec2{30, 40}, 0.015)); // Sizes round up to hundredths.
    EXPECT_EQ(fit_shape(ShapeType::segment, hull), (Shape{Segment{{0, -40}, {0, 40}}}));
}

TEST(Fit, GivesASymmetricSpriteSymmetricProbes) {
    const std::vector<Vec2> dart{{-30, -15}, {-18, -40}, {-12, -40}, {30, -1},
                                 {30, 1},    {-12, 40},  {-18, 40},  {-30, 15}};
    const std::vector<Vec2> probes = std::get<PointSet>(fit_shape(ShapeType::points, dart).form).points;
    EXPECT_GE(probes.size(), 4U);
    for (const Vec2 probe : probes) {
        EXPECT_EQ(std::ranges::count(probes, Vec2{probe.x, -probe.y}), 1);
    }
}

TEST(Fit, AnObbTiltsToFollowASlantedSprite) {
    const Collider slanted({Obb{{100, 10}}}, {{}, 30});
    const Shape fitted = fit_shape(ShapeType::obb, slanted.core(0).corners);
    EXPECT_EQ(fitted.tilt, 30);
    EXPECT_TRUE(near(std::get<Obb>(fitted.form).size, {100, 10}));
}

} // namespace
} // namespace hitbox::test
