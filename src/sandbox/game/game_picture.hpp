// What makes a scene with a player look like a game. All of it follows from the world, so it rewinds with it.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

/// A game has scenery unless it has art of its own, or a crowd.
[[nodiscard]] inline bool suits_scenery(const Scene& scene) { return !scene.art.layers && !scene.crowd; }

/// Draws a backdrop, the tile maps as ground, and the other bodies that have no sprite. Under gravity, that
/// is sky and earth. Without, it is a floor and stone.
void draw_scenery(Sketch& sketch, const Snapshot& snapshot, SpriteLibrary& sprites, Theme theme,
                  double opacity);

/// Gives each player whose sprite has poses the one that suits its motion, facing as it was last steered.
void pose_players(const Scene& scene, Snapshot& snapshot);

/// Outlines the selected body. While paused, also outlines the player, with the normals that its move met.
/// Flashes when a life is lost, and marks a wrong move and the ghost that makes the right one.
void draw_game_marks(Sketch& sketch, const Sandbox& sandbox);

} // namespace hitbox
