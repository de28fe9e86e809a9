#pragma once

#include <string>
#include <string_view>

namespace hitbox {

/// Turns JSON as people write it into strict JSON, with everything on the line where it was. Comments,
/// trailing commas and no-break spaces go, lines end in \n, true, false and null are put in lower case, and
/// a lone backslash in a sprite's path becomes a slash.
[[nodiscard]] std::string tidy_json(std::string_view utf8);

} // namespace hitbox
