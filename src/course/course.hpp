// The lessons, and how far the learner has got with the one that is open.
#pragma once

#include "course/lesson.hpp"

namespace hitbox {

struct LessonEntry {
    std::string id;
    std::string title;
    std::filesystem::path path;
    std::vector<bool> ticks; ///< Which tasks are done. They are kept while another lesson is open.
};

/// What a presenter has on screen. Outside presenter mode, all three show at once.
enum class Page : std::uint8_t { text, question, answer };

/// The open lesson, and the learner's progress in it.
struct Attempt {
    Lesson lesson;
    std::optional<std::size_t> index; ///< The place in the course. A teacher's own lesson has none.
    std::vector<bool> done;           ///< Whether each task is done.
    std::vector<bool> held; ///< Whether each task's condition held when last checked. A task is done only
                            ///< when its condition changes from false to true.
    Page page = Page::text;
    std::optional<double> guess;
    std::optional<double> answer; ///< The answer is empty until it is revealed.
};

struct Course {
    std::vector<LessonEntry> lessons;
    std::optional<Attempt> attempt;
};

namespace command {
// clang-format off
struct OpenAny { std::filesystem::path path; }; ///< Opens a lesson, a scene or an image, by its content.
struct RestartLesson {}; ///< Resets the lesson's scene. Finished tasks stay finished.
struct LeaveLesson {};
struct Guess { std::optional<double> value; };
struct Reveal {};
struct FlipPage { bool forward = true; }; ///< Goes through an algorithm's steps, and then through the lessons.
// clang-format on
} // namespace command

using CourseCommand = std::variant<command::OpenAny, command::RestartLesson, command::LeaveLesson,
                                   command::Guess, command::Reveal, command::FlipPage>;

/// The lessons in the folder, in the order of their files' names.
[[nodiscard]] Course make_course(const std::filesystem::path& folder, SpriteLibrary& sprites);

/// Finds a lesson by its id or its number. Throws `InputError` if there is none.
[[nodiscard]] const LessonEntry& find_lesson(const Course& course, std::string_view id);

/// The first lesson that the learner has not finished, or lesson 1 if all are finished.
[[nodiscard]] const LessonEntry& next_to_do(const Course& course, const Preferences& preferences);

[[nodiscard]] bool is_finished(const Course& course, const Preferences& preferences);

/// Opens a lesson, a scene or an image. Throws `InputError`, having changed nothing, if the file is bad.
void open_any(Course& course, Sandbox& sandbox, const std::filesystem::path& path);

/// Carries out a command. Bad input becomes the sandbox's `Messages::error`.
void perform(Course& course, Sandbox& sandbox, const CourseCommand& command);

/// Call whenever the sandbox has changed. Ticks off tasks, and closes a lesson whose scene has been replaced.
void watch(Course& course, Sandbox& sandbox);

/// A number counts as right within 2%.
[[nodiscard]] bool guessed_right(const Attempt& attempt);

} // namespace hitbox
