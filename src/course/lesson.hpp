// A lesson file, as docs/lessons.md describes it.
#pragma once

#include "course/measures.hpp"
#include "scene/json_field.hpp"

#include <random>

namespace hitbox {

inline constexpr std::size_t most_questions = 100;

/// A guess within so many percent of the answer is right, unless the question says otherwise.
inline constexpr double usual_tolerance = 2;

struct Task {
    std::string text;
    std::vector<Condition> when; ///< All these conditions must hold at the same time.
    std::string hint;
};

struct Question {
    std::string text;
    std::vector<Command> set_up;      ///< These lead from the lesson's start to the moment in question.
    Measure answer;                   ///< If there are choices, this gives the index of the right one.
    std::vector<std::string> choices; ///< There are none if the answer is a number.
    std::string because;
    double seconds = 0;             ///< How long `set_up` runs the scene for.
    std::vector<Condition> when;    ///< A worksheet uses only the numbers for which these hold at the answer.
    std::vector<Annotation> givens; ///< A velocity's `to` is where the point would be after one second.
    double tolerance = usual_tolerance;
    std::optional<double> own_answer{}; ///< Set if the teacher gives the number, and nothing is measured.
};

struct Lesson {
    std::string title;
    std::string text;
    Scene scene;
    std::vector<Command> view;
    std::vector<Command> working; ///< These lead from the lesson's start to its slide of working.
    std::optional<std::set<Control>> controls; ///< The controls to show. Without a set, all are shown.
    std::vector<Task> tasks;
    std::vector<Question> questions;
    std::string chapter; ///< The heading above a built-in lesson that begins a chapter.
    bool has_ranges = false;
    std::filesystem::path file;
    std::string source; ///< What the file held.
    /// A hash of all that a student is marked on. The file's name and layout make no difference to it, and
    /// neither do the explanation, the hints, the reasons and the working.
    std::string content_id;
};

/// What a menu needs to know of a lesson.
struct LessonEntry {
    std::string id; ///< A built-in lesson's name, which outlasts any rewording, or else `Lesson::content_id`.
    std::string title;
    std::filesystem::path path;
    std::string chapter; ///< Empty unless the lesson begins a chapter.
    bool has_ranges = false;
};

/// The entries of the list under this key. There are none if the key is absent.
[[nodiscard]] std::vector<Field> entries_of(const Field& object, std::string_view key);

/// A lesson's file has either one `question` or a list of `questions`.
[[nodiscard]] std::vector<Field> questions_in(const Field& lesson);

/// Decides by the file's content, which may have a mistake in it.
[[nodiscard]] bool is_lesson_file(const std::filesystem::path& path);

/// These two throw `InputError` if the lesson is bad. With `random`, its numbers are drawn from their ranges.
[[nodiscard]] Lesson read_lesson(const std::filesystem::path& path, SpriteLibrary& sprites);
[[nodiscard]] Lesson parse_lesson(std::string_view text, const std::filesystem::path& origin,
                                  SpriteLibrary& sprites, std::mt19937* random = nullptr);

} // namespace hitbox
