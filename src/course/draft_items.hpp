// A lesson's questions and tasks, as the form edits them.
//
// A file can say more than the form can show, such as a formula for a time. So each item keeps its JSON as it
// was written, and only the fields that the teacher changes are written over it.
#pragma once

#include "course/lesson.hpp"
#include "scene/json.hpp"

namespace hitbox {

enum class AnswerSource : std::uint8_t { measure, choices, number };

struct QuestionFields {
    std::string text; ///< A question with no text is left out.
    std::string ask = "speed_b";
    double seconds = 0; ///< How long the scene runs before the answer is read.
    AnswerSource source = AnswerSource::measure;
    std::string choices{}; ///< One on each line, with a * before the right one.
    double number = 0;
    Dimension dimension = Dimension::none; ///< That number's.
    double tolerance = usual_tolerance;
    std::string because{};

    bool operator==(const QuestionFields&) const = default;
};

struct TaskFields {
    std::string text; ///< A task with no text is left out.
    std::string hint{};
    std::string measure = "speed_b"; ///< Empty while the task keeps a condition that the form cannot show.
    Vec2 range{0, 1};                ///< The least and the greatest value that tick the task.

    bool operator==(const TaskFields&) const = default;
};

template <class Fields>
struct DraftItem {
    Fields fields;
    std::optional<Fields> as_opened{}; ///< Empty for a new item.
    std::string json = "{}";           ///< As opened.

    bool operator==(const DraftItem&) const = default;
};

using DraftQuestion = DraftItem<QuestionFields>;
using DraftTask = DraftItem<TaskFields>;

/// `written` is what the item was read from.
[[nodiscard]] DraftQuestion draft_of(const Question& question, const Json& written);
[[nodiscard]] DraftTask draft_of(const Task& task, const Json& written);

/// What must change before the item can be saved, as a sentence. Empty if nothing must.
[[nodiscard]] std::string fault_in(const DraftQuestion& question);
[[nodiscard]] std::string fault_in(const DraftTask& task);

[[nodiscard]] Json json_of(const DraftQuestion& question, Units units);
[[nodiscard]] Json json_of(const DraftTask& task);

/// The text of a key as it is written, with its formulas. Empty if there is none.
[[nodiscard]] std::string written_text(const Json& object, std::string_view key);

} // namespace hitbox
