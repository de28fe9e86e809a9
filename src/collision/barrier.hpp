// The moves of b that leave one of its cores in one of a's: the inside of their Minkowski difference.
#pragma once

#include "geometry/core.hpp"

#include <vector>

namespace hitbox {

/// A convex polygon. Its straight sides are exact, and its curves are wrapped in tangents, so whatever is
/// outside it is truly clear.
class Barrier {
public:
    struct Side {
        Vec2 normal{};
        Vec2 start{}; ///< It ends where the next one starts.
    };

    /// `a` is a polygon with an area.
    Barrier(const Core& a, const Core& b);

    [[nodiscard]] const std::vector<Side>& sides() const { return sides_; }

    /// Whether the point is more than `slack` inside.
    [[nodiscard]] bool covers(Vec2 point, double slack) const;

    /// Where the way from a point inside to one that is not leaves the barrier.
    [[nodiscard]] Vec2 exit(Vec2 inside, Vec2 outside) const;

private:
    void add_corner(const Core& a, const Core& b, Vec2 from, Vec2 to, int halvings_left);

    std::vector<Side> sides_;
    Bounds bounds_;
};

} // namespace hitbox
