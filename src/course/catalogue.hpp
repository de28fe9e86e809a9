// Which lessons there are, built in or in a teacher's folder, and which of them the learner has done.
#pragma once

#include "course/lesson.hpp"

namespace hitbox {

struct LessonEntry {
    std::string id; ///< A teacher's own lesson is known by its file's full path.
    std::string title;
    std::filesystem::path path;
    std::string chapter; ///< Empty unless the lesson begins a chapter.
    bool has_ranges = false;
};

struct LessonFolder {
    std::vector<LessonEntry> lessons;
    std::vector<std::string> unread; ///< Each names a file that is bad, and the cause.
};

/// The one spelling of a path by which a lesson or a folder is remembered.
[[nodiscard]] std::filesystem::path full_path(const std::filesystem::path& path);

/// The lessons are in the order of their files' names, with 2 before 10. Scenes among them are passed over.
[[nodiscard]] LessonFolder read_lesson_folder(const std::filesystem::path& folder, SpriteLibrary& sprites);

/// The first lesson that the learner has not finished, or the very first if all are finished.
[[nodiscard]] const LessonEntry& next_to_do(std::span<const LessonEntry> lessons,
                                            const Preferences& preferences);

[[nodiscard]] bool is_finished(const std::string& lesson_id, const Preferences& preferences);

/// The tasks that are done.
[[nodiscard]] std::set<std::size_t> ticks_of(const std::string& lesson_id, const Lesson& lesson,
                                             const Preferences& preferences);

/// The id of each lesson of which something is remembered.
[[nodiscard]] std::set<std::string> lessons_begun(const Preferences& preferences);

} // namespace hitbox
