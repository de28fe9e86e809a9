// Drawings that a lesson adds to the scene, to show what its text says. Each is worked out from the run.
#pragma once

#include "draw/sketch.hpp"
#include "explain/mistakes/mistakes.hpp"
#include "explain/snapshot.hpp"
#include "physics/history.hpp"
#include "physics/impulse.hpp"

namespace hitbox {

enum class Diagram : std::uint8_t {
    none,
    wrong_shapes,  ///< Where the chosen mistake takes A and B to be.
    pushes,        ///< The four pushes that would take B's box out of A's.
    parting_angle, ///< The angle at which A and B left their last bounce.
    positions,     ///< Where A stood at the end of each of the last few steps.
    last_push,     ///< Where B was found inside A at their last bounce, and how B was pushed out.
    flips,         ///< What code that reverses A's velocity once for each body that A overlaps would do.
    paths,         ///< `parting_angle` without the line of the push.
};

/// The names in lesson files, in the order of `Diagram`.
inline constexpr auto diagram_names = std::to_array<std::string_view>(
    {"none", "wrong-shapes", "pushes", "parting-angle", "positions", "last-push", "flips", "paths"});

struct DiagramSource {
    const Snapshot& snapshot; ///< The snapshot must have a pair.
    const History& history;
    const Impact* bounce = nullptr; ///< The last bounce of A and B, if any, with A as its first body.
    std::optional<Mistake> mistake;
};

/// A's velocity, before and after each time that the mistake of `Diagram::flips` reverses it along y.
[[nodiscard]] std::vector<Vec2> flipped_velocities(const Snapshot& snapshot);

void draw_diagram(Sketch& sketch, Diagram diagram, const DiagramSource& source);

} // namespace hitbox
