// Makes an imported level playable. A map does not say how it is played, so this guesses from its shape.
#pragma once

#include "scene/scene.hpp"
#include "scene/sprite_library.hpp"
#include "tiled/choices.hpp"

namespace hitbox::tiled {

struct Level {
    Bounds area;
    Vec2 cell_size{};
    std::optional<Vec2> spawn;       ///< Where the map wants the player to start.
    std::optional<bool> has_gravity; ///< Absent if it is to be guessed.
};

/// The object that says best where the player starts, or null.
[[nodiscard]] const Object* find_spawn(const Map& map, const Choices& choices);

/// Puts a player before the scene's static bodies, and adds walls, gravity and a description to suit.
void add_player(Scene& scene, const Level& level, SpriteLibrary& sprites);

} // namespace hitbox::tiled
