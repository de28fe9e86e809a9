// A scene's `crowd`: a few numbers that stand for the last of its bodies.
#pragma once

#include "scene/scene.hpp"

namespace hitbox {

struct Field;

/// Adds the crowd's bodies after those that the scene has, and walls to suit it if it has none. Returns
/// false, and changes nothing, if there is no room.
[[nodiscard]] bool add_crowd(Scene& scene, const Crowd& crowd);

/// The same from a file, where no room is an `InputError`.
void read_crowd(const Field& field, Scene& scene);

/// Whether the scene's last bodies are still just what its `crowd` gives.
[[nodiscard]] bool has_unchanged_crowd(const Scene& scene);

[[nodiscard]] std::string to_json(const Crowd& crowd);

} // namespace hitbox
