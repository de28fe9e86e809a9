// The readers of users' text, each with what must hold for any bytes at all.
#pragma once

#include <string_view>

namespace hitbox::fuzz {

/// Takes any bytes. It returns if they were read well or refused well, and throws otherwise.
using Reader = void (*)(std::string_view bytes);

/// "scene", "lesson", "hand-in", "map", "query" or "reply". Null for any other name.
[[nodiscard]] Reader reader_named(std::string_view name);

} // namespace hitbox::fuzz
