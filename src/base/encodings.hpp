// Converting other encodings to UTF-8. Each system has a source file of its own, which calls its library.
#pragma once

#include <cstdint>
#include <string>

namespace hitbox {

enum class Encoding : std::uint8_t { utf16_little_endian, utf16_big_endian, windows_1252 };

/// A code unit that is no character becomes U+FFFD.
[[nodiscard]] std::string converted_to_utf8(std::string bytes, Encoding encoding);

} // namespace hitbox
