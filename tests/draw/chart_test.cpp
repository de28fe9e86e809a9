#include "draw/chart.hpp"

#include "support/pictures.hpp"

#include <gmock/gmock.h>

namespace hitbox::test {
namespace {

Chart chart_with(std::vector<Vec2> points) {
    Chart chart{.title = "Height", .x = {{points.front().x, points.back().x}, " s"}};
    chart.curves.push_back({"ball", {Ink::a}, std::move(points)});
    chart.y = {range_to_fit(chart.curves)};
    return chart;
}

TEST(Chart, HasRoundTicksWithUnitsAndAlwaysShowsZero) {
    EXPECT_THAT(words_in(draw_chart(chart_with({{0, 30'000}, {10, 41'000}}), {520, 220}, Theme::light)),
                testing::IsSupersetOf({"Height", "ball", "0 s", "2 s", "10 s", "0", "20k", "40k"}));
}

TEST(Chart, IsLegibleAtAnyScale) {
    for (const double scale : {0.0, 1e-12, 1e-5, 0.3, 7.0, 1e5, 3e9, 1e25}) {
        for (const Vec2 size : {Vec2{220, 110}, Vec2{1280, 720}}) {
            const Chart chart = chart_with({{100, -scale}, {100.5, 0}, {103, 2 * scale}});
            EXPECT_TRUE(is_legible(draw_chart(chart, size, Theme::dark))) << scale;
        }
    }
}

TEST(Chart, ThinsALongRunAndKeepsItsPeak) {
    std::vector<Vec2> points;
    for (int i = 0; i < 20'000; ++i) {
        points.emplace_back(i, i == 12'345 ? 1 : 0);
    }
    const DrawList list = draw_chart(chart_with(points), {400, 200}, Theme::dark);
    const std::vector<Vec2>& drawn = std::get<Stroke>(list.items.back()).points;
    EXPECT_LT(drawn.size(), 800);
    EXPECT_GT(size(bounds_of(drawn)).y, 100);
}

TEST(Chart, PutsPowersOfTenOnALogarithmicAxis) {
    const Chart chart{.x = {{10, 100'000}, "", true}, .y = {{0.005, 20}, " ms", true}};
    EXPECT_THAT(words_in(draw_chart(chart, {600, 300}, Theme::dark)),
                testing::IsSupersetOf({"10", "1000", "100k", "0.01 ms", "10 ms"}));
}

} // namespace
} // namespace hitbox::test
