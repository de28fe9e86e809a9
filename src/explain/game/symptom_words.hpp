// What each symptom of a mover is called, and how it is explained.
#pragma once

#include "physics/game/symptoms.hpp"

#include <string>

namespace hitbox {

struct SymptomInfo {
    const char* title;
    const char* headline; ///< A template with the mover's name as {mover}.
    const char* label;    ///< A few words that point to the place.
    const char* cause;    ///< The usual cause, and the cure.
    const char* lesson;   ///< The id of a built-in lesson.
};

[[nodiscard]] const SymptomInfo& info_of(Symptom symptom);

/// "The wish was (3, −2) and the move was (0, 0)."
[[nodiscard]] std::string wish_and_move(const BoxMove& move, Vec2 end);

} // namespace hitbox
