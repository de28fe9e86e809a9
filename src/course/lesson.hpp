// A lesson file, as docs/lessons.md describes it.
#pragma once

#include "course/measures.hpp"

namespace hitbox {

/// It holds while the measure lies in one of the ranges.
struct Condition {
    const Measure* measure = nullptr;
    std::vector<Interval> ranges;
};

struct Task {
    std::string text;
    std::vector<Condition> when; ///< All at once.
};

struct Prediction {
    std::string text;
    std::vector<Command> set_up; ///< From the lesson's start to the moment that is asked about.
    const Measure* answer = nullptr;
    std::string because;
};

struct Lesson {
    std::string title;
    std::string text;
    Scene scene;
    std::vector<Command> view;
    std::optional<std::set<Control>> controls; ///< All, if none are listed.
    std::vector<Task> tasks;
    std::optional<Prediction> question;
};

/// By its content. False also for a file that cannot be read.
[[nodiscard]] bool is_lesson_file(const std::filesystem::path& path);

/// Both throw `InputError`.
[[nodiscard]] Lesson read_lesson(const std::filesystem::path& path, SpriteLibrary& sprites);
[[nodiscard]] Lesson parse_lesson(std::string_view text, const std::filesystem::path& origin,
                                  SpriteLibrary& sprites);

} // namespace hitbox
