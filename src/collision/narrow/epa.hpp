// EPA, the expanding polytope algorithm, finds the origin's shortest way out of the Minkowski difference. EPA
// starts from GJK's last simplex, which holds the origin.
//
//   1. Find the polygon's edge that is nearest the origin.
//   2. Take the difference's support point along that edge's normal.
//   3. If it lies no farther out than the edge, stop: the edge is part of the difference's own boundary.
//   4. Otherwise put it into the polygon, and repeat.
#pragma once

#include "collision/narrow/gjk.hpp"

#include <vector>

namespace hitbox {

struct EpaStep {
    std::vector<Vec2> polygon; ///< The polygon before `found` is put in.
    std::size_t edge = 0;      ///< The nearest edge starts at this vertex.
    double edge_distance = 0;
    SupportPoint found;
    bool done = false;
};

/// The result is exact for polygons, and close for curves.
[[nodiscard]] Separation epa(const Core& a, const Core& b, const Simplex& start, Trace<EpaStep> trace = {});

/// GJK, then EPA if the shapes intersect, then refine.hpp if either is curved. Exact for any two cores.
[[nodiscard]] Separation gjk_epa(const Core& a, const Core& b, Trace<GjkStep> gjk_trace = {},
                                 Trace<EpaStep> epa_trace = {});

} // namespace hitbox
