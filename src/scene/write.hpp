// Writing scenes. Whatever is written reads back as the very same scene.
#pragma once

#include "platform/files.hpp"
#include "scene/scene.hpp"
#include "scene/sprite_library.hpp"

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

/// Saves the scene with its pictures, by the rule of `write_file`. Returns the new file's fingerprint.
Fingerprint write_scene(const std::filesystem::path& path, Scene scene, SpriteLibrary& sprites,
                        const Fingerprint& as_read = {});

} // namespace hitbox
