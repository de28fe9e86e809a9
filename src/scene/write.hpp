// Writing scenes. Whatever is written reads back as the very same scene.
#pragma once

#include "scene/scene.hpp"
#include "scene/sprite_library.hpp"

#include <filesystem>

namespace hitbox {

class ObjectWriter;

/// Adds the keys `sprite`, `frame` and `background`, where they apply. `sprite` may be null.
void add_sprite(ObjectWriter& members, const std::string& path, const Sprite* sprite);

/// Writes a shape such as `{"type": "circle", "radius": 20}`, rounded to `decimals` places if that is given.
[[nodiscard]] std::string to_json(const Shape& shape, std::optional<int> decimals = {});

/// Writes a body on one line, without the keys that have their defaults. `layers` names its layers.
[[nodiscard]] std::string to_json(const SceneBody& entry, std::span<const std::string> layers = {});

/// Writes a whole scene file. Sprites are named by their `sprite_path`.
[[nodiscard]] std::string to_json(const Scene& scene);

/// Names the sprites as `file` must. A sprite that is neither built in nor already under the file's folder is
/// copied into `sprites/` beside it, so that the folder can be moved or handed out. No file is overwritten.
void keep_sprites_beside(const std::filesystem::path& file, Scene& scene, SpriteLibrary& sprites);

/// Replaces the file whole or not at all, and keeps its sprites beside it.
void write_scene(const std::filesystem::path& path, Scene scene, SpriteLibrary& sprites);

} // namespace hitbox
