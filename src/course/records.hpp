// The present student's record of each lesson. Records are in the preferences, which outlast the program.
#pragma once

#include "course/lesson.hpp"

namespace hitbox {

/// An empty record if the lesson has not been begun.
[[nodiscard]] const LessonRecord& record_of(const std::string& lesson_id, const Preferences& preferences);

/// Stores the record, with the lesson's outline.
void keep_record(const std::string& lesson_id, const Lesson& lesson, LessonRecord record, Sandbox& sandbox);

/// Notes that the lesson's file holds this lesson now, and no longer any other that has a record.
void note_file(const std::string& lesson_id, const Lesson& lesson, Sandbox& sandbox);

/// False again once the lesson has been started over.
[[nodiscard]] bool is_finished(const std::string& lesson_id, const Preferences& preferences);

/// The tasks that are done.
[[nodiscard]] std::set<std::size_t> ticks_of(const LessonRecord& record, std::size_t tasks);

/// The first lesson that the student has not finished, or the very first if all are finished.
[[nodiscard]] const LessonEntry& next_to_do(std::span<const LessonEntry> lessons,
                                            const Preferences& preferences);

/// Older releases kept no outlines, and knew a teacher's lesson by its path. This reads the lesson of each
/// such record that is not in `unreadable`. If that fails, the record stays as it is, and joins `unreadable`.
void update_old_records(std::span<const LessonEntry> built_in, std::set<std::string>& unreadable,
                        Sandbox& sandbox);

} // namespace hitbox
