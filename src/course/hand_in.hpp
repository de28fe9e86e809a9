// The file that a student hands in, and the table of marks that a teacher makes from a folder of them.
#pragma once

#include "course/course.hpp"

namespace hitbox {

struct LessonWork {
    std::string lesson; ///< A built-in lesson's id, or the title of any other, since files get renamed.
    std::size_t tasks_done = 0;
    std::size_t tasks = 0;
    std::vector<FirstGuess> guesses; ///< One for each question.
    bool operator==(const LessonWork&) const = default;
};

struct HandIn {
    std::string name;
    std::vector<LessonWork> lessons;
    bool operator==(const HandIn&) const = default;
};

/// The work on each lesson that has been begun. A lesson whose file is gone or damaged is left out.
[[nodiscard]] std::vector<LessonWork> work_so_far(const Course& course, const Sandbox& sandbox);

/// The file of the first lesson that `work_so_far` leaves out.
[[nodiscard]] std::optional<std::string> lesson_left_out(const Course& course, const Sandbox& sandbox);

[[nodiscard]] std::string to_json(const HandIn& hand_in);

/// Throws `InputError` if the bytes are not a hand-in.
[[nodiscard]] HandIn parse_hand_in(std::string_view bytes, std::string_view file);

struct Marks {
    std::string csv;                 ///< Empty if no file could be read.
    std::vector<std::string> unread; ///< Each names a file, and the cause.
};

/// Reads every file in the folder and its subfolders, whatever its name, but for hidden ones. The lessons'
/// columns are in the order of the course.
[[nodiscard]] Marks marks_in(const std::filesystem::path& folder, const Course& course);

} // namespace hitbox
