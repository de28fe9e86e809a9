// Text as editors save it.
#pragma once

#include <string>
#include <string_view>

namespace hitbox {

/// Whether the text that starts with these bytes is UTF-16, in either byte order.
[[nodiscard]] bool is_utf16(std::string_view start);

/// Valid UTF-8 with no byte order mark, from UTF-8, UTF-16 or, failing those, Windows-1252.
[[nodiscard]] std::string to_utf8(std::string_view bytes);

} // namespace hitbox
