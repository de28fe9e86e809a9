// The canvas for export: as a figure with a caption, or as the frames of an animation.
#include "sandbox/picture.hpp"

#include "base/errors.hpp"
#include "explain/explanation.hpp"
#include "explain/handout.hpp"
#include "explain/mistakes/show.hpp"
#include "explain/response.hpp"
#include "sandbox/inspector.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

Explanation question_for(const Sandbox& sandbox) {
    if (!sandbox.snapshot().pair) {
        return {};
    }
    const std::optional<InspectedHit> hit =
        sandbox.inspector().tab == Tab::response ? inspected_hit(sandbox) : std::nullopt;
    const std::vector<Body>& bodies = sandbox.snapshot().world.bodies;
    return hit ? impact_question(hit->impact)
               : pair_question(bodies[*sandbox.selection().choice.a], bodies[*sandbox.selection().choice.b]);
}

void hide_answer(Sandbox& sandbox) {
    // The question about a bounce is asked of the moment before it.
    if (sandbox.inspector().tab == Tab::response && !is_previewing(sandbox)) {
        const double steps = std::ceil(last_hit(sandbox)->impact.time / sandbox.scene().settings.timestep);
        perform(sandbox, command::HoldHits{false});
        perform(sandbox, command::Seek{std::llround(steps) - 1});
    }
    perform(sandbox, command::RemoveClaim{});
    perform(sandbox, command::ResetView{without_answers(sandbox.view().overlays)});
}

constexpr int most_frames = 6000; // Slow motion, or a hold on each of many hits, could go on for hours.

} // namespace

Overlays without_answers(const Overlays& shown) {
    return {.sprites = shown.sprites,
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
}

Explanation caption_for(const Sandbox& sandbox) {
    if (const std::optional<OpenStep> open = open_step(sandbox)) {
        const std::string count =
            open->last() > 0 ? fmt::format(", step {} of {}", open->index, open->last()) : "";
        return {{open->walk.title + count, open->step().formula, open->step().sentence}};
    }
    if (second_view(sandbox) == SecondView::impact) {
        const std::optional<InspectedHit> hit = inspected_hit(sandbox);
        return hit ? explain_impact(*hit, sandbox.snapshot().appearances) : Explanation{};
    }
    if (sandbox.inspector().tab == Tab::mistakes && sandbox.inspector().mistake && sandbox.snapshot().pair) {
        Explanation explanation = explain_mistake(sandbox.snapshot(), *sandbox.inspector().mistake);
        const MistakeInfo& info = info_of(*sandbox.inspector().mistake);
        explanation.insert(explanation.begin(), {info.title,
                                                 {{"Wrong", inked(Ink::bad, info.wrong_code)},
                                                  {"Right", inked(Ink::good, info.right_code)}}});
        return explanation;
    }
    return sandbox.snapshot().pair ? why(*sandbox.snapshot().pair) : Explanation{};
}

DrawList figure_of(const Sandbox& sandbox, const FigureOptions& options) {
    const auto [theme, size, captioned, question] = options;
    Sandbox posed = sandbox;
    perform(posed, command::SetTheme{theme});
    perform(posed, command::ShowHandles{false});
    perform(posed, command::UseTool{Tool::move});
    Explanation words = captioned ? caption_for(posed) : Explanation{};
    if (question) {
        words = question_for(posed);
        hide_answer(posed);
    }
    DrawList caption = caption_of(words, size.value_or(posed.view().canvas).x, theme);
    if (size) {
        // In a small figure, the picture matters more than the end of the caption.
        caption.size.y = std::min(caption.size.y, size->y / 2);
        perform(posed, command::Resize{*size - Vec2{0, caption.size.y}});
    }
    DrawList figure{posed.view().canvas + Vec2{0, caption.size.y}, theme};
    inset(figure, picture_of(posed), {});
    if (caption.size.y > 0) {
        inset(figure, std::move(caption), {0, posed.view().canvas.y});
    }
    return figure;
}

double seconds_to_animate(const Sandbox& sandbox) {
    const History& history = sandbox.playback().history();
    const double so_far = sandbox.playback().time() - time_of(history.nearest(history.first_step()));
    return so_far < 0.5 ? 5 : std::min(so_far, longest_animation);
}

Animation::Animation(Sandbox sandbox, double seconds) : sandbox_(std::move(sandbox)), seconds_(seconds) {
    perform(sandbox_, command::UseTool{Tool::move});
    perform(sandbox_, command::Seek{0});
    perform(sandbox_, command::Play{});
    perform(sandbox_, command::ShowHandles{false});
    start_ = sandbox_.playback().time();
}

std::optional<DrawList> Animation::next() {
    if (frames_ > 0 && progress() == 1 && !sandbox_.playback().is_holding()) {
        return std::nullopt;
    }
    if (frames_ > 0) {
        // Each tick covers at most one step, because the clock slows when a tick is too much work.
        const double steps =
            animation_frame_seconds * sandbox_.run().speed / sandbox_.scene().settings.timestep;
        const int ticks = static_cast<int>(std::min(std::ceil(steps), 1000.0));
        for (int i = 0; i < ticks; ++i) {
            perform(sandbox_, command::Tick{animation_frame_seconds / ticks});
        }
    }
    if (++frames_ > most_frames) {
        throw InputError("The GIF would last over four minutes. Choose a higher speed or a shorter run, or "
                         "do not hold at each hit.");
    }
    return picture_of(sandbox_);
}

double Animation::progress() const {
    constexpr double rounding = 1e-9;
    const double played = sandbox_.playback().time() - start_;
    return played >= seconds_ - rounding ? 1 : played / seconds_;
}

} // namespace hitbox
