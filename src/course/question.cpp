#include "course/question.hpp"

#include "explain/words.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/picture.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

/// A figure shows what its question speaks of. docs/lessons.md tells teachers of these three words.
struct Topics {
    bool masses = false;
    bool speeds = false;
    bool walls = false;
};

Topics topics_of(const Question& question) {
    const auto has = [&](std::string_view word) { return question.text.find(word) != std::string::npos; };
    return {.masses = has(" kg"), .speeds = has("/s"), .walls = has("wall")};
}

/// The picture gives the velocities, unless one of them is asked for as it stands. It never gives momenta.
Overlays overlays_for(const Question& question, const Overlays& shown) {
    Overlays overlays = without_answers(shown);
    const bool tells_answer = question.answer.dimension == Dimension::speed && question.seconds == 0;
    overlays.velocities = (overlays.velocities || topics_of(question).speeds) && !tells_answer;
    return overlays;
}

/// What a figure calls a measure. Most are called by their own names.
std::string title_of_measure(std::string name) {
    const std::map<std::string, std::string> titles{
        {"velocity_x", "x velocity"},
        {"velocity_y", "y velocity"},
        {"momentum_x", "x momentum"},
        {"momentum_y", "y momentum"},
        {"energy", "kinetic energy"},
        {"energy_lost", "kinetic energy lost"},
        {"center_velocity_x", "x velocity of the centre"},
        {"center_velocity_y", "y velocity of the centre"},
        {"flipped_velocity_y", "y velocity after the flips"},
        {"difference_width", "width of A ⊖ B"},
    };
    const auto found = titles.find(name);
    std::ranges::replace(name, '_', ' ');
    return found == titles.end() ? name : found->second;
}

/// The scale at which the fastest arrow, of a body or of a given, is nearly as long as the largest moving
/// body.
double figure_arrow_seconds(const Question& question, const Sandbox& sandbox) {
    const Snapshot& now = sandbox.snapshot();
    double fastest = 0;
    double largest = 0;
    for (BodyId id = 0; id < now.world.bodies.size(); ++id) {
        if (const Body& body = now.world.bodies[id]; can_move(body)) {
            fastest = std::max({fastest, glm::length(body.motion.velocity),
                                glm::length(sandbox.scene().bodies[id].body.motion.velocity)});
            largest = std::max(largest, glm::length(size(now.bounds(id))));
        }
    }
    for (const Annotation& given : question.givens) {
        const bool is_velocity = given.kind == Annotation::Kind::velocity;
        fastest = std::max(fastest, is_velocity ? glm::distance(given.from, given.to) : 0);
    }
    return fastest > 0 && largest > 0 ? 0.75 * largest / fastest : sandbox.view().overlays.arrow_seconds;
}

/// A figure that holds every body and its arrow, the place where the body started, and the scene's walls if
/// the question speaks of them.
QuestionFigure framed_figure(const Question& question, const Sandbox& sandbox) {
    const Snapshot& now = sandbox.snapshot();
    QuestionFigure figure{.world = now.world,
                          .observer = sandbox.inspector().observer,
                          .arrow_seconds = figure_arrow_seconds(question, sandbox),
                          .with_masses =
                              topics_of(question).masses || question.answer.dimension == Dimension::mass};
    const std::optional<RigidState> watched = watched_center(sandbox);
    const Vec2 observer = watched.value_or(RigidState{}).velocity;
    for (BodyId id = 0; id < now.world.bodies.size(); ++id) {
        const Body& body = now.world.bodies[id];
        const Vec2 to_start = sandbox.scene().bodies[id].body.motion.position - body.motion.position +
                              observer * sandbox.playback().time();
        const Vec2 tip = center_of_mass(body) + (body.motion.velocity - observer) * figure.arrow_seconds;
        figure.area = merged(figure.area, merged(extent_of(now, id), moved(extent_of(now, id), to_start)));
        if (sandbox.view().overlays.velocities) {
            figure.area = merged(figure.area, {tip, tip});
        }
        if (sandbox.inspector().diagram == Diagram::wrong_shapes && sandbox.inspector().mistake) {
            figure.area = merged(figure.area, believed_shape(*sandbox.inspector().mistake, body).bounds());
        }
    }
    const auto is_wall_named = [](const Appearance& body) {
        return body.name.find("wall") != std::string::npos;
    };
    if (topics_of(question).walls && std::ranges::none_of(now.appearances, is_wall_named)) {
        figure.area = merged(figure.area, now.world.settings.walls.value_or(Bounds{}));
    }
    if (watched) { // The camera is held on the centre of mass.
        figure.area = around(watched->center,
                             glm::max(figure.area.max - watched->center, watched->center - figure.area.min));
    }
    return figure;
}

