#include "geometry/compound.hpp"

#include "geometry/fit.hpp"
#include "geometry/polygon.hpp"
#include "geometry/raster.hpp"
#include "geometry/shape.hpp"
#include "support/near.hpp"
#include "support/random_shapes.hpp"

namespace hitbox {
namespace {

using Loops = std::vector<std::vector<Vec2>>;

double area_of(const Loops& loops) {
    double area = 0;
    for (const std::vector<Vec2>& loop : loops) {
        area += signed_area(loop);
    }
    return area;
}

/// How many times the loops wind round the point.
int winding(const Loops& loops, Vec2 point) {
    double angle = 0;
    for (const std::vector<Vec2>& loop : loops) {
        for (std::size_t i = 0; i < loop.size(); ++i) {
            const Vec2 from = loop[i] - point;
            const Vec2 to = loop[(i + 1) % loop.size()] - point;
            angle += angle_of({glm::dot(from, to), cross(from, to)});
        }
    }
    return static_cast<int>(std::round(angle / 360));
}

void expect_tiled_by_pieces(const std::vector<Vec2>& vertices, test::Random& random) {
    const Polygon polygon(vertices);
    ASSERT_EQ(polygon.compound() == nullptr, is_convex(vertices));
    if (!polygon.compound()) {
        return;
    }
    const Loops& pieces = polygon.compound()->pieces;
    const std::vector<Vec2>& edge = polygon.compound()->outline.at(0);
    std::size_t dents = 0;
    for (std::size_t i = 0; i < edge.size(); ++i) {
        dents += orientation(edge[i], edge[(i + 1) % edge.size()], edge[(i + 2) % edge.size()]) < 0 ? 1 : 0;
    }
    EXPECT_LE(pieces.size(), 2 * dents + 1);
    EXPECT_NEAR(area_of(pieces), std::abs(signed_area(vertices)), 1e-8);
    const Bounds box = bounds_of(vertices);
    for (int i = 0; i < 30; ++i) {
        const Vec2 point = center(box) + random.within(0.5) * size(box);
        EXPECT_EQ(winding(pieces, point), std::abs(winding({vertices}, point)));
    }
}

TEST(Decompose, ThePiecesTileThePolygonInEitherWinding) {
    test::Random random(1);
    for (int i = 0; i < 200; ++i) {
        std::vector<Vec2> vertices = random.star(i == 0 ? 1024 : 5 + random.below(30));
        if (i % 2 == 0) {
            std::ranges::reverse(vertices);
        }
        expect_tiled_by_pieces(vertices, random);
    }
}

TEST(Decompose, MazesWithManyVerticesInLineAreTiledAtAnyAngle) {
    test::Random random(2);
    int tried = 0;
    for (int i = 0; i < 150; ++i) {
        const Loops loops = trace_outline(*random.pixels(9, 9, 0.6), 1000).value();
        for (std::vector<Vec2> loop : loops) {
            if (!find_crossing(loop)) {
                const Rotation turned = rotation(random.pose(0).angle);
                std::ranges::for_each(loop, [&](Vec2& vertex) { vertex = rotate(turned, vertex * 0.1); });
                expect_tiled_by_pieces(loop, random);
                tried += loop.size() > 12 ? 1 : 0;
            }
        }
    }
    EXPECT_GT(tried, 20);
}

TEST(Decompose, RepeatedAndCollinearVerticesAddNoPieces) {
    const Polygon ell(
        {{0, 0}, {0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}, {0, 0}});
    EXPECT_EQ(ell.compound()->pieces.size(), 2);
    EXPECT_EQ(ell.compound()->outline.at(0).size(), 6);
    // Three unit squares: 1/6 each about its own centre, and 4/9 on average for the way to the shared one.
    EXPECT_TRUE(test::near(mass_spread({ell}).center, Vec2{5.0 / 6}));
    EXPECT_NEAR(mass_spread({ell}).gyration, 1.0 / 6 + 4.0 / 9, 1e-12);
}

TEST(Decompose, AnOutlineThatCrossesAtAVertexOrDoublesBackIsFound) {
    EXPECT_TRUE(find_crossing(std::vector<Vec2>{{0, 0}, {2, 2}, {4, 4}, {4, 0}, {0, 4}}));
    EXPECT_TRUE(find_crossing(std::vector<Vec2>{{0, 0}, {9, 0}, {4, 0}, {4, 4}, {0, 4}}));
    EXPECT_EQ(Polygon({{0, 0}, {4, 4}, {4, 0}, {0, 4}}).compound(), nullptr);
}

TEST(Masks, TheOutlineAndThePiecesEachHoldEverySolidPixelOnce) {
    test::Random random(3);
    for (int i = 0; i < 20; ++i) {
        const auto grid = random.pixels(i % 4 == 0 ? 130 : 9, 5, random.between(0.2, 1));
        const auto mask = mask_compound(grid);
        const Vec2 middle = Vec2{grid->width(), grid->height()} / 2.0;
        for (int y = 0; y < grid->height(); ++y) {
            for (int x = 0; x < grid->width(); ++x) {
                const Vec2 point = Vec2{x, y} + 0.5 - middle;
                ASSERT_EQ(winding(mask->outline, point), grid->at(x, y) ? 1 : 0);
                ASSERT_EQ(winding(mask->pieces, point), grid->at(x, y) ? 1 : 0);
            }
        }
        EXPECT_EQ(area_of(mask->pieces), static_cast<double>(grid->count()));
    }
}

TEST(Masks, AFullOneIsABoxAtAnyScale) {
    const Shape mask = scaled({Mask{mask_compound(test::Random(1).pixels(6, 8, 1)), 2}}, 5);
    EXPECT_EQ(Collider(mask, {}).core_count(), 1);
    EXPECT_EQ(size(form_bounds(mask.form)), Vec2(60, 80));
    EXPECT_NEAR(mass_spread(mask).gyration, mass_spread({Obb{{60, 80}}}).gyration, 1e-9);
    EXPECT_EQ(resized(mask.form, {1, 1}), mask.form);
}

TEST(Masks, NoiseAndEmptinessGiveNone) {
    EXPECT_EQ(mask_compound(test::Random(1).pixels(400, 400)), nullptr);
    EXPECT_EQ(mask_compound(std::make_shared<BitGrid>(5, 5)), nullptr);
}

TEST(Raster, APolygonCoversThePixelsThatHoldSomeOfItsArea) {
    test::Random random(4);
    for (int i = 0; i < 100; ++i) {
        std::vector<Vec2> points = random.points(5, 9);
        std::ranges::for_each(points,
                              [&](Vec2& point) { point = (i % 2 == 0 ? glm::round(point) : point) + 6.0; });
        const std::vector<Vec2> convex = convex_hull(points);
        BitGrid grid(12, 12);
        cover_pixels(grid, convex);
        for (int y = 0; y < 12; ++y) {
            for (int x = 0; x < 12; ++x) {
                const std::vector<Vec2> pixel{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
                ASSERT_EQ(grid.at(x, y), signed_area(clip_polygon(convex, pixel)) > 1e-13) << i;
            }
        }
    }
}

TEST(Simplified, KeepsTheCornersAndDropsTheSteps) {
    const std::vector<Vec2> loop{{0, 0}, {5, 0.1}, {10, 0}, {10, 10}, {5, 9.9}, {0, 10}};
    EXPECT_EQ(simplified(loop, 0.5), (std::vector<Vec2>{{0, 0}, {10, 0}, {10, 10}, {0, 10}}));
    EXPECT_EQ(simplified(loop, 0.05), loop);
}

TEST(ConcaveFit, EnclosesIslandsAndNoiseWithFewVerticesAndNoCrossing) {
    test::Random random(5);
    for (int i = 0; i < 60; ++i) {
        const int side = i < 2 ? 150 : 1 + static_cast<int>(random.below(24));
        const auto grid = random.pixels(side, side, i == 0 ? 0.02 : random.between(0.02, 0.7));
        const Polygon fitted = fit_concave(*grid, 2);
        EXPECT_LE(fitted.vertices().size(), most_concave_fit_vertices);
        EXPECT_FALSE(find_crossing(fitted.vertices())) << i;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const Vec2 point = (Vec2{x, y} + 0.5 + random.within(0.499) - side / 2.0) * 2.0;
                ASSERT_TRUE(!grid->at(x, y) || winding({fitted.vertices()}, point) == 1) << i;
            }
        }
    }
}

} // namespace
} // namespace hitbox
