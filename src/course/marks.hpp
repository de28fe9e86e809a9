// The table of marks that a teacher makes from a folder of hand-ins.
#pragma once

#include "course/course.hpp"

namespace hitbox {

/// What one student has done in all lessons together.
struct MarksTotal {
    std::string name;
    std::string number;
    std::size_t tasks_done = 0;
    int guesses_made = 0;
    int guesses_right = 0;
    int guesses_late = 0;
    std::size_t tasks_set = 0;
};

struct Marks {
    std::string csv;                 ///< Empty if no file could be read.
    std::vector<std::string> unread; ///< Each names a file, and the cause.
    std::vector<MarksTotal> totals;
};

/// Reads every file in the folder and its subfolders, whatever its name, but for hidden ones and earlier
/// tables of marks. The lessons' columns are in the order of the course.
[[nodiscard]] Marks marks_in(const std::filesystem::path& folder, const Course& course);

/// Whether the folder has more hand-ins, in it or in a folder for each student, than it has lessons.
[[nodiscard]] bool is_folder_of_hand_ins(const std::filesystem::path& path);

void write_marks(const std::filesystem::path& path, const std::string& csv);

} // namespace hitbox
