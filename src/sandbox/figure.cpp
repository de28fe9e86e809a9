#include "sandbox/figure.hpp"

#include "explain/explanation.hpp"
#include "explain/handout.hpp"
#include "explain/mistakes/show.hpp"
#include "explain/response.hpp"
#include "sandbox/picture.hpp"
#include "sandbox/studied.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {

namespace {

Explanation question_for(const Sandbox& sandbox) {
    if (!sandbox.snapshot.pair) {
        return {};
    }
    const std::optional<StudiedHit> hit =
        sandbox.study.tab == Tab::response ? studied_hit(sandbox) : std::nullopt;
    const std::vector<Body>& bodies = sandbox.snapshot.world.bodies;
    return hit ? impact_question(hit->impact)
               : pair_question(bodies[*sandbox.choice.a], bodies[*sandbox.choice.b]);
}

void hide_answer(Sandbox& sandbox) {
    Overlays& shown = sandbox.overlays;
    shown = {.sprites = shown.sprites,
             .velocities = shown.velocities,
             .vectors = false,
             .contact_points = false,
             .impulses = false,
             .state = false,
             .overlap = false,
             .ghost = false,
             .gap = false,
             .probes = false,
             .shadows = false,
             .diagonal = false,
             .arrow_seconds = shown.arrow_seconds};
    // The question about a bounce is asked of the moment before it.
    if (sandbox.study.tab == Tab::response && !is_previewing(sandbox)) {
        sandbox.playback.seek(
            std::llround(std::ceil(last_hit(sandbox)->impact.time / sandbox.scene.settings.timestep)) - 1);
    }
    sandbox.study = {};
    sandbox.scene.claim.reset();
    refresh(sandbox);
    arrange_views(sandbox);
}

} // namespace

Explanation words_for(const Sandbox& sandbox) {
    if (const std::optional<OpenStep> open = open_step(sandbox)) {
        const std::string count =
            open->last() > 0 ? fmt::format(", step {} of {}", open->index, open->last()) : "";
        return {{open->walk.title + count, open->step().formula, open->step().sentence}};
    }
    if (second_view(sandbox) == SecondView::impact) {
        const std::optional<StudiedHit> hit = studied_hit(sandbox);
        return hit ? explain_impact(hit->impact) : Explanation{};
    }
    if (sandbox.study.tab == Tab::mistakes && sandbox.study.mistake && sandbox.snapshot.pair) {
        Explanation explanation = explain_mistake(sandbox.snapshot, *sandbox.study.mistake);
        const MistakeInfo& info = info_of(*sandbox.study.mistake);
        explanation.insert(explanation.begin(), {info.title,
                                                 {{"Wrong", inked(Ink::bad, info.wrong_code)},
                                                  {"Right", inked(Ink::good, info.right_code)}}});
        return explanation;
    }
    return sandbox.snapshot.pair ? why(*sandbox.snapshot.pair) : Explanation{};
}

DrawList figure_of(const Sandbox& sandbox, const FigureOptions& options) {
    const auto [theme, size, captioned, question] = options;
    Sandbox posed = sandbox;
    posed.preferences.theme = theme;
    posed.handles_shown = false;
    posed.tool = Tool::move;
    Explanation words = captioned ? words_for(posed) : Explanation{};
    if (question) {
        words = question_for(posed);
        hide_answer(posed);
    }
    DrawList caption = caption_of(words, size.value_or(posed.canvas).x, theme);
    if (size) {
        // In a small figure, the picture matters more than the end of the caption.
        caption.size.y = std::min(caption.size.y, size->y / 2);
        look(posed, command::Resize{*size - Vec2{0, caption.size.y}});
    }
    DrawList figure{posed.canvas + Vec2{0, caption.size.y}, theme};
    inset(figure, picture_of(posed), {});
    if (caption.size.y > 0) {
        inset(figure, std::move(caption), {0, posed.canvas.y});
    }
    return figure;
}

} // namespace hitbox
