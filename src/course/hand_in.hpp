// The file that a student hands in.
#pragma once

#include "course/course.hpp"

namespace hitbox {

struct LessonWork {
    std::string lesson; ///< A built-in lesson's id, or the title of any other, since files get renamed.
    std::size_t tasks_done = 0;
    std::size_t tasks = 0;
    std::vector<FirstGuess> guesses; ///< One for each question.
    std::string content_id;          ///< Empty for a built-in lesson, and in a hand-in of version 1.
    bool operator==(const LessonWork&) const = default;
};

struct HandIn {
    std::string name;
    std::vector<LessonWork> lessons;
    std::string number{}; ///< The student's number, which may have letters in it. It is optional.
    bool operator==(const HandIn&) const = default;
};

/// The work on each lesson that has been begun. A record with no outline is left out.
[[nodiscard]] std::vector<LessonWork> work_of(const Student& student, const Course& course);

[[nodiscard]] std::string to_json(const HandIn& hand_in);

/// Throws `InputError` if the bytes are not a hand-in.
[[nodiscard]] HandIn parse_hand_in(std::string_view bytes, std::string_view file);

} // namespace hitbox
