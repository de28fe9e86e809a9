#include "course/annotate.hpp"

#include "sandbox/inspector.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// The measures that the canvas has a drawing of.
constexpr auto drawn_measures = std::to_array<std::pair<std::string_view, bool Overlays::*>>({
    {"distance", &Overlays::gap},
    {"depth", &Overlays::vectors},
    {"overlap_x", &Overlays::shadows},
    {"overlap_y", &Overlays::shadows},
});

/// What a figure calls a measure, if the measure's own name would not do.
constexpr auto measure_titles = std::to_array<std::pair<std::string_view, std::string_view>>({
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
});

std::string title_of_measure(std::string name) {
    const auto found = std::ranges::find_if(measure_titles, [&](auto entry) { return entry.first == name; });
    std::ranges::replace(name, '_', ' ');
    return found == measure_titles.end() ? name : std::string(found->second);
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
                          .with_masses = question.text.find(" kg") != std::string::npos ||
                                         question.answer.dimension == Dimension::mass};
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
    if (question.text.find("wall") != std::string::npos &&
        std::ranges::none_of(now.appearances, is_wall_named)) {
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

} // namespace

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

void show_answer(const Question& question, const std::string& answer, Sandbox& sandbox) {
    const Measure& asked = question.answer;
    const Diagram diagram = sandbox.inspector().diagram;
    bool is_drawn = !question.choices.empty() || (asked.name == "depth" && diagram == Diagram::pushes) ||
                    (asked.name == "parting_angle" && diagram == Diagram::parting_angle);
    for (const auto& [name, overlay] : drawn_measures) {
        if (!is_drawn && name == asked.name) {
            perform(sandbox, command::Show{overlay});
            is_drawn = true;
        }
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

} // namespace hitbox
