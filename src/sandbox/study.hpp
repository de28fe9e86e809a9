// What is being explained about the chosen pair, and what that puts on the canvas.
#pragma once

#include "explain/mistakes/mistakes.hpp"
#include "explain/steps/walkthrough.hpp"

namespace hitbox {

enum class Tab : std::uint8_t { why, steps, response, mistakes };

/// What is open under the canvas.
enum class Drawer : std::uint8_t { none, plots, crowd };

enum class Plot : std::uint8_t { energy, momentum_x, momentum_y, distance };

/// Stands for whichever step is last, so that the answer stays in view while a body is dragged.
inline constexpr std::size_t last_step = std::numeric_limits<std::size_t>::max();

struct Study {
    Tab tab = Tab::why;
    Algorithm algorithm = Algorithm::sat;
    std::size_t step = 0;
    std::optional<double> autoplay; ///< Seconds until the next step, while the steps play by themselves.
    double axis_angle = 30;
    bool difference = false; ///< The Minkowski difference, where the algorithm does not call for it.
    bool fits = false;       ///< Every shape fitted to the selected sprite, side by side.
    bool preview = false;    ///< The next hit, even if there has been one.
    std::optional<Mistake> mistake;
    Drawer drawer = Drawer::none;
    std::array<bool, 4> plots{true, true, false, false}; ///< By `Plot`.
};

[[nodiscard]] inline bool needs_difference(const Study& study) {
    return study.tab == Tab::steps && study.algorithm == Algorithm::gjk;
}

} // namespace hitbox
