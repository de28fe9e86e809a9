// The lessons, and how far the learner has got with the one that is open.
#pragma once

#include "course/lesson.hpp"

namespace hitbox {

struct LessonEntry {
    std::string id;
    std::string title;
    std::filesystem::path path;
    std::vector<bool> ticks; ///< Kept while the learner looks at other lessons.
};

/// What a presenter has on screen. The window shows all three at once.
enum class Page : std::uint8_t { text, question, answer };

struct Attempt {
    Lesson lesson;
    std::optional<std::size_t> index; ///< In the course; none for a teacher's own.
    std::vector<bool> done;           ///< For each task.
    std::vector<bool> held; ///< A task is done when it comes to hold, not for having held all along.
    Page page = Page::text;
    std::optional<double> guess;
    std::optional<double> answer; ///< Once it is revealed.
};

struct Course {
    std::vector<LessonEntry> lessons;
    std::optional<Attempt> attempt;
};

namespace command {
// clang-format off
struct OpenAny { std::filesystem::path path; }; ///< A lesson, a scene or an image, known by its content.
struct RestartLesson {}; ///< Its scene; the ticks stay.
struct LeaveLesson {};
struct Guess { std::optional<double> value; };
struct Reveal {};
struct TurnPage { bool forward = true; }; ///< Through an algorithm's steps, and then through the lessons.
// clang-format on
} // namespace command

using CourseCommand = std::variant<command::OpenAny, command::RestartLesson, command::LeaveLesson,
                                   command::Guess, command::Reveal, command::TurnPage>;

/// The lessons in the folder, in the order of their files' names.
[[nodiscard]] Course make_course(const std::filesystem::path& folder, SpriteLibrary& sprites);

/// By its id or its number. Throws `InputError`.
[[nodiscard]] const LessonEntry& find_lesson(const Course& course, std::string_view id);

/// The first that the learner has not finished; the very first if there is none.
[[nodiscard]] const LessonEntry& next_to_do(const Course& course, const Preferences& preferences);

[[nodiscard]] bool is_finished(const Course& course, const Preferences& preferences);

/// Throws `InputError`, having changed nothing, if the file is bad.
void open_any(Course& course, Sandbox& sandbox, const std::filesystem::path& path);

/// Bad input becomes the sandbox's `notice`.
void perform(Course& course, Sandbox& sandbox, const CourseCommand& command);

/// Call whenever the sandbox has changed. Ticks off tasks, and closes a lesson whose scene has been replaced.
void watch(Course& course, Sandbox& sandbox);

/// A number counts as right within 2%.
[[nodiscard]] bool guessed_right(const Attempt& attempt);

} // namespace hitbox
