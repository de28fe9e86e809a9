#include "sandbox/figure.hpp"

#include "explain/caption.hpp"
#include "explain/mistakes/show.hpp"
#include "explain/response.hpp"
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
        const std::optional<Impact> impact = studied_impact(sandbox);
        return impact ? explain_impact(*impact) : Working{};
    }
    if (sandbox.study.tab == Tab::mistakes && sandbox.study.mistake && sandbox.moment.pair) {
        Working working = explain_mistake(sandbox.moment, *sandbox.study.mistake);
        working.front().heading = info_of(*sandbox.study.mistake).title;
        return working;
    }
    return {};
}

} // namespace

DrawList figure_of(const Sandbox& sandbox, Theme theme, std::optional<Vec2> size) {
    Sandbox posed = sandbox;
    posed.theme = theme;
    posed.handles_shown = false;
    DrawList caption = caption_of(words_for(posed), size.value_or(posed.canvas).x, theme);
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
