// The canvas for export: as a figure with a caption, or as the frames of an animation.
#include "sandbox/picture.hpp"

#include "base/errors.hpp"
#include "explain/before_after.hpp"
#include "explain/description.hpp"
#include "explain/handout.hpp"
#include "explain/mistakes/show.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/lab/plots.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace hitbox {
namespace {

/// The question asks for what the Response tab works out.
const char* what_to_find(const Inspector& inspector) {
    if (!inspector.by_momentum) {
        return "Find the impulse, and both velocities afterwards.";
    }
    return inspector.observer == Observer::ground
               ? "Find the momentum and the kinetic energy of each, before and after."
               : "Find the momentum and the kinetic energy of each, before and after, as seen from their "
                 "centre of mass.";
}

Explanation question_for(const Sandbox& sandbox) {
    if (!sandbox.snapshot().pair) {
        return {};
    }
    const std::optional<InspectedHit> hit =
        sandbox.inspector().tab == Tab::response ? inspected_hit(sandbox) : std::nullopt;
    const std::vector<Body>& bodies = sandbox.snapshot().world.bodies;
    return hit ? impact_question(hit->impact, hit->units, what_to_find(sandbox.inspector()))
               : pair_question(bodies[*sandbox.choice().a], bodies[*sandbox.choice().b],
                               sandbox.camera().units);
}

void hide_answer(Sandbox& sandbox) {
    // The question about a bounce is asked of the moment before it.
    if (sandbox.inspector().tab == Tab::response && !is_previewing(sandbox)) {
        const double steps = std::ceil(last_hit(sandbox)->impact.time / sandbox.scene().settings.timestep);
        perform(sandbox, command::HoldHits{false});
        perform(sandbox, command::Seek{std::llround(steps) - 1});
    }
    if (sandbox.view().figure && sandbox.view().figure->answer) {
        perform(sandbox, command::ShowFigure{});
    }
    perform(sandbox, command::RemoveClaim{});
    perform(sandbox, command::ResetView{without_answers(sandbox.view().overlays)});
}

/// Prepares a copy of the sandbox to be drawn, and shares out the room that the caption leaves.
FigureLayout lay_out(Sandbox& posed, const FigureOptions& options, double caption_height) {
    constexpr double usual_plots_height = 220;
    constexpr double plots_share = 0.38;
    perform(posed, command::SetTheme{options.theme});
    perform(posed, command::ShowHandles{false});
    perform(posed, command::UseTool{Tool::move});
    const bool is_halved = second_view(posed) != SecondView::none;
    FigureLayout layout{options.size ? *options.size - Vec2{0, caption_height} : posed.view().canvas,
                        options.panes.scene || options.before_after, options.panes.second_view && is_halved};
    if (has_plots(options.panes)) {
        for (std::size_t i = 0; i < options.panes.plots.size(); ++i) {
            perform(posed, command::ShowPlot{static_cast<Plot>(i), options.panes.plots.at(i)});
        }
        perform(posed, command::OpenDrawer{Drawer::plots});
        if (!layout.scene && !layout.second_view) {
            layout.plots_height = std::exchange(layout.views.y, 0);
            return layout;
        }
        layout.plots_height = options.size ? std::floor(plots_share * layout.views.y) : usual_plots_height;
        layout.views.y -= options.size ? layout.plots_height : 0;
    }
    // One half of the canvas fills the figure if the canvas is twice as wide as the figure.
    const Vec2 canvas = layout.views * Vec2{is_halved && layout.scene != layout.second_view ? 2 : 1, 1};
    if (canvas != posed.view().canvas) {
        perform(posed, command::Resize{canvas});
    }
    return layout;
}

/// The scene, the second view, or both.
DrawList draw_views(const Sandbox& posed, const FigureLayout& layout) {
    if (layout.scene && layout.second_view) {
        return picture_of(posed);
    }
    return layout.scene ? scene_pane(posed) : (layout.second_view ? second_pane(posed) : DrawList{});
}

DrawList draw_collision(const Sandbox& sandbox, const FigureOptions& options, Vec2 size) {
    const InspectedHit hit = inspected_hit(sandbox).value();
    const std::optional<RigidState> watched =
        watched_center(sandbox) ? common_center(hit.impact.a_before, hit.impact.b_before) : std::nullopt;
    return before_after_figure(
        {sandbox.snapshot(), hit, watched.value_or(RigidState{}).velocity, options.question}, size,
        options.theme);
}

/// Puts the plots under the views, and the caption under those.
DrawList assemble(const Sandbox& posed, const FigureLayout& layout, DrawList views, DrawList caption = {}) {
    const Vec2 below{0, layout.views.y + layout.plots_height};
    DrawList figure{{layout.views.x, below.y + caption.size.y}, posed.theme()};
    inset(figure, std::move(views), {});
    if (layout.plots_height > 0) {
        inset(figure, plots_picture(posed, {layout.views.x, layout.plots_height}), {0, layout.views.y});
        figure.items.emplace_back(Stroke{{{0, layout.views.y}, layout.views}, {Ink::control, 2}});
    }
    inset(figure, std::move(caption), below);
    return figure;
}

DrawList fitted_caption(const Explanation& words, const Sandbox& sandbox, const FigureOptions& options) {
    DrawList caption = caption_of(words, options.size.value_or(sandbox.view().canvas).x, options.theme);
    if (options.size) {
        // In a small figure, the picture matters more than the end of the caption.
        caption.size.y = std::min(caption.size.y, options.size->y / 2);
    }
    return caption;
}

constexpr std::size_t most_frames = 6000; // Slow motion, or a hold on every hit, could go on for hours.

} // namespace

