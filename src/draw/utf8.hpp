#pragma once

#include <string_view>

namespace hitbox {

inline constexpr char32_t replacement_character = U'\uFFFD';

/// Removes the first character from `bytes`, which must not be empty, and returns it.
/// A byte that does not start well-formed UTF-8 is removed alone, and reads as `replacement_character`.
[[nodiscard]] char32_t take_character(std::string_view& bytes);

} // namespace hitbox
