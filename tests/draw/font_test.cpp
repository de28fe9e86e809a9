#include "draw/font.hpp"
#include "draw/text.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

constexpr const char* font_file = HITBOX_DATA "/DejaVuSans.ttf";

TEST(Font, TextIsMeasuredByTheFontsOwnAdvances) {
    constexpr double units_per_em = 2048;
    EXPECT_EQ(text_width("Wi", units_per_em), 2025 + 569);
    EXPECT_EQ(text_width("éí", 14), text_width("ei", 14));
    EXPECT_EQ(text_width("\t", 14), text_width(" ", 14));
}

TEST(Font, AMissingCharacterIsABoxAndAControlCharacterIsBlank) {
    Font font(font_file);
    EXPECT_GT(font.glyph(U'\uFDD0', 20).width, 5);
    EXPECT_THAT(font.glyph(U'\t', 20).coverage, testing::Each(0));
}

TEST(Font, ChineseComesFromAnInstalledFont) {
    if (std::system("fc-list :charset=4e2d,4e00 2>/dev/null | grep -q .") != 0) {
        GTEST_SKIP() << "No installed font has Chinese characters.";
    }
    Font font(font_file);
    EXPECT_EQ(text_width("中一", 20), 40);
    const Glyph one = font.glyph(U'一', 40); // The character is a single level stroke.
    EXPECT_GT(one.width, 4 * one.height);
}

TEST(Font, AFileThatIsNoFontIsNamed) {
    EXPECT_THAT([] { const Font font(HITBOX_DATA "/shaders/common.glsl"); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("common.glsl: the font is")));
}

} // namespace
} // namespace hitbox
