#include "course/question.hpp"

#include "course/annotate.hpp"
#include "explain/words.hpp"
#include "sandbox/picture.hpp"

#include <cmath>

namespace hitbox {
namespace {

/// The picture gives the velocities, unless one of them is asked for as it stands. It never gives momenta.
Overlays overlays_for(const Question& question, const Overlays& shown) {
    Overlays overlays = without_answers(shown);
    const bool tells_answer = question.answer.dimension == Dimension::speed && question.seconds == 0;
    const bool gives_speed = question.text.find("/s") != std::string::npos;
    overlays.velocities = (overlays.velocities || gives_speed) && !tells_answer;
    return overlays;
}

} // namespace

void load_lesson(const Lesson& lesson, Sandbox& sandbox, std::span<const Command> changes) {
    perform(sandbox, command::ResetView{});
    perform(sandbox, command::SetSpeed{1});
    perform(sandbox, command::Load{lesson.scene});
    perform(sandbox, command::SetLesson{true, lesson.controls});
    perform(sandbox, command::Play{false});
    perform(sandbox, command::Select{1});
    perform(sandbox, command::ShowHandles{!sandbox.view().presenting});
    const auto make = [&](const Command& command) { perform(sandbox, command); };
    std::ranges::for_each(lesson.view, make);
    std::ranges::for_each(changes, make);
    perform(sandbox, command::FitView{});
}

void pose_question(const Lesson& lesson, const Question& question, Sandbox& sandbox) {
    load_lesson(lesson, sandbox);
    perform(sandbox, command::Play{false});
    for (const Command& command : question.set_up) {
        if (!std::holds_alternative<command::RunCommand>(command)) {
            perform(sandbox, command);
        }
    }
    perform(sandbox, command::SetLesson{true, std::set<Control>{}});
    perform(sandbox, command::ResetView{overlays_for(question, sandbox.view().overlays)});
    perform(sandbox, command::ShowHandles{false});
    show_givens(question, sandbox);
}

double reveal_answer(const Lesson& lesson, const Question& question, Sandbox& sandbox) {
    load_lesson(lesson, sandbox);
    perform(sandbox, command::Play{false});
    for (const Command& command : question.set_up) {
        perform(sandbox, command);
    }
    perform(sandbox, command::ShowHandles{false});
    const double answer = value_of(question.answer, sandbox);
    show_answer(question, answer_text(question, answer, sandbox.units()), sandbox);
    return answer;
}

std::string answer_text(const Question& question, double value, Units units) {
    if (std::isnan(value)) {
        return "none";
    }
    if (!question.choices.empty()) {
        return question.choices.at(static_cast<std::size_t>(value));
    }
    const Dimension dimension = question.answer.dimension;
    return number(std::abs(value) < 1e-6 * grain_of(dimension, units) ? 0 : value) +
           unit_of(dimension, units);
}

bool is_right(const Question& question, double guess, double answer, Units units) {
    const double slack =
        question.tolerance / 100 * std::abs(answer) + 0.005 * grain_of(question.answer.dimension, units) *
                                                          std::min(question.tolerance / usual_tolerance, 1.0);
    return std::abs(guess - answer) <= (question.choices.empty() ? slack : 0);
}

Explanation question_caption(const Question& question) {
    Section section{.heading = "Question", .remark = question.text};
    for (std::size_t i = 0; i < question.choices.size() && !question.answer.is_flag(); ++i) {
        section.rows.push_back({std::to_string(i + 1), question.choices[i]});
    }
    return {section};
}

Explanation answer_caption(const Question& question, double answer, Units units) {
    return {{.heading = "Answer: " + answer_text(question, answer, units), .remark = question.because}};
}

} // namespace hitbox
