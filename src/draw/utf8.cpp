#include "draw/utf8.hpp"

#include <array>
#include <bit>
#include <cassert>

namespace hitbox {

// The first byte's leading ones count the bytes, and each later byte carries six bits:
//     0xxxxxxx    110xxxxx 10xxxxxx    1110xxxx 10xxxxxx 10xxxxxx    11110xxx 10xxxxxx 10xxxxxx 10xxxxxx
char32_t take_character(std::string_view& bytes) {
    assert(!bytes.empty());
    const auto first = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    const int ones = std::countl_one(first);
    if (ones == 0) {
        return first;
    }
    const std::size_t more = ones - 1;
    if (more < 1 || more > 3 || more > bytes.size()) {
        return replacement_character;
    }
    char32_t character = first & (0x7FU >> ones);
    for (const char byte : bytes.substr(0, more)) {
        if ((byte & 0xC0) != 0x80) {
            return replacement_character;
        }
        character = (character << 6) | (byte & 0x3F);
    }
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[more] || character > 0x10FFFF || surrogate) {
        return replacement_character;
    }
    bytes.remove_prefix(more);
    return character;
}

} // namespace hitbox
