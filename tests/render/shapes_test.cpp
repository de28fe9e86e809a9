#include "geometry/polygon.hpp"
#include "render/painting.hpp"

#include <random>

namespace hitbox {
namespace {

using Shapes = Painting;

std::vector<Vec2> regular_polygon(int sides, double radius, double angle = 0) {
    std::vector<Vec2> points;
    points.reserve(sides);
    for (int i = 0; i < sides; ++i) {
        points.push_back(to_world({{50, 50}, angle + 360.0 * i / sides}, {radius, 0}));
    }
    return points;
}

double distance_to(const Stroke& stroke, Vec2 point) {
    const std::vector<Vec2>& path = stroke.points;
    double nearest = infinity;
    for (std::size_t i = 0; i < path.size() - (stroke.closed ? 0 : 1); ++i) {
        nearest = std::min(
            nearest, glm::distance(point, nearest_on_segment(path[i], path[(i + 1) % path.size()], point)));
    }
    return nearest;
}

TEST_F(Shapes, ARectangleOnWholePixelsIsExact) {
    const Bitmap bitmap = painted({Fill{rectangle({10, 20}, {90, 25})}});
    EXPECT_EQ(worst_error(bitmap, [](Vec2 p) { return contains({{10, 20}, {90, 25}}, p) ? 1 : 0; }), 0);
}

TEST_F(Shapes, ASwarmLooksAsItsShapesWouldOneByOne) {
    const Bitmap bitmap =
        painted({InstancedShapes{{{{25, 30}, {}, {1, 0}, 15}, {{70, 60}, {20, 8}, {0, 1}}}, Ink::text},
                 Disc{{20, 80}, 9}});
    const auto share = [](Vec2 p) {
        const double depth = std::max(15 - glm::distance(p, {25, 30}), 9 - glm::distance(p, {20, 80}));
        return contains({{62, 40}, {78, 80}}, p) ? 1 : std::clamp(depth + 0.5, 0.0, 1.0);
    };
    EXPECT_LT(worst_error(bitmap, share), 0.01);
}

TEST_F(Shapes, EachPixelOfAPolygonIsCoveredByItsShareInEitherWinding) {
    std::mt19937 random(2);
    for (int sides = 4; sides < 14; ++sides) {
        const std::vector<Vec2> outline = regular_polygon(sides, 45, static_cast<double>(random() % 360));
        const auto share = [&](Vec2 p) {
            return signed_area(clip_polygon(rectangle(p - 0.5, p + 0.5), outline)) / 2;
        };
        Fill fill{outline, Ink::text, 0.5};
        if (sides % 2 == 0) {
            std::ranges::reverse(fill.points);
        }
        const Bitmap bitmap = painted({fill});
        // Distance stands in for area, and is furthest from it at a square corner: a half for a quarter.
        EXPECT_LT(worst_error(bitmap, share), 0.25 / 2 + rounding) << sides;
        EXPECT_NEAR(total_ink(bitmap) / (signed_area(outline) / 2), 1, 0.01) << sides;
    }
}

TEST_F(Shapes, ASliverFadesInProportionToItsWidth) {
    for (const double width : {0.1, 0.4, 0.9}) {
        const Bitmap polygon = painted({Fill{rectangle({50.3, 10}, {50.3 + width, 90})}});
        const Bitmap line = painted({Stroke{{{50.3, 10}, {50.3, 90}}, {.width = width}}});
        for (int y = 11; y < 89; ++y) {
            EXPECT_NEAR(ink_at(polygon, 50, y) + ink_at(polygon, 51, y), width, rounding) << y;
            EXPECT_NEAR(ink_at(line, 49, y) + ink_at(line, 50, y), width, rounding) << y;
        }
    }
}

TEST_F(Shapes, ATranslucentLineIsEvenThroughItsJoints) {
    const Pen pen{.width = 9, .opacity = 0.5};
    const std::vector<Stroke> strokes{
        {{{10, 90}, {20, 10}, {20, 10}, {30, 90}, {90, 80}, {50, 50}, {90, 10}}, pen},
        {{{10, 50}, {90, 50}, {40, 50}}, pen},
        {{{10, 30}, {90, 50}}, pen, true},
        {rectangle({20.5, 20.5}, {80.5, 80.5}), pen, true},
        {regular_polygon(3, 40), pen, true},
        {regular_polygon(400, 30), pen, true},
        {regular_polygon(7, 65), pen, true},
    };
    for (std::size_t i = 0; i < strokes.size(); ++i) {
        const auto expected = [&](Vec2 p) { return edge(4.5 - distance_to(strokes[i], p)) / 2; };
        EXPECT_LT(worst_error(painted({strokes[i]}), expected), rounding) << "stroke " << i;
    }
}

TEST_F(Shapes, DashesRunOnAroundACorner) {
    // The second dash covers 20 to 30 along the line, and the corner is at 25.
    const Bitmap bitmap =
        painted({Stroke{{{10, 10}, {35, 10}, {35, 50}}, {.width = 2, .opacity = 0.5, .dash = 10}}});
    const std::vector<Stroke> dashes{{{{11, 10}, {19, 10}}},
                                     {{{31, 10}, {35, 10}, {35, 14}}},
                                     {{{35, 26}, {35, 34}}},
                                     {{{35, 46}, {35, 50}}}};
    const auto expected = [&](Vec2 p) {
        double ink = 0;
        for (const Stroke& dash : dashes) {
            ink += edge(1 - distance_to(dash, p)) / 2;
        }
        return ink;
    };
    EXPECT_LT(worst_error(bitmap, expected), rounding);
}

TEST_F(Shapes, HatchingCoversAQuarterOfItsPolygonAtAnyDensity) {
    const Fill fill{.points = rectangle({10, 10}, {90, 90}), .hatched = true};
    EXPECT_NEAR(total_ink(painted({fill})) / (80 * 80), 0.25, 0.01);
    EXPECT_NEAR(total_ink(painted({fill}, 2)) / (160 * 160), 0.25, 0.01);
}

TEST_F(Shapes, ADiscOfAnySizeHasItsRimInTheRightPlace) {
    for (const double radius : {20.0, 3e3, 9e4, 2e5, 1e12}) {
        const Disc disc{Vec2{50, 50} + Vec2{0.6, 0.8} * radius, radius};
        const auto expected = [&](Vec2 p) { return edge(radius - glm::distance(p, disc.center)); };
        EXPECT_LT(worst_error(painted({disc}), expected), rounding) << radius;
    }
    EXPECT_EQ(total_ink(painted({Disc{{0, 0}, 1e12}})), side * side);
}

TEST_F(Shapes, LinesAndPolygonsThatReachFarOutsideAreStillRight) {
    const Vec2 far{0.8e12, 0.6e12};
    const Vec2 through{50, 50};
    const auto depth = [&](Vec2 p) { return cross({0.8, 0.6}, p - through); };
    const Bitmap line = painted({Stroke{{through - far, through + far}, {.width = 4}}});
    EXPECT_LT(worst_error(line, [&](Vec2 p) { return edge(2 - std::abs(depth(p))); }), rounding);
    const Bitmap half = painted({Fill{{through - far, through + far, perpendicular(far)}}});
    EXPECT_LT(worst_error(half, [&](Vec2 p) { return edge(depth(p)); }), rounding);
}

TEST_F(Shapes, DashesKeepTheirPlacesHoweverFarAwayTheLineStarts) {
    const Pen pen{.width = 2, .dash = 5};
    EXPECT_EQ(painted({Stroke{{{-1e12, 50}, {1e12, 50}}, pen}}).rgba,
              painted({Stroke{{{0, 50}, {200, 50}}, pen}}).rgba);
}

TEST_F(Shapes, ShapesWithNothingToShowPaintNothing) {
    const double nan = std::nan("");
    const Bitmap bitmap =
        painted({Stroke{}, Fill{}, Disc{}, PlacedImage{}, TextLine{}, Fill{{{0, 0}, {50, 50}, {90, 90}}},
                 Stroke{{{0, 0}, {nan, 50}}}, Stroke{{{0, 0}, {50, 50}}, {.width = nan}},
                 Fill{{{0, 0}, {infinity, 0}, {0, 90}}}, Disc{{nan, 0}, 50}, Disc{{50, 50}, nan},
                 Disc{{50, 50}, -5}, TextLine{"x", {nan, 50}}, TextLine{"x", {50, 50}, nan}});
    EXPECT_EQ(total_ink(bitmap), 0);
}

TEST_F(Shapes, AClipHoldsUntilTheNext) {
    const Disc all{{50, 50}, 500};
    const Bounds first{{10, 10}, {30, 20}};
    const Bounds second{{60, 70}, {1e12, 1e12}};
    const Bitmap bitmap = painted({Clip{first}, all, Clip{}, all, Clip{second}, all});
    EXPECT_EQ(worst_error(bitmap, [&](Vec2 p) { return contains(first, p) || contains(second, p) ? 1 : 0; }),
              0);
}

TEST_F(Shapes, LaterOnesCoverEarlierOnesThroughManyBatches) {
    std::vector<Primitive> items(10'000, Disc{{50, 50}, 3, Ink::a});
    items.emplace_back(TextLine{"█", {40, 50}, 30});
    items.emplace_back(Disc{{50, 50}, 3, Ink::b});
    EXPECT_EQ(color_at(painted(items), 50, 50), color_of(Ink::b, Theme::light));
}

} // namespace
} // namespace hitbox
