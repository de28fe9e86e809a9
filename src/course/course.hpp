// The lessons, and how far the learner has got with the one that is open.
#pragma once

#include "course/glossary.hpp"
#include "course/lesson.hpp"

namespace hitbox {

struct LessonEntry {
    std::string id;
    std::string title;
    std::filesystem::path path;
    std::string chapter; ///< Empty unless the lesson begins a chapter.
};

/// The pages of a lesson, in order. The question comes first, because the rest gives its answer away.
enum class Page : std::uint8_t {
    question,
    answer,
    text,    ///< The explanation and the tasks.
    working, ///< The open tab, which in presenter mode has a slide of its own.
};

/// The open lesson. The ticks of its tasks are in the preferences, which outlast it.
struct Attempt {
    Lesson lesson;
    std::string id;                   ///< A teacher's own lesson is known by its file's full path.
    std::optional<std::size_t> index; ///< The place in the course. A teacher's own lesson has none.
    std::vector<bool> held; ///< Whether each task's condition held when last checked. A task is done only
                            ///< when its condition changes from false to true.
    Page page = Page::text;
    std::optional<double> guess;
    std::optional<double> answer;    ///< On the answer's page, this is empty while the collision is playing.
    std::optional<std::size_t> hint; ///< The task whose hint is shown.
};

struct Course {
    std::vector<LessonEntry> lessons;
    Glossary glossary;
    std::optional<Attempt> attempt;
};

namespace command {
// clang-format off
struct OpenAny { std::filesystem::path path; }; ///< Opens a lesson, a scene or an image, by its content.
struct RestartLesson {}; ///< Forgets the ticks and the guess, and goes to the first page.
struct LeaveLesson {};
struct Guess { std::optional<double> value; };
struct GoToPage { Page page{}; }; ///< Sets the scene up for that page. The answer's page first plays the collision.
struct FlipPage { bool forward = true; }; ///< Goes through the pages, an algorithm's steps and the lessons.
struct ShowHint { std::optional<std::size_t> task; };
// clang-format on
} // namespace command

using CourseCommand = std::variant<command::OpenAny, command::RestartLesson, command::LeaveLesson,
                                   command::Guess, command::GoToPage, command::FlipPage, command::ShowHint>;

/// The lessons in assets/lessons, in the order of their files' names. The glossary lies beside assets/.
[[nodiscard]] Course make_course(const std::filesystem::path& folder, SpriteLibrary& sprites);

/// Finds a lesson by its id or its number. Throws `InputError` if there is none.
[[nodiscard]] const LessonEntry& find_lesson(const Course& course, std::string_view id);

/// The first lesson that the learner has not finished, or lesson 1 if all are finished.
[[nodiscard]] const LessonEntry& next_to_do(const Course& course, const Preferences& preferences);

[[nodiscard]] bool is_finished(const Course& course, const Preferences& preferences);
[[nodiscard]] bool is_finished(const std::string& lesson_id, const Preferences& preferences);

/// The tasks of the open lesson that are done.
[[nodiscard]] std::set<std::size_t> ticks_of(const Attempt& attempt, const Preferences& preferences);

/// The pages that the lesson has, with or without presenter mode.
[[nodiscard]] std::vector<Page> pages_of(const Lesson& lesson, bool presenting);

/// Opens a lesson, a scene or an image. Throws `InputError`, having changed nothing, if the file is bad.
void open_any(Course& course, Sandbox& sandbox, const std::filesystem::path& path);

/// Carries out a command. Bad input becomes the sandbox's `Messages::error`.
void perform(Course& course, Sandbox& sandbox, const CourseCommand& command);

/// Call whenever the sandbox has changed. Ticks off tasks, and closes a lesson whose scene has been replaced.
void watch(Course& course, Sandbox& sandbox);

/// A number counts as right within 2%.
[[nodiscard]] bool guessed_right(const Attempt& attempt);

} // namespace hitbox
