// A lesson file, as docs/lessons.md describes it.
#pragma once

#include "course/measures.hpp"

namespace hitbox {

/// A condition holds while its measure lies in one of its ranges.
struct Condition {
    const Measure* measure = nullptr;
    std::vector<Interval> ranges;
};

struct Task {
    std::string text;
    std::vector<Condition> when; ///< All these conditions must hold at the same time.
    std::string hint;
};

struct Prediction {
    std::string text;
    std::vector<Command> set_up; ///< These lead from the lesson's start to the moment in question.
    const Measure* answer = nullptr;
    std::string because;
    double seconds = 0; ///< How long `set_up` runs the scene for.
};

struct Lesson {
    std::string title;
    std::string text;
    Scene scene;
    std::vector<Command> view;
    std::optional<std::set<Control>> controls; ///< The controls to show. Without a set, all are shown.
    std::vector<Task> tasks;
    std::optional<Prediction> question;
    std::string chapter; ///< The heading above a built-in lesson that begins a chapter.
};

/// Decides by the file's content. A file that cannot be read is not a lesson.
[[nodiscard]] bool is_lesson_file(const std::filesystem::path& path);

/// These two throw `InputError` if the lesson is bad.
[[nodiscard]] Lesson read_lesson(const std::filesystem::path& path, SpriteLibrary& sprites);
[[nodiscard]] Lesson parse_lesson(std::string_view text, const std::filesystem::path& origin,
                                  SpriteLibrary& sprites);

} // namespace hitbox
