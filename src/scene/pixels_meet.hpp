// What a player sees, to set against what the shapes say.
#pragma once

#include "scene/scene.hpp"

#include <optional>

namespace hitbox {

/// Whether two bodies look as if they meet at these poses. A body with a sprite counts by its solid pixels,
/// and one without by its shape. Nothing if a sprite is too ragged to have a mask.
[[nodiscard]] std::optional<bool> pixel_perfect_hit(const SceneBody& a, const Pose& pose_a,
                                                    const SceneBody& b, const Pose& pose_b);

} // namespace hitbox
