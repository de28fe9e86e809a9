// Shape casts and ray casts: when does a shape that moves in a straight line first touch another?
//
// Two convex shapes that are apart have a line between them, square to their normal. The mover cannot touch
// the target before it has crossed the gap to that line, so it is safe to advance it that far:
//
//   1. Measure the gap and the normal. If the gap is gone, that is the time of impact.
//   2. See how fast the move closes the gap. If it does not, the two never meet.
//   3. Advance by gap / closing speed, and repeat.
//
// This is conservative advancement. It is also Newton's method, so a few rounds give every digit.
#pragma once

#include "collision/contact.hpp"

#include <optional>

namespace hitbox {

struct CastHit {
    double fraction = 0; ///< The share of the travel, from 0 to 1. Zero if the shapes start in contact.
    Vec2 normal{};       ///< Points from the mover toward the target.
    Vec2 point{};
    std::size_t moving_core = 0;
    std::size_t target_core = 0;
    /// Of two hits, the one with the lesser `order` comes first. From `cast_move`, this tells apart two hits
    /// at one fraction, such as those on a floor tile and on the hidden side of the next.
    double order = 0;
};

struct CastStep {
    double fraction = 0; ///< How far the mover had come when this was measured.
    Separation separation;
    double closing = 0; ///< How much of the gap the whole travel would close, in pixels.
};

/// Casts one convex core at another. The hit's point is in the cores' coordinates.
[[nodiscard]] std::optional<CastHit> cast_core(Core moving, Vec2 travel, const Core& target,
                                               Trace<CastStep> trace = {});

/// The first touch of `moving`, which does not turn, as it goes by `travel`.
[[nodiscard]] std::optional<CastHit> cast_shape(const Collider& moving, Vec2 travel, const Collider& target);

/// Pixels. To `cast_move`, an overlap no deeper than this is only a touch.
inline constexpr double graze_depth = 1e-6;

/// The first thing that would stop `moving`: like `cast_shape`, but it ignores whatever the shape only
/// touches, slides along or leaves. So a shape that stands on a floor can walk and jump. The hit is where the
/// shapes touch, with no gap.
[[nodiscard]] std::optional<CastHit> cast_move(const Collider& moving, Vec2 travel, const Collider& target);

/// The same for two cores.
[[nodiscard]] std::optional<CastHit> cast_core_move(Core moving, Vec2 travel, const Core& target);

/// A ray is a point that moves.
[[nodiscard]] std::optional<CastHit> cast_ray(Vec2 from, Vec2 travel, const Collider& target);

} // namespace hitbox
