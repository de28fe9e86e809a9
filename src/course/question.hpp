// Putting a lesson's question to the sandbox, with a textbook's figure, and judging a guess at its answer.
#pragma once

#include "course/lesson.hpp"

namespace hitbox {

/// Puts the scene and the view as the lesson begins, and then makes any further changes.
void load_lesson(const Lesson& lesson, Sandbox& sandbox, std::span<const Command> changes = {});

/// Arranges the bodies as the question says. The scene does not run, and all that would give the answer away
/// is hidden.
void pose_question(const Lesson& lesson, const Question& question, Sandbox& sandbox);

/// Runs the scene to the moment in question, and returns the answer. That is NaN if there is none.
double reveal_answer(const Lesson& lesson, const Question& question, Sandbox& sandbox);

/// An answer or a guess as the learner reads it, such as "18 px" or "yes".
[[nodiscard]] std::string answer_text(const Question& question, double value, Units units);

/// A number counts as right within the question's tolerance.
[[nodiscard]] bool is_right(const Question& question, double guess, double answer, Units units);

/// The words under a figure of the question, or of its answer.
[[nodiscard]] Explanation question_caption(const Question& question);
[[nodiscard]] Explanation answer_caption(const Question& question, double answer, Units units);

} // namespace hitbox
