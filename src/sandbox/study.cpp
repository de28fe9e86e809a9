#include "base/overloaded.hpp"
#include "sandbox/studied.hpp"
#include "scene/read.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

constexpr double seconds_a_step = 2.5;

void go_to_step(Sandbox& sandbox, std::size_t index) {
    const std::optional<OpenStep> open = open_step(sandbox);
    sandbox.study.step = open && index > 0 && index >= open->last() ? last_step : index;
}

void show_tab(Sandbox& sandbox, Tab tab) {
    Study& study = sandbox.study;
    study.tab = tab;
    study.fits = false;
    study.autoplay.reset();
    if (tab == Tab::steps || tab == Tab::mistakes) {
        sandbox.playing = false; // Nobody can read a step that is flying by.
        sandbox.handles_shown = false;
    }
}

void show_example(Sandbox& sandbox, Mistake mistake) {
    const auto path = sandbox.assets / "mistakes" / fmt::format("{}.json", info_of(mistake).id);
    load(sandbox, read_scene(path, sandbox.sprites));
    show_tab(sandbox, Tab::mistakes);
    sandbox.study.mistake = mistake;
    look(sandbox, command::Fit{});
}

} // namespace

void play_steps(Sandbox& sandbox, double seconds) {
    Study& study = sandbox.study;
    if (!study.autoplay) {
        return;
    }
    *study.autoplay -= seconds;
    if (*study.autoplay <= 0) {
        const std::optional<OpenStep> open = open_step(sandbox);
        const bool more = open && open->index + 1 < open->last();
        study.step = more ? open->index + 1 : last_step;
        study.autoplay = more ? std::optional(seconds_a_step) : std::nullopt;
    }
}

void study(Sandbox& sandbox, const command::Studying& command) {
    Study& state = sandbox.study;
    std::visit(Overloaded{
                   [&](const command::ShowTab& show) { show_tab(sandbox, show.tab); },
                   [&](const command::Explain& explain) {
                       show_tab(sandbox, Tab::steps);
                       state.algorithm = explain.algorithm;
                       state.step = 0;
                   },
                   [&](const command::GoToStep& go) {
                       state.autoplay.reset();
                       go_to_step(sandbox, go.index);
                   },
                   [&](const command::PlaySteps& play) {
                       state.step = play.on && state.step == last_step ? 0 : state.step;
                       state.autoplay = play.on ? std::optional(seconds_a_step / 2) : std::nullopt;
                   },
                   [&](const command::TurnAxis& turn) { state.axis_angle = turn.angle; },
                   [&](const command::ShowDifference& show) {
                       const bool needed = needs_difference(state);
                       state.fits = false;
                       state.difference = needed ? state.difference : show.on;
                       if (needed) {
                           look(sandbox, command::Tell{"GJK works on the difference, so it stays in view"});
                       }
                   },
                   [&](const command::CompareFits& compare) { state.fits = compare.on; },
                   [&](const command::OpenDrawer& open) { state.drawer = open.drawer; },
                   [&](const command::ShowPlot& show) {
                       state.plots.at(static_cast<std::size_t>(show.plot)) = show.on;
                   },
                   [&](const command::Preview& preview) { state.preview = preview.on; },
                   [&](const command::SetMistake& set) {
                       state.mistake = set.mistake;
                       look(sandbox, command::Fit{});
                   },
                   [&](const command::ShowMistake& show) { show_example(sandbox, show.mistake); },
               },
               command);
}

} // namespace hitbox
