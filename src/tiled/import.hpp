// Makes a scene of a Tiled map: static bodies for what is solid, art for what is seen, and a player.
//
//     bytes -> JSON tree (document) -> Map (map) -> choices -> bodies and art (shapes, tile_art) -> player
#pragma once

#include "scene/scene.hpp"
#include "scene/sprite_library.hpp"
#include "tiled/choices.hpp"

#include <set>

namespace hitbox::tiled {

struct Imported {
    std::optional<Scene> scene; ///< Absent if nothing is solid.
    std::set<std::string> warnings;
};

/// Throws `InputError`.
[[nodiscard]] Imported import_map(const Map& map, const Choices& choices, SpriteLibrary& sprites);

/// What the map marks, any ground that it does not, and the gravity to suit. Throws `InputError`.
[[nodiscard]] Choices guess_choices(const Map& map, SpriteLibrary& sprites);

} // namespace hitbox::tiled
