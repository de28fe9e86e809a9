#include "base/unicode.hpp"

#include "base/encodings.hpp"

#include <utf8.h>

#include <algorithm>
#include <cassert>
#include <cstdint>

namespace hitbox {
namespace {

bool starts_with_character(std::string_view bytes) {
    constexpr std::size_t longest_character = 4;
    return utf8::find_invalid(bytes.substr(0, longest_character)) != 0;
}

} // namespace

bool is_utf16(std::string_view start) {
    // JSON starts with an ASCII character, whose high byte is zero. So UTF-16 needs no byte order mark.
    return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ||
           (start.size() >= 2 && (start[0] == 0) != (start[1] == 0));
}

std::string to_utf8(std::string_view bytes) {
    if (is_utf16(bytes)) {
        const Encoding encoding = bytes.starts_with("\xFE\xFF") || bytes[0] == 0
                                      ? Encoding::utf16_big_endian
                                      : Encoding::utf16_little_endian;
        return std::string(without_byte_order_mark(converted_to_utf8(std::string(bytes), encoding)));
    }
    const std::string text(without_byte_order_mark(bytes));
    return utf8::is_valid(text) ? text : converted_to_utf8(text, Encoding::windows_1252);
}

std::string_view without_byte_order_mark(std::string_view text) {
    while (utf8::starts_with_bom(text)) {
        text.remove_prefix(sizeof utf8::bom);
    }
    return text;
}

char32_t take_character(std::string_view& bytes) {
    assert(!bytes.empty());
    if (!starts_with_character(bytes)) {
        bytes.remove_prefix(1);
        return replacement_character;
    }
    std::string_view::iterator next = bytes.begin();
    const char32_t character = utf8::next(next, bytes.end());
    bytes = {next, bytes.end()};
    return character;
}

std::size_t character_boundary(std::string_view text, std::size_t offset) {
    while (offset < text.size() && !starts_with_character(text.substr(offset))) {
        ++offset;
    }
    return std::min(offset, text.size());
}

std::string markup_escaped(std::string_view utf8) {
    std::string markup;
    while (!utf8.empty()) {
        const std::string_view before = utf8;
        const char32_t character = take_character(utf8);
        if (character == '<' || character == '>') {
            markup += character == '<' ? "&lt;" : "&gt;";
        } else if (character == '&' || character == '"') {
            markup += character == '&' ? "&amp;" : "&quot;";
        } else if (character < ' ') {
            markup += ' ';
        } else if (character >= replacement_character && character <= 0xFFFF) {
            markup += "\uFFFD";
        } else {
            markup += before.substr(0, before.size() - utf8.size());
        }
    }
    return markup;
}

} // namespace hitbox
