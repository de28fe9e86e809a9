// Every tolerance in the geometry and collision code, with its unit and its reason.
#pragma once

namespace hitbox::tolerance {

/// Pixels. Shapes this close are touching. Decimal coordinates such as 0.1 are not exact in binary, and
/// edges that meet on paper miss each other by about 1e-13.
inline constexpr double touch = 1e-9;

/// Pixels. GJK and EPA stop when another step could gain less than this. Straight edges reach it
/// exactly; on curves the last digits come from narrow/refine.hpp.
inline constexpr double search = 1e-10;

/// A fraction of the distance. On a curve, GJK and EPA only close in; this near, refining is faster.
inline constexpr double curved_search = 1e-3;

/// A sine. An edge whose normal is this near the contact normal lies flat against the other shape.
inline constexpr double flat = 1e-9;

/// A sine. A vertex where the outline turns by less than this lies on a straight edge.
inline constexpr double collinear = 1e-12;

/// Pixels. The way out of a concave shape goes round a curve by straight tangents, this far outside it at
/// most.
inline constexpr double tangent = 4e-3;

/// A fraction of the shapes' size. Rounding blurs the edges of very large shapes by more than `touch`.
inline constexpr double rounding = 1e-14;

} // namespace hitbox::tolerance