/// Writes the answer beside the body that it is about, or else above A and B.
void write_answer(QuestionFigure& figure, const Measure& asked, const std::string& answer,
                  const Snapshot& now) {
    const bool of_a = asked.name.ends_with("_a");
    const bool of_one = of_a || asked.name.ends_with("_b");
    const std::string name = asked.name.substr(0, asked.name.size() - (of_one ? 2 : 0));
    const std::string words =
        fmt::format("{whose}{quantity} = {answer}", fmt::arg("whose", of_one ? (of_a ? "A's " : "B's ") : ""),
                    fmt::arg("quantity", title_of_measure(name)), fmt::arg("answer", answer));
    const Bounds a = now.bounds(*now.choice.a);
    const Bounds b = now.bounds(*now.choice.b);
    figure.is_on_difference = name == "difference_width";
    const Bounds box = figure.is_on_difference ? Bounds{a.min - b.max, a.max - b.min}
                                               : (of_one ? (of_a ? a : b) : merged(a, b));
    figure.answer = {Annotation::Kind::note, box.min, box.max, words};
    if (name.ends_with("width")) {
        figure.answer = {
            Annotation::Kind::length, {box.min.x, box.max.y}, box.max, words, {0, size(box).y / 10}};
    } else if (const auto center = center_of_pair(now); center && name.starts_with("center_velocity")) {
        figure.answer = {Annotation::Kind::velocity, center->center,
                         center->center + center->velocity * figure.arrow_seconds, words};
    } else if (of_one && (asked.dimension == Dimension::speed || asked.dimension == Dimension::momentum)) {
        figure.answered_arrow = of_a ? now.choice.a : now.choice.b;
    }
}

void show_figure(QuestionFigure figure, Sandbox& sandbox) {
    perform(sandbox, command::Show{&Overlays::grid, false});
    if (figure.is_on_difference) {
        perform(sandbox, command::ShowDifference{});
    }
    perform(sandbox, command::ShowFigure{std::make_shared<QuestionFigure>(std::move(figure))});
}

/// The sandbox must be as the question poses it.
void show_givens(const Question& question, Sandbox& sandbox) {
    QuestionFigure figure = framed_figure(question, sandbox);
    for (Annotation given : question.givens) {
        if (given.kind == Annotation::Kind::velocity) {
            given.to = given.from + (given.to - given.from) * figure.arrow_seconds;
            given.aside = given.to - given.from;
        }
        const Vec2 off = given.kind == Annotation::Kind::length ? given.aside : Vec2{};
        figure.area = merged(figure.area, moved(bounds_of(std::array{given.from, given.to}), off));
        figure.givens.push_back(std::move(given));
    }
    show_figure(std::move(figure), sandbox);
}

/// The sandbox must be at the moment in question. `answer` is the answer as the learner reads it.
void show_answer(const Question& question, const std::string& answer, Sandbox& sandbox) {
    const Measure& asked = question.answer;
    const Diagram diagram = sandbox.inspector().diagram;
    bool is_drawn = !question.choices.empty() || (asked.name == "depth" && diagram == Diagram::pushes) ||
                    (asked.name == "parting_angle" && diagram == Diagram::parting_angle);
    const std::map<std::string, bool Overlays::*> drawings{{"distance", &Overlays::gap},
                                                           {"depth", &Overlays::vectors},
                                                           {"overlap_x", &Overlays::shadows},
                                                           {"overlap_y", &Overlays::shadows}};
    if (!is_drawn && drawings.contains(asked.name)) {
        perform(sandbox, command::Show{drawings.at(asked.name)});
        is_drawn = true;
    }
    if (asked.dimension == Dimension::speed || asked.dimension == Dimension::momentum) {
        perform(sandbox, command::Show{&Overlays::velocities, asked.dimension == Dimension::speed});
        perform(sandbox, command::Show{&Overlays::momenta, asked.dimension == Dimension::momentum});
    }
    QuestionFigure figure = framed_figure(question, sandbox);
    if (!is_drawn && sandbox.snapshot().pair) {
        write_answer(figure, asked, answer, sandbox.snapshot());
    }
    show_figure(std::move(figure), sandbox);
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
    return number(std::abs(value) < 1e-6 * pixel_length_in(dimension, units) ? 0 : value) +
           unit_of(dimension, units);
}

bool is_right(const Question& question, double guess, double answer, Units units) {
    const double slack = question.tolerance / 100 * std::abs(answer) +
                         0.005 * pixel_length_in(question.answer.dimension, units) *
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
