// A case is fair if every right program gives the same answer to it, whatever its rounding.
#pragma once

#include "check/test_case.hpp"

namespace hitbox::check {

/// No pair is nearer to touching than this many pixels, unless it touches exactly.
inline constexpr double clearance = 0.1;

/// A grazing sweep hits or misses by about this many pixels at most.
inline constexpr double graze_reach = 4;

/// A move or a segment that is made this many times longer counts as having no end.
inline constexpr double endless = 1e4;

[[nodiscard]] bool are_parallel(const Segment& first, const Segment& second);

/// Whether the point is on the endless line through the edge.
[[nodiscard]] bool is_on_line(const Segment& edge, Vec2 point);

/// Whether the shape has no size of zero, no repeated point and, if a polygon, no dent or straight corner.
[[nodiscard]] bool is_well_formed(const TestShape& shape);

/// Whether rounding cannot swap hit and miss, nor change the normal of a bounce.
[[nodiscard]] bool is_clear_cut(const TestCase& test);

/// Whether the case is clear cut, is arranged as its kind says, and can be sent under its conventions.
[[nodiscard]] bool is_fair(const TestCase& test);

} // namespace hitbox::check
