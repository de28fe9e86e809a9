#pragma once

#include "scene/scene.hpp"
#include "scene/sprite_library.hpp"

namespace hitbox {

/// Gives each sprite a path that is relative to `file`, and copies those from elsewhere into `sprites/`
/// beside it. No file that is already there is changed.
void keep_sprites_beside(const std::filesystem::path& file, Scene& scene, SpriteLibrary& sprites);

} // namespace hitbox
