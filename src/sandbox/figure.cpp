#include "sandbox/figure.hpp"

#include "explain/caption.hpp"
#include "explain/mistakes/show.hpp"
#include "explain/response.hpp"
#include "explain/why.hpp"
#include "sandbox/picture.hpp"
#include "sandbox/studied.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

Working words_for(const Sandbox& sandbox) {
    if (const std::optional<OpenStep> open = open_step(sandbox)) {
        const std::string count =
            open->last() > 0 ? fmt::format(", step {} of {}", open->index, open->last()) : "";
        return {{open->walk.title + count, open->step().formula, open->step().sentence}};
    }
    if (second_view(sandbox) == SecondView::impact) {
        const std::optional<StudiedHit> hit = studied_hit(sandbox);
        return hit ? explain_impact(hit->impact) : Working{};
    }
    if (sandbox.study.tab == Tab::mistakes && sandbox.study.mistake && sandbox.moment.pair) {
        Working working = explain_mistake(sandbox.moment, *sandbox.study.mistake);
        const MistakeInfo& info = info_of(*sandbox.study.mistake);
        working.insert(working.begin(), {info.title,
                                         {{"Wrong", inked(Ink::bad, info.wrong_code)},
                                          {"Right", inked(Ink::good, info.right_code)}}});
        return working;
    }
    return sandbox.moment.pair ? why(*sandbox.moment.pair) : Working{};
}

} // namespace

DrawList figure_of(const Sandbox& sandbox, const FigureOptions& options) {
    const auto [theme, size, captioned] = options;
    Sandbox posed = sandbox;
    posed.theme = theme;
    posed.handles_shown = false;
    DrawList caption =
        caption_of(captioned ? words_for(posed) : Working{}, size.value_or(posed.canvas).x, theme);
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
