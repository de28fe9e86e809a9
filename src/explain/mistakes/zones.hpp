// Where B's centre can be put so that the wrong version and the right one disagree.
//
// B hits A when its centre lies in A grown by B's mirror image: the Minkowski difference, moved to where
// the centre is. The wrong code has such an area too, and the two disagree on what only one of them covers.
#pragma once

#include "draw/sketch.hpp"
#include "explain/mistakes/mistakes.hpp"
#include "explain/shapes/region.hpp"

#include <optional>

namespace hitbox {

struct Zone {
    Verdict verdict;
    Region region; ///< For `strict_comparison`, only the region's border counts.
};

/// Curves stray by at most twice `error`. Gives nothing if the shapes have so many corners or probes that
/// the zones could not be drawn within a frame. The mistake must apply.
[[nodiscard]] std::optional<std::vector<Zone>> zones_of(Mistake mistake, const Body& a, const Body& b,
                                                        double error);

/// "false hit", "missed hit"... in the colour of that verdict's zone.
[[nodiscard]] Span name_of(Verdict verdict);

/// Shades and labels the zones, or says that there are too many corners to do so.
void draw_zones(Sketch& sketch, Mistake mistake, const Body& a, const Body& b);

} // namespace hitbox
