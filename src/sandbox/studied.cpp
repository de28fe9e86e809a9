#include "sandbox/studied.hpp"

#include "explain/response.hpp"

#include <ranges>

namespace hitbox {

SecondView second_view(const Sandbox& sandbox) {
    const Study& study = sandbox.study;
    if (!sandbox.choice.a || !sandbox.choice.b) {
        return SecondView::none;
    }
    if (study.tab == Tab::response) {
        return SecondView::impact;
    }
    const bool needed = study.tab == Tab::steps && study.algorithm == Algorithm::gjk;
    return needed || study.difference ? SecondView::difference : SecondView::none;
}

std::optional<OpenStep> open_step(const Sandbox& sandbox) {
    const Study& study = sandbox.study;
    if (study.tab != Tab::steps || !sandbox.moment.pair) {
        return std::nullopt;
    }
    OpenStep open{walk_through(sandbox.moment, study.algorithm, study.axis_angle)};
    open.index = std::min(study.step, open.last());
    return open;
}

std::optional<Impact> last_impact(const Sandbox& sandbox) {
    for (const Impact& impact : std::views::reverse(sandbox.playback.impacts())) {
        if (is_chosen(sandbox.choice, impact.pair)) {
            return seen_from_a(impact, sandbox.choice);
        }
    }
    return std::nullopt;
}

bool is_previewing(const Sandbox& sandbox) { return sandbox.study.preview || !last_impact(sandbox); }

std::optional<Impact> studied_impact(const Sandbox& sandbox) {
    if (!is_previewing(sandbox)) {
        return last_impact(sandbox);
    }
    // A held hit has not had its response yet, as far as the user can see.
    const Playback& playback = sandbox.playback;
    return next_impact(playback.is_holding() ? sandbox.moment.world : playback.world(), sandbox.choice);
}

} // namespace hitbox
