// Text inside Hitbox is UTF-8. These functions convert to it and step through it.
#pragma once

#include <string>
#include <string_view>

namespace hitbox {

inline constexpr char32_t replacement_character = U'\uFFFD';

/// Whether the text that starts with these bytes is UTF-16, in either byte order.
[[nodiscard]] bool is_utf16(std::string_view start);

/// Converts UTF-8, UTF-16 or Windows-1252 to valid UTF-8 with no byte order mark.
[[nodiscard]] std::string to_utf8(std::string_view bytes);

[[nodiscard]] std::string_view without_byte_order_mark(std::string_view text);

/// Removes the first character from `bytes`, which must not be empty, and returns that character.
/// A byte that does not start well-formed UTF-8 is removed alone, and reads as `replacement_character`.
[[nodiscard]] char32_t take_character(std::string_view& bytes);

/// The text as it must be written in XML or HTML, between tags or between double quotes. XML cannot hold a
/// control character, even escaped, so each becomes a space.
[[nodiscard]] std::string markup_escaped(std::string_view utf8);

/// The first offset, at or after `offset`, that is not in the middle of a character.
[[nodiscard]] std::size_t character_boundary(std::string_view text, std::size_t offset);

} // namespace hitbox
