#include "draw/advances.hpp"
#include "image/font.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

constexpr const char* font_file = HITBOX_DATA "/DejaVuSans.ttf";

TEST(Font, TheTableOfAdvancesIsTheFontsOwn) {
    const Font font(font_file);
    std::u32string characters = U"°±²³·×½÷ΔΣαβεθλμπτφω–—‖‘’“”•…′‹›₀₁₂←↑→↓↔−√∞≈≠≤≥⊕⊖⊥▲▶▼▾○●✓✗";
    for (char32_t ascii = 0; ascii <= U'~'; ++ascii) {
        characters += ascii;
    }
    for (const char32_t character : characters) {
        EXPECT_EQ(advance_of(character), font.advance(character)) << "character " << int(character);
    }
}

TEST(Font, WordsBeyondTheTableAreEstimatedALittleWide) {
    const Font font(font_file);
    for (const std::u32string_view word : {U"столкновение", U"σύγκρουση", U"éèàüöñç"}) {
        double estimate = 0;
        double truth = 0;
        for (const char32_t character : word) {
            estimate += advance_of(character);
            truth += font.advance(character);
        }
        EXPECT_THAT(estimate / truth, testing::AllOf(testing::Ge(1), testing::Le(1.2)));
    }
}

TEST(Font, AMissingCharacterIsABoxAndAControlCharacterIsBlank) {
    Font font(font_file);
    EXPECT_GT(font.glyph(U'中', 20).width, 5);
    EXPECT_THAT(font.glyph(U'\t', 20).coverage, testing::Each(0));
}

TEST(Font, AFileThatIsNoFontIsNamed) {
    EXPECT_THAT([] { const Font font(HITBOX_DATA "/shaders/common.glsl"); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("common.glsl: the font is")));
}

} // namespace
} // namespace hitbox
