// Tiled saves the same facts as XML or as JSON. XML is turned into the tree that the JSON would have given,
// with the same line numbers for messages, so that one reader serves both.
#pragma once

#include "scene/json.hpp"

namespace hitbox::tiled {

/// Parses a map, a tileset or a template. An attribute of XML always becomes text. Throws `InputError`.
[[nodiscard]] Json parse_document(std::string_view bytes, std::string_view file);

} // namespace hitbox::tiled
