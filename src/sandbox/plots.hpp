// Energy, momentum and distance against time.
#pragma once

#include "draw/draw_list.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

struct PlotInfo {
    const char* id; ///< The plot's name on the command line.
    const char* title;
    const char* unit;
    const char* meaning;
};

/// In the order of `Plot`.
inline constexpr std::array<PlotInfo, 4> all_plots{{
    {"energy", "Energy", "kg·px²/s²",
     "Kinetic energy, potential energy and their total. Potential energy is zero at the floor."},
    {"momentum-x", "Momentum x", "kg·px/s",
     "Mass times velocity along x, for each body and in total. Only walls, static bodies and gravity change "
     "the total."},
    {"momentum-y", "Momentum y", "kg·px/s",
     "Mass times velocity along y, for each body and in total. Only walls, static bodies and gravity change "
     "the total."},
    {"distance", "Distance", "px", "The gap between A and B. It is negative while they overlap."},
}};

/// The plots that are switched on, side by side. Each spans all of the run that has been recorded, which is
/// nothing unless the plots' drawer is open.
[[nodiscard]] DrawList plots_picture(const Sandbox& sandbox, Vec2 size);

} // namespace hitbox
