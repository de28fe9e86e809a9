// `hitbox import` writes a Tiled map as a scene.
#pragma once

#include "scene/sprite_library.hpp"

#include <iosfwd>
#include <vector>

namespace hitbox {

struct ImportOptions {
    std::string map;
    std::string output;
    std::vector<std::string> solid; ///< The names of layers.
};

/// Throws `InputError`, with a list of the layers, if nothing is solid. Warnings go to `err`.
void run_import(const ImportOptions& options, SpriteLibrary& sprites, std::ostream& err);

} // namespace hitbox
