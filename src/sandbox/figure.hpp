// The canvas as a figure for print: no handles, and the open tab's words under it.
#pragma once

#include "draw/draw_list.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

struct FigureOptions {
    Theme theme = Theme::light;
    /// With a size, the canvas shrinks to leave room for the caption. Without, it is as in the window, and
    /// the caption adds to its height.
    std::optional<Vec2> size;
    bool captioned = true;
    bool question = false; ///< With all that gives the answer away left out, and what is given under it.
};

/// What the open tab has to say.
[[nodiscard]] Explanation words_for(const Sandbox& sandbox);

[[nodiscard]] DrawList figure_of(const Sandbox& sandbox, const FigureOptions& options = {});

} // namespace hitbox