Overlays without_answers(const Overlays& shown) {
    return {.sprites = shown.sprites,
            .shapes = shown.shapes || !shown.scenery,
            .grid = shown.grid && !shown.scenery,
            .velocities = shown.velocities || shown.momenta,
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
            .axes = shown.axes,
            .arrow_seconds = shown.arrow_seconds,
            .arrow_mass = shown.arrow_mass};
}

Explanation caption_for(const Sandbox& sandbox) {
    if (const std::optional<OpenStep> open = open_step(sandbox)) {
        const std::string count =
            open->last() > 0 ? fmt::format(", step {} of {}", open->index, open->last()) : "";
        return {{open->walk.title + count, open->step().formula, open->step().sentence}};
    }
    if (sandbox.inspector().tab == Tab::response && sandbox.snapshot().pair) {
        return explain_response(sandbox);
    }
    if (const std::optional<Mistake> mistake = shown_mistake(sandbox)) {
        Explanation explanation = explain_mistake(sandbox.snapshot(), *mistake);
        const MistakeInfo& info = info_of(*mistake);
        explanation.insert(explanation.begin(), {info.title,
                                                 {{"Wrong", inked(Ink::bad, info.wrong_code)},
                                                  {"Right", inked(Ink::good, info.right_code)}}});
        return explanation;
    }
    return explain_why(sandbox);
}

bool has_picture(const Sandbox& sandbox, const FigureOptions& options) {
    if (options.before_after) {
        return sandbox.snapshot().pair && inspected_hit(sandbox);
    }
    // A question closes the second view, which would give the answer away.
    return options.panes.scene || has_plots(options.panes) ||
           (options.panes.second_view && !options.question && second_view(sandbox) != SecondView::none);
}

DrawList figure_of(const Sandbox& sandbox, const FigureOptions& options) {
    Sandbox posed = sandbox;
    if (options.before_after) {
        perform(posed, command::ShowTab{Tab::response});
    }
    const Explanation words = options.words.value_or(
        options.question ? question_for(posed)
                         : (options.panes.caption ? caption_for(posed) : Explanation{}));
    if (options.question) {
        hide_answer(posed);
    }
    const DrawList caption = fitted_caption(words, posed, options);
    const FigureLayout layout = lay_out(posed, options, caption.size.y);
    DrawList figure = assemble(posed, layout,
                               options.before_after ? draw_collision(sandbox, options, layout.views)
                                                    : draw_views(posed, layout),
                               caption);
    // A scene's title may well state the answer.
    const bool is_titled = !options.question && !sandbox.scene().title.empty();
    figure.title =
        is_titled ? sandbox.scene().title : (options.question ? "The figure of a question" : "A scene");
    const std::string bodies = options.before_after ? "The bodies A and B, before and after they collide."
                                                    : describe_bodies(posed.snapshot());
    figure.description = (layout.scene ? bodies : "") + words_of(figure, figure.size.y - caption.size.y);
    return figure;
}

double seconds_to_animate(const Sandbox& sandbox) {
    if (const std::optional<OpenStep> open = open_step(sandbox); open && open->last() > 0) {
        return 0;
    }
    const History& history = sandbox.playback().history();
    const double so_far = sandbox.playback().time() - time_of(history.nearest(history.first_step()));
    return so_far < 0.5 ? 5 : std::min(so_far, longest_animation);
}

Animation::Animation(Sandbox sandbox, double seconds, const FigureOptions& options)
    : sandbox_(std::move(sandbox)), seconds_(seconds) {
    const std::size_t steps = seconds == 0 ? open_step(sandbox_).value().walk.steps.size() : 0;
    double tallest = 0;
    for (std::size_t i = 0; i < steps; ++i) {
        perform(sandbox_, command::GoToStep{i});
        captions_.push_back(
            fitted_caption(options.panes.caption ? caption_for(sandbox_) : Explanation{}, sandbox_, options));
        tallest = std::max(tallest, captions_.back().size.y);
    }
    for (DrawList& caption : captions_) {
        caption.size.y = tallest;
    }
    layout_ = lay_out(sandbox_, options, tallest);
    if (steps == 0) {
        perform(sandbox_, command::Seek{0});
        perform(sandbox_, command::Play{});
        start_ = sandbox_.playback().time();
    }
}

std::optional<DrawList> Animation::next() {
    if (!captions_.empty()) {
        if (frames_ == captions_.size()) {
            return std::nullopt;
        }
        perform(sandbox_, command::GoToStep{frames_});
        return assemble(sandbox_, layout_, draw_views(sandbox_, layout_), captions_[frames_++]);
    }
    if (frames_ > 0 && progress() == 1 && !sandbox_.playback().is_holding()) {
        return std::nullopt;
    }
    if (frames_ > 0) {
        // Each tick covers at most one step, because the clock slows when a tick is too much work.
        const double steps = frame_seconds() * sandbox_.run().speed / sandbox_.scene().settings.timestep;
        const int ticks = static_cast<int>(std::min(std::ceil(steps), 1000.0));
        for (int i = 0; i < ticks; ++i) {
            perform(sandbox_, command::Tick{frame_seconds() / ticks, true, false});
        }
    }
    if (++frames_ > most_frames) {
        throw InputError("The GIF would last over four minutes. Choose a higher speed or a shorter run, or "
                         "do not hold at each hit.");
    }
    return assemble(sandbox_, layout_, draw_views(sandbox_, layout_));
}

double Animation::progress() const {
    if (!captions_.empty()) {
        return static_cast<double>(frames_) / static_cast<double>(captions_.size());
    }
    constexpr double rounding = 1e-9;
    const double played = sandbox_.playback().time() - start_;
    return played >= seconds_ - rounding || sandbox_.playback().unanswered() != nullptr ? 1
                                                                                        : played / seconds_;
}

} // namespace hitbox
