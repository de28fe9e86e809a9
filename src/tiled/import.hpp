// Makes a scene of a Tiled map: static bodies for what is solid, art for what is seen, and a player.
//
//     bytes -> JSON tree (document) -> Map (map, cells) -> bodies and art (shapes, import) -> player
#pragma once

#include "scene/scene.hpp"
#include "scene/sprite_library.hpp"

#include <set>

namespace hitbox::tiled {

/// A layer that could be made solid.
struct LayerSummary {
    std::string name;
    std::string contents; ///< Such as "120 tiles" or "3 objects, hidden".
};

struct Imported {
    std::optional<Scene> scene; ///< Absent if nothing is solid. The user must then choose among the layers.
    std::vector<LayerSummary> layers;
    std::set<std::string> warnings;
};

/// `solid` names layers or groups that are solid, besides those that the map marks. `file` is where the bytes
/// came from. Throws `InputError`.
[[nodiscard]] Imported import_map(std::string_view bytes, const std::filesystem::path& file,
                                  std::span<const std::string> solid, SpriteLibrary& sprites);

} // namespace hitbox::tiled
