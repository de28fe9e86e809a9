#include "draw/svg.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The pixels stand in for the PNG, so that a test can choose the bytes.
std::string svg_of(std::vector<Primitive> items) {
    return to_svg({{200, 100}, Theme::light, std::move(items)},
                  [](const Bitmap& bitmap) { return bitmap.rgba; });
}

int count(std::string_view text, std::string_view part) {
    int found = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++found;
    }
    return found;
}

PlacedImage sprite(std::string_view bytes, Vec2 at = {50, 50}) {
    return {std::make_shared<Bitmap>(Bitmap{2, 1, {bytes.begin(), bytes.end()}}), at, {20, 10}};
}

TEST(Svg, MarkupInTextStaysText) {
    EXPECT_THAT(svg_of({TextLine{"</text><b> & ]]> {}", {5, 20}}}),
                HasSubstr(">&lt;/text&gt;&lt;b&gt; &amp; ]]&gt; {}<"));
}

TEST(Svg, WhatXmlCannotHoldIsReplaced) {
    const std::string words =
        std::string("a\0b", 3) + "\x1b\n\xff θ \xed\xa0\x80 \xef\xbf\xbf \xf0\x9f\x98\x80";
    EXPECT_THAT(svg_of({TextLine{words, {5, 20}}}), HasSubstr(">a b  � θ ��� � \xf0\x9f\x98\x80<"));
}

TEST(Svg, TextSitsOnItsBaselineAndKeepsItsSpaces) {
    const std::string svg = svg_of({TextLine{inked(Ink::a, " A  ") + "B", {5, 20}, 10}});
    EXPECT_THAT(
        svg, HasSubstr(R"(<text x="5" y="23.5" font-size="10" fill="#0068a8" xml:space="preserve"><tspan)"));
    EXPECT_THAT(svg, HasSubstr("> A  </tspan><tspan"));
}

TEST(Svg, ADashIncludesItsRoundEnds) {
    EXPECT_THAT(svg_of({Stroke{{{10, 10}, {90, 10}}, {.width = 2, .dash = 5}}}),
                HasSubstr(R"(stroke-dasharray="3 7" stroke-dashoffset="9")"));
}

TEST(Svg, ALongLineIsCutToTheViewAndItsDashesStayPut) {
    const std::string svg = svg_of({Stroke{{{-1e9, 10}, {1e9, 10}}, {.width = 2, .dash = 5}}});
    EXPECT_THAT(svg, HasSubstr(R"(d="M-3,10 203,10")"));
    EXPECT_THAT(svg, HasSubstr(R"(stroke-dashoffset="6")"));
}

TEST(Svg, ALineThatLeavesAndComesBackIsNotJoinedUp) {
    const std::string svg = svg_of({Stroke{{{10, 10}, {900, 10}, {900, 50}, {10, 50}}, {.width = 2}, true}});
    EXPECT_THAT(svg, HasSubstr(R"(d="M10,10 203,10")"));
    EXPECT_THAT(svg, HasSubstr(R"(d="M203,50 10,50 10,10")"));
}

TEST(Svg, ALonePointIsADotEvenWithADashedPen) {
    const std::string svg = svg_of({Stroke{{{10, 10}}, {.dash = 4}}});
    EXPECT_THAT(svg, HasSubstr(R"(d="M10,10 10,10")"));
    EXPECT_THAT(svg, Not(HasSubstr("dasharray")));
}

TEST(Svg, AnEnormousDiscKeepsItsRimInPlace) {
    const std::string svg = svg_of({Disc{{100, 1e9 + 40}, 1e9}});
    EXPECT_THAT(svg, HasSubstr("-2,40"));
    EXPECT_THAT(svg, HasSubstr("202,40"));
    EXPECT_THAT(svg_of({Disc{{0, 0}, 1e9}}), HasSubstr("M-1,-1 201,-1 201,101 -1,101Z"));
}

TEST(Svg, WhatIsOutOfViewOrNotFiniteIsLeftOut) {
    for (const Vec2 at : {Vec2{1e12, 0}, Vec2{0, -500}, Vec2{std::nan(""), 5}, Vec2{5, infinity}}) {
        const std::vector points{at, at + Vec2{9, 0}, at + Vec2{0, 9}};
        EXPECT_EQ(svg_of({Stroke{points}, Stroke{}, Fill{points}, Fill{}, Disc{at, 5}, TextLine{"far", at},
                          sprite("ab", at), PlacedImage{}}),
                  svg_of({}));
    }
}

TEST(Svg, EqualSpritesAreEmbeddedOnce) {
    const std::string svg = svg_of({sprite("Hit"), sprite("Hitb"), sprite("Hit"), sprite("\xff\xfe")});
    EXPECT_EQ(count(svg, "<image"), 3);
    EXPECT_EQ(count(svg, "#sprite-0"), 2);
    for (const char* encoded : {"base64,SGl0\"", "base64,SGl0Yg==\"", "base64,//4=\""}) {
        EXPECT_THAT(svg, HasSubstr(encoded));
    }
}

TEST(Svg, APictureTurnsAboutItsCentreAndIsPixelatedOnlyIfAsked) {
    PlacedImage picture = sprite("ab");
    picture.angle = 90;
    EXPECT_THAT(svg_of({picture}), HasSubstr("matrix(0 10 -10 0 55 40)\"/>"));
    picture.pixelated = true;
    EXPECT_THAT(svg_of({picture}), HasSubstr("image-rendering:pixelated"));
}

TEST(Svg, FillsOfOneInkShareTheirHatching) {
    const Fill hatched{{{0, 0}, {50, 0}, {0, 50}}, Ink::penetration, 1, true};
    const std::string svg = svg_of({hatched, hatched});
    EXPECT_EQ(count(svg, "<pattern"), 1);
    EXPECT_EQ(count(svg, "url(#hatch-"), 2);
}

TEST(Svg, AClipLastsUntilTheNext) {
    const Disc disc{{50, 50}, 40};
    const std::string svg =
        svg_of({Clip{{{-9, 0}, {60, 60}}}, disc, Clip{}, disc, Clip{{{40, 40}, {70, 1e9}}}, disc});
    EXPECT_THAT(svg, HasSubstr("M0,0 60,0 60,60 0,60Z"));
    EXPECT_THAT(svg, HasSubstr("</g>\n<clipPath id=\"clip-1\"><path d=\"M40,40 70,40 70,100 40,100Z"));
    EXPECT_EQ(count(svg, "<circle"), 2);
    EXPECT_EQ(count(svg, "<g "), count(svg, "</g>"));
}

} // namespace
} // namespace hitbox
