// A scene's `answers`: what a student's `move` function gave, so that its run replays with no code.
#pragma once

#include "scene/json_field.hpp"
#include "scene/scene.hpp"

namespace hitbox {

[[nodiscard]] MoveAnswers read_answers(const Field& field);
[[nodiscard]] std::string answers_json(const MoveAnswers& answers);

/// The answers that the scene's own input leads to, in its first five minutes at 60 steps a second.
[[nodiscard]] MoveAnswers answers_in_use(const Scene& scene);

} // namespace hitbox
