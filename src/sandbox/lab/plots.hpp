// Energy, momentum and distance against time.
#pragma once

#include "draw/chart.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

struct PlotInfo {
    const char* title;
    const char* UnitNames::* unit;
    const char* meaning;
};

inline constexpr const char* momentum_meaning = "Mass times velocity, for each body and in total. Only "
                                                "walls, static bodies and gravity change the total.";

/// In the order of `Plot`.
inline constexpr std::array<PlotInfo, std::tuple_size_v<PlotSet>> all_plots{{
    {"Energy", &UnitNames::energy,
     "Kinetic, gravitational and spring energy, their total, and what has been lost as heat and sound. "
     "Gravitational energy is zero at the floor. A burst's counts as a spring's until it goes off."},
    {"Momentum x", &UnitNames::momentum, momentum_meaning},
    {"Momentum y", &UnitNames::momentum, momentum_meaning},
    {"Distance", &UnitNames::length, "The gap between A and B. It is negative while they overlap."},
    {"Position x", &UnitNames::length, "Where each body's centre of mass is. The slope is its velocity."},
    {"Position y", &UnitNames::length, "Where each body's centre of mass is. The slope is its velocity."},
    {"Velocity x", &UnitNames::speed, "Each body's velocity. A hit is a sudden step."},
    {"Velocity y", &UnitNames::speed, "Each body's velocity. A hit is a sudden step."},
    {"Force on B", &UnitNames::force,
     "How hard A pushes B during a soft collision. The area under the curve is the impulse."},
}};

/// "Momentum x, in kg·m/s"
[[nodiscard]] Text plot_title(Plot plot, Units units);

/// The centre of mass of A and B in a sample, or a point at rest at the origin if they have none.
[[nodiscard]] RigidState observer_in(const Sample& sample, const Choice& choice);

/// The plots that are switched on, side by side. Each spans all of the run that has been recorded, which is
/// nothing unless the plots' drawer is open.
[[nodiscard]] DrawList plots_picture(const Sandbox& sandbox, Vec2 size,
                                     std::optional<ChartControls> controls = {});

} // namespace hitbox
