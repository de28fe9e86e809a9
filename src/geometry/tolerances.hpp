// Every tolerance in the geometry and collision code, with its unit and its reason.
#pragma once

namespace hitbox::tolerance {

/// Shapes within this many pixels are touching. Decimal coordinates such as 0.1 are not exact in binary, and
/// edges that meet on paper miss each other by about 1e-13.
inline constexpr double touch = 1e-9;

/// GJK and EPA stop when another step could gain less than this many pixels. Straight edges give an exact
/// answer; on curves the last digits come from narrow/refine.hpp.
inline constexpr double search = 1e-10;

/// On a curve, GJK and EPA stop within this fraction of the distance, since refining is faster from there.
inline constexpr double curved_search = 1e-3;

/// An edge lies flat against the other shape if the sine between its normal and the contact's is below this.
inline constexpr double flat = 1e-9;

/// A vertex lies on a straight edge if the sine of the bend there is below this.
inline constexpr double collinear = 1e-12;

/// The way out of a concave shape goes round a curve by tangents, at most this many pixels outside the curve.
inline constexpr double tangent = 4e-3;

/// Rounding blurs a shape's edges by this fraction of its size, which for a huge shape exceeds `touch`.
inline constexpr double rounding = 1e-14;

} // namespace hitbox::tolerance
