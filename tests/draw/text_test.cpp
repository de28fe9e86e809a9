#include "draw/text.hpp"

#include <gmock/gmock.h>

#include <random>

namespace hitbox {
namespace {

using testing::ElementsAre;

std::vector<std::string> wrapped(const Text& text, double width) {
    std::vector<std::string> lines;
    for (const Text& line : wrap(text, 14, width)) {
        lines.push_back(plain(line));
    }
    return lines;
}

TEST(Text, JoiningKeepsTheWordsAndTheirColours) {
    const Text text = inked(Ink::a, "A.left") + " ≤ " + inked(Ink::b, "B.right");
    EXPECT_EQ(plain(text), "A.left ≤ B.right");
    ASSERT_EQ(text.spans.size(), 3U);
    EXPECT_EQ(text.spans[1].ink, Ink::text);
    EXPECT_EQ(text.spans[2].ink, Ink::b);
}

TEST(Text, WidthAddsUpAndGrowsWithSize) {
    EXPECT_EQ(text_width("", 14), 0);
    EXPECT_EQ(text_width("—", 14), 14);
    EXPECT_EQ(text_width(Text("AV") + "θ", 28), 2 * (text_width("AV", 14) + text_width("θ", 14)));
}

TEST(Wrap, BreaksAtTheLastSpaceThatFits) {
    EXPECT_THAT(wrapped("one two  three", text_width("one two", 14)), ElementsAre("one two", "three"));
    EXPECT_THAT(wrapped("one two", text_width("one two", 14) - 0.01), ElementsAre("one", "two"));
}

TEST(Wrap, BreaksALongWordBetweenCharacters) {
    EXPECT_THAT(wrapped("θθθθθ", text_width("θθ", 14)), ElementsAre("θθ", "θθ", "θ"));
    EXPECT_THAT(wrapped("ab", 0), ElementsAre("a", "b"));
}

TEST(Wrap, KeepsAVectorAndANumberWithTheirUnits) {
    EXPECT_THAT(wrapped("move it (3, 4) px", text_width("move it (3, 4)", 14)),
                ElementsAre("move it", "(3, 4) px"));
    EXPECT_THAT(wrapped("from t = 0", text_width("from t =", 14)), ElementsAre("from", "t = 0"));
}

TEST(Wrap, BreaksAFormulaBeforeAnEqualsSignAndNeverInsideATerm) {
    const std::vector<std::string> sides{"j = (1 + e) u / (1/mA + 1/mB)", "= 2 × 86.6 / (1/1 + 1/3)",
                                         "= 129.9 kg·px/s"};
    const std::string formula = sides[0] + " " + sides[1] + " " + sides[2];
    for (int spare = 1; spare < 400; spare += 7) {
        const double width = text_width(sides[0], 14) + spare;
        const std::vector<Text> lines = wrap_formula(formula, 14, width);
        for (std::size_t i = 1; i < lines.size(); ++i) {
            EXPECT_THAT(plain(lines[i]), testing::StartsWith("= ")) << width;
        }
    }
    const std::vector<Text> sum = wrap_formula("1.5 × 20 + 2.5 × 40", 14, text_width("1.5 × 20 + 2.5 ×", 14));
    EXPECT_EQ(plain(sum.at(1)), "+ 2.5 × 40");
}

TEST(Wrap, ANewlineStartsALine) { EXPECT_THAT(wrapped("a\n\nb", 100), ElementsAre("a", "", "b")); }

TEST(Wrap, ColoursCarryOverABreak) {
    const auto lines = wrap("so " + inked(Ink::a, "one two"), 14, text_width("so one", 14));
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0].spans.back().ink, Ink::a);
    EXPECT_EQ(lines[1].spans.front().ink, Ink::a);
}

TEST(Wrap, AnyBytesFitTheWidthAndOnlyBlanksAreLost) {
    const auto without_blanks = [](std::string words) {
        std::erase_if(words, [](char c) { return c == ' ' || c == '\n'; });
        return words;
    };
    std::mt19937 random(1);
    for (int trial = 0; trial < 300; ++trial) {
        std::string bytes;
        for (int i = 0; i < 60; ++i) {
            bytes += random() % 6 == 0 ? ' ' : static_cast<char>(random());
        }
        std::string kept;
        for (const std::string& line : wrapped(bytes, 70)) {
            EXPECT_LE(text_width(line, 14), 70);
            kept += line;
        }
        EXPECT_EQ(without_blanks(kept), without_blanks(bytes));
    }
}

} // namespace
} // namespace hitbox
