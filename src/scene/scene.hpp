// What a scene file holds: a world's starting point, and the names and pictures that go with it.
#pragma once

#include "collision/claim.hpp"
#include "image/sprite.hpp"
#include "physics/world.hpp"

#include "physics/crowd.hpp"
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace hitbox {

struct SceneBody {
    std::string name;
    Body body;
    std::string sprite_path;              ///< As the file gives it; empty for none.
    std::shared_ptr<const Sprite> sprite; ///< Null for none.
    double scale = 1;                     ///< Of the sprite.
};

/// Switches of the window, by their names in `switch_names`.
using Switches = std::map<std::string, bool, std::less<>>;

struct Scene {
    std::string title;
    std::string description; ///< A few sentences that the window shows beside the scene.
    Settings settings;
    Switches show;
    std::vector<SceneBody> bodies;
    std::optional<ClaimedPair> claim; ///< A student's answer, saved by `hitbox check`.
    std::optional<Crowd> crowd;       ///< What made the last bodies. They may have been edited since.
};

/// The scene at time zero.
[[nodiscard]] World make_world(const Scene& scene);

/// A body's name, or a wall's.
[[nodiscard]] std::string name_of(const Scene& scene, BodyId id);

} // namespace hitbox
