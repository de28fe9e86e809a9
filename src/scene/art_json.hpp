// Reads and writes a scene's `art`, as docs/levels.md describes it.
#pragma once

#include "scene/art.hpp"
#include "scene/read_sprite.hpp"

namespace hitbox {

[[nodiscard]] Art read_art(const Field& field, SpriteSource& sprites);

/// The art must have layers.
[[nodiscard]] std::string art_json(const Art& art);

} // namespace hitbox
