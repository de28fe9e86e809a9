// Save as lesson: the present scene and view, with a teacher's words, as a lesson file.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

struct LessonDraft {
    std::string title;
    std::string text;
    std::string question;        ///< Empty for a lesson that has none.
    std::string ask = "speed_b"; ///< The measure that answers the question, or empty to offer `choices`.
    std::string choices;         ///< One on each line, with a * before the right one.
    double seconds = 0;          ///< How long the scene runs before the answer is read.
    std::string because;
};

/// What must change before the draft can be saved, as a sentence. Empty if nothing must.
[[nodiscard]] std::string fault_in(const LessonDraft& draft, const Sandbox& sandbox);

/// Returns the question's answer in words, for the teacher to check. Throws `InputError`, and leaves any old
/// file as it was, if the lesson would not open again or its question has no answer.
std::string write_lesson(const std::filesystem::path& path, const LessonDraft& draft, const Sandbox& sandbox);

} // namespace hitbox
