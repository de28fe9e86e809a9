// The lessons and folders of lessons, and the commands that open, page through and save them.
#pragma once

#include "course/attempt.hpp"
#include "course/draft.hpp"
#include "course/glossary.hpp"
#include "course/worksheet.hpp"

namespace hitbox {

struct Course {
    std::vector<LessonEntry> lessons; ///< The built-in lessons.
    /// The lessons in each folder that the preferences list.
    std::map<std::filesystem::path, std::vector<LessonEntry>> folders;
    Glossary glossary;
    std::optional<Attempt> attempt;
    std::set<std::string> unreadable; ///< See `update_old_records`.
    Fingerprint last_saved{};         ///< See `DraftSource`.
};

namespace command {
// clang-format off
struct OpenAny { std::filesystem::path path; }; ///< Opens a folder of lessons, or any file by its content.
struct RestartLesson {};
struct LeaveLesson {};
struct Guess { std::optional<double> value; };
struct FlipPage { bool forward = true; }; ///< Goes through the pages, an algorithm's steps and the lessons.
struct ShowHint { std::optional<std::size_t> task; };
struct SaveLesson { std::filesystem::path path; LessonDraft draft; };
struct SaveWorksheet { std::filesystem::path path; WorksheetOptions options; };
struct ChangeStudent { std::string name; }; ///< Turns to that student's record. A new name begins an empty one.
struct SaveHandIn { std::filesystem::path path; std::string name; std::string number{}; };
struct SaveMarks { std::filesystem::path path; std::string csv; };
// clang-format on
} // namespace command

using CourseCommand =
    std::variant<command::OpenAny, command::RestartLesson, command::LeaveLesson, command::Guess,
                 command::GoToPage, command::FlipPage, command::ShowHint, command::SaveLesson,
                 command::SaveWorksheet, command::ChangeStudent, command::SaveHandIn, command::SaveMarks>;

/// The lessons in assets/lessons, in the order of their files' names. The glossary lies beside assets/.
[[nodiscard]] Course make_course(const std::filesystem::path& folder, SpriteLibrary& sprites);

/// Finds a built-in lesson by its id or its number. Throws `InputError` if there is none.
[[nodiscard]] const LessonEntry& find_lesson(const Course& course, std::string_view id);

/// Whether all the built-in lessons are finished.
[[nodiscard]] bool is_finished(const Course& course, const Preferences& preferences);

/// Throws `InputError`, having changed nothing, if the file is bad or the folder has no lesson.
void open_any(Course& course, Sandbox& sandbox, const std::filesystem::path& path);

/// Carries out a command. Bad input becomes the sandbox's `Messages::error`.
void perform(Course& course, Sandbox& sandbox, const CourseCommand& command);

/// Call whenever the sandbox has changed. Ticks off tasks, and closes a lesson whose scene has been replaced.
void watch(Course& course, Sandbox& sandbox);

/// Lets time pass, and watches the run as it goes.
void pass_time(Course& course, Sandbox& sandbox, command::Tick tick);

/// What Save as lesson starts from. A question's page has that question's changes, so it gives way to Try it.
[[nodiscard]] DraftSource draft_source(const Course& course, const Sandbox& sandbox);

} // namespace hitbox
