// Reading scenes, as docs/scene-format.md describes them. Bad input throws `InputError`.
#pragma once

#include "scene/json_field.hpp"
#include "scene/scene.hpp"
#include "scene/sprite_library.hpp"

namespace hitbox {

[[nodiscard]] Scene read_scene(const std::filesystem::path& path, SpriteLibrary& sprites);

/// `origin` is the file that the text came from: messages name it, and sprites are looked up beside it.
[[nodiscard]] Scene parse_scene(std::string_view text, const std::filesystem::path& origin,
                                SpriteLibrary& sprites);

/// Reads a scene that is part of another file, such as a lesson. Unless the scene names a version of its
/// own, it has that file's.
[[nodiscard]] Scene scene_in(const Field& root, const std::filesystem::path& origin, SpriteLibrary& sprites,
                             int file_version = format_version);

/// The `version` of a scene or a lesson. Refuses a file that a newer Hitbox wrote.
[[nodiscard]] int read_version(const Field& root, int if_absent = format_version);

/// Throws if the bytes are an image, or another tool's file that is no Tiled map.
void refuse_other_tools_file(std::string_view bytes, std::string_view file);

/// The two bodies on one input line of `hitbox query`.
struct QueryPair {
    SceneBody a;
    SceneBody b;
};

/// Reads `{"a": BODY, "b": BODY}`, which stood on the given line of `origin`.
[[nodiscard]] QueryPair parse_query_pair(std::string_view text, const std::filesystem::path& origin,
                                         std::size_t line, SpriteLibrary& sprites);

} // namespace hitbox
