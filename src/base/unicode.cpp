#include "base/unicode.hpp"

#include <iconv.h>
#include <utf8.h>

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <stdexcept>

namespace hitbox {
namespace {

/// Converts to UTF-8 from an encoding whose code units are `unit_size` bytes long.
std::string converted(std::string bytes, const std::string& encoding, std::size_t unit_size) {
    std::string text(3 * bytes.size(), '\0'); // No byte of the input becomes more than three.
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (std::bit_cast<std::intptr_t>(converter) == -1) {
        throw std::runtime_error("The iconv on this machine cannot read " + encoding + "; use UTF-8.");
    }
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size() - bytes.size() % unit_size;
    std::size_t out_left = text.size();
    // iconv stops at a code unit that is no character, which is then marked and skipped.
    while (iconv(converter, &in, &in_left, &out, &out_left) == SIZE_MAX) {
        out = utf8::append(replacement_character, out);
        out_left = text.data() + text.size() - out;
        in += unit_size;
        in_left -= unit_size;
    }
    iconv_close(converter);
    text.resize(text.size() - out_left);
    return text;
}

bool starts_with_character(std::string_view bytes) {
    constexpr std::size_t longest_character = 4;
    return utf8::find_invalid(bytes.substr(0, longest_character)) != 0;
}

} // namespace

bool is_utf16(std::string_view start) {
    // JSON starts with an ASCII character, whose high byte is zero. That tells UTF-16 with no byte order
    // mark.
    return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ||
           (start.size() >= 2 && (start[0] == 0) != (start[1] == 0));
}

std::string to_utf8(std::string_view bytes) {
    if (is_utf16(bytes)) {
        const char* encoding = bytes.starts_with("\xFE\xFF") || bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
        return std::string(without_byte_order_mark(converted(std::string(bytes), encoding, 2)));
    }
    const std::string text(without_byte_order_mark(bytes));
    return utf8::is_valid(text) ? text : converted(text, "WINDOWS-1252", 1);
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
