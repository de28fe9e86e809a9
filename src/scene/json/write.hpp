// Values as JSON text.
#pragma once

#include "geometry/vec2.hpp"

#include <span>
#include <string>
#include <string_view>

namespace hitbox {

/// The fewest digits that read back as the same number. Never -0; null if it is not finite.
[[nodiscard]] std::string to_json(double number);

[[nodiscard]] std::string to_json(Vec2 pair);
[[nodiscard]] std::string to_json(std::span<const Vec2> pairs);

/// In quotes, and always valid UTF-8.
[[nodiscard]] std::string to_json(std::string_view text);

} // namespace hitbox
