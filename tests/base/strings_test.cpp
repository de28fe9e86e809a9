#include "base/strings.hpp"
#include "base/unicode.hpp"

#include <gtest/gtest.h>

namespace hitbox {
namespace {

using namespace std::string_literals;

std::u32string decoded(std::string_view bytes) {
    std::u32string characters;
    while (!bytes.empty()) {
        characters += take_character(bytes);
    }
    return characters;
}

TEST(Utf8, CharactersOfEveryLengthAreRead) { EXPECT_EQ(decoded("aθ≤😀"), U"aθ≤😀"); }

TEST(Utf8, EachBadByteBecomesOneReplacement) {
    // Stray, cut short, overlong, a surrogate, beyond Unicode, and never valid.
    for (const std::string bad :
         {"\x80", "\xE2\x89", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"}) {
        const std::u32string replacements(bad.size(), replacement_character);
        EXPECT_EQ(decoded(bad), replacements);
        EXPECT_EQ(decoded(bad + "z"), replacements + U"z");
    }
}

TEST(ToUtf8, WhatIsNoCharacterIsMarkedAndTheRestIsKept) {
    EXPECT_EQ(to_utf8("\x81\x80\x9D"), "\uFFFD€\uFFFD"); // Windows-1252 leaves 0x81 and 0x9D undefined.
    EXPECT_EQ(to_utf8("\xFF\xFE\x00\xD8z\0\x00\xDC"s), "\uFFFDz\uFFFD"); // Surrogates with no partner.
    EXPECT_EQ(to_utf8("\xFE\xFF\0z\xD8\x00"s), "z\uFFFD");
    EXPECT_EQ(to_utf8("z\0y"s), "z"); // Half a code unit.
}

TEST(Strings, TextIsCutBetweenCharacters) {
    EXPECT_EQ(shortened("θ≤😀", 3), "θ≤😀");
    EXPECT_EQ(shortened("θ≤😀", 2), "θ≤…");
    const std::string start(99, 'a');
    EXPECT_EQ(excerpt(start + "😀"), "`" + start + "😀`");
    EXPECT_EQ(excerpt(start + "😀b"), "`" + start + "😀…`");
}

TEST(Strings, AnExcerptHasNoControlCharacters) { EXPECT_EQ(excerpt("a\x1b\n\x7f\xE9"), "`a   é`"); }

} // namespace
} // namespace hitbox
