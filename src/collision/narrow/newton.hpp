// The separation of an ellipse from another core by Newton's method, for a stepper that asks thousands of
// times. This is the twin of GJK, EPA and refine.hpp, for shapes that are apart or overlap by a little.
//
// Let g be the gap between the shadows along a normal n, and d the vector from a's support point to b's. As n
// turns, g changes at the rate g' = n × d, and that rate changes at the rate g'' = −(g + ρ_a + ρ_b), where ρ
// is an outline's radius of curvature. The answer is the largest gap, where g' = 0. So:
//
//   1. If the other core has edges, take the one with the largest gap. If the ellipse's nearest point is over
//      that edge, that is the answer.
//   2. Otherwise turn n by −g' / g'', again and again. Each turn doubles the number of right digits.
#pragma once

#include "collision/narrow/separation.hpp"

namespace hitbox {

/// At least one of the cores must be an ellipse. There is no answer if the turns do not settle, or if the
/// overlap is so deep that there may be a shorter way out.
[[nodiscard]] std::optional<Separation> separation_by_newton(const Core& a, const Core& b);

} // namespace hitbox
