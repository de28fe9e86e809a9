// Shorthand for the tests of the reader.
#pragma once

#include "image/scratch_folder.hpp"
#include "scene/read.hpp"

#include <gmock/gmock.h>

namespace hitbox {

inline Scene parse(std::string_view text) {
    SpriteLibrary sprites(HITBOX_DATA "/assets/sprites");
    return parse_scene(text, "scene.json", sprites);
}

/// `text` with the first `from` changed to `to`.
inline std::string with(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

inline const std::string clean = R"({
  "title": "Café",
  "bodies": [
    {"name": "left", "shape": {"type": "circle", "radius": 20},
     "position": [100, 300], "velocity": [150, 0], "mass": 2.5},
    {"name": "right", "shape": {"type": "obb", "size": [40, 60]}, "position": [200, 300], "static": true}
  ]
}
)";

} // namespace hitbox
