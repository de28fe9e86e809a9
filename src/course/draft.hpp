// Save as lesson: the present scene and view, with a teacher's words, as a lesson file.
//
// A file can say more than the form can show, such as a formula for a time. So each question and task keeps
// its JSON as it was written, and only the fields that the teacher changes are written over it.
#pragma once

#include "course/lesson.hpp"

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

/// In a lesson that has `numbers`, the texts are as they are written, with their formulas.
struct LessonDraft {
    std::string title;
    std::string text{};
    std::vector<DraftQuestion> questions{};
    std::vector<DraftTask> tasks{};

    bool operator==(const LessonDraft&) const = default;
};

[[nodiscard]] LessonDraft draft_of(const Lesson& lesson);

/// What must change before the draft can be saved, as a sentence. Empty if nothing must.
[[nodiscard]] std::string fault_in(const LessonDraft& draft, const Sandbox& sandbox);

/// A time just after A and B first hit, or the present time if that is later.
[[nodiscard]] double suggested_seconds(const Sandbox& sandbox);

struct DraftSource {
    Sandbox sandbox;
    std::optional<Lesson> lesson{}; ///< The lesson that the draft changes. All that the draft lacks is kept.
    Fingerprint last_saved{};       ///< Of the lesson that was last saved. The draft has grown from that one.
};

struct DraftedLesson {
    std::string json;
    std::vector<std::string> answers;         ///< In words, for each of the draft's questions.
    std::vector<std::string> changed_answers; ///< A sentence for each kept question whose answer has changed.
};

/// Makes the lesson and runs its questions. Throws `InputError` if it would not open, or lacks an answer.
[[nodiscard]] DraftedLesson drafted_lesson(const LessonDraft& draft, const DraftSource& source,
                                           const std::filesystem::path& path = "lesson.json");

/// As `objection_to_writing`, but a file that holds an earlier state of this very lesson may be updated.
[[nodiscard]] std::string objection_to_saving(const std::filesystem::path& path, const LessonDraft& draft,
                                              const DraftSource& source);

/// If the file holds a lesson, the draft changes it. Throws `InputError` for an objection or a bad draft.
DraftedLesson write_lesson(const std::filesystem::path& path, const LessonDraft& draft, DraftSource source);

} // namespace hitbox
