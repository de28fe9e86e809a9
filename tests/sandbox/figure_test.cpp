#include "sandbox/picture.hpp"
#include "support/pictures.hpp"
#include "support/sandboxes.hpp"

#include <gmock/gmock.h>

namespace hitbox::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(AFigure, HasTheChosenPanesAndNoOthersAtTheChosenSize) {
    Sandbox sandbox = built_in();
    perform(sandbox, command::Seek{5});
    perform(sandbox, command::ShowDifference{});
    for (unsigned bits = 1; bits < 16; ++bits) {
        const auto has = [&](unsigned bit) { return (bits & bit) != 0; };
        const FigureOptions options{.size = Vec2{1000, 700}, .panes = {has(1), has(2), has(8), {has(4)}}};
        ASSERT_EQ(has_picture(sandbox, options), bits != 8);
        if (bits == 8) {
            continue;
        }
        const DrawList figure = figure_of(sandbox, options);
        const auto shows = [&](const char* words) {
            return Matches(Contains(HasSubstr(words)))(words_in(figure));
        };
        EXPECT_EQ(figure.size, Vec2(1000, 700));
        EXPECT_EQ(shows("B · 3 kg"), has(1)) << bits;
        EXPECT_EQ(shows("Minkowski"), has(2)) << bits;
        EXPECT_EQ(shows("kinetic"), has(4)) << bits;
        EXPECT_EQ(shows("All four tests hold"), has(8)) << bits;
        EXPECT_TRUE(is_legible(figure)) << bits;
    }
}

TEST(AFigure, MagnifiesAVectorAlikeInBothPanes) {
    Sandbox sandbox = built_in();
    perform(sandbox, command::ShowDifference{});
    for (const double depth : {0.01, 0.3, 2.0, 5.0, 9.0}) {
        perform(sandbox,
                command::Load{{.bodies = {{"a", {{Circle{40}}}}, {"b", {{Circle{40}}, {{80 - depth, 0}}}}}}});
        perform(sandbox, command::ShowDifference{});
        perform(sandbox, command::Zoom{sandbox.camera().size / 2.0, 0.4});
        std::vector<std::string> labels = words_in(picture_of(sandbox));
        std::erase_if(labels, [](const std::string& words) { return !words.starts_with("penetration"); });
        ASSERT_EQ(labels.size(), 2);
        EXPECT_EQ(labels[0], labels[1]);
    }
}

TEST(AnAnimation, HasTheChosenSizeThemeAndPlots) {
    Animation animation(built_in(), 0.2, {Theme::dark, Vec2{640, 480}, {.plots = {true}}});
    const DrawList frame = animation.next().value();
    EXPECT_EQ(frame.size, Vec2(640, 480));
    EXPECT_EQ(frame.theme, Theme::dark);
    EXPECT_THAT(words_in(frame), Contains("kinetic 1250"));
}

} // namespace
} // namespace hitbox::test
