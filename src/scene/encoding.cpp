#include "scene/encoding.hpp"

#include <bit>
#include <cstdint>

namespace hitbox {
namespace {

constexpr char32_t replacement = 0xFFFD;

bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

/// How many bytes follow the first in this character's UTF-8. Each holds six bits.
int trailing_bytes(char32_t code) {
    return static_cast<int>(code >= 0x80) + static_cast<int>(code >= 0x800) +
           static_cast<int>(code >= 0x10000);
}

void append_utf8(std::string& text, char32_t code) {
    const int trailing = trailing_bytes(code);
    const char32_t lead = trailing == 0 ? 0 : 0xFF80U >> trailing; // A one for each byte, then a zero.
    text += static_cast<char>(lead | (code >> (6 * trailing)));
    for (int i = trailing - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
    }
}

bool is_utf8(std::string_view bytes) {
    for (std::size_t i = 0; i < bytes.size();) {
        const auto lead = static_cast<std::uint8_t>(bytes[i++]);
        const int length = std::countl_one(lead);
        if (length == 0) {
            continue;
        }
        char32_t code = lead & (0x7FU >> length);
        for (int read = 1; read < length; ++read) {
            if (i == bytes.size() || (bytes[i] & 0xC0) != 0x80) {
                return false;
            }
            code = (code << 6) | (bytes[i++] & 0x3F);
        }
        if (length == 1 || length != trailing_bytes(code) + 1 || code > 0x10FFFF || is_surrogate(code)) {
            return false;
        }
    }
    return true;
}

std::string from_utf16(std::string_view bytes) {
    const std::size_t high = bytes.starts_with("\xFE\xFF") || bytes[0] == 0 ? 0 : 1;
    const auto unit = [&](std::size_t i) -> char32_t {
        return (static_cast<std::uint8_t>(bytes[i + high]) << 8) |
               static_cast<std::uint8_t>(bytes[i + 1 - high]);
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t code = unit(i);
        if ((code & 0xFC00) == 0xD800 && i + 3 < bytes.size() && (unit(i + 2) & 0xFC00) == 0xDC00) {
            i += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit(i) & 0x3FF);
        }
        append_utf8(text, is_surrogate(code) ? replacement : code);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    // Every other byte is the character with its own number.
    constexpr std::u16string_view from_0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from_0x80.size() == 32);
    std::string text;
    for (const char c : bytes) {
        const auto byte = static_cast<std::uint8_t>(c);
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    }
    return text;
}

std::string_view without_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    while (text.starts_with(mark)) {
        text.remove_prefix(mark.size());
    }
    return text;
}

} // namespace

bool is_utf16(std::string_view start) {
    // With no byte order mark, the sign is that JSON starts with an ASCII character, whose high byte is zero.
    return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ||
           (start.size() >= 2 && (start[0] == 0) != (start[1] == 0));
}

std::string to_utf8(std::string_view bytes) {
    if (is_utf16(bytes)) {
        return std::string(without_mark(from_utf16(bytes)));
    }
    bytes = without_mark(bytes);
    return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

} // namespace hitbox
