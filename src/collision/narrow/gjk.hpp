// GJK, after Gilbert, Johnson and Keerthi, finds the point of the Minkowski difference nearest the origin.
// It keeps a simplex: one, two or three points of the difference.
//
//   1. Take the difference's support point in the direction of the origin.
//   2. If that is no nearer than the simplex already is, stop: the shapes are apart.
//   3. Add it to the simplex. If the simplex now holds the origin, stop: they intersect.
//   4. Keep only the part of the simplex that is nearest the origin, and repeat.
#pragma once

#include "collision/narrow/minkowski.hpp"
#include "collision/narrow/separation.hpp"
#include "collision/trace.hpp"

#include <array>
#include <cstdint>

namespace hitbox {

struct Simplex {
    std::array<SupportPoint, 3> points{};
    std::size_t count = 0;
    Vec2 nearest{};           ///< The simplex's nearest point to the origin.
    Vec2 toward_origin{1, 0}; ///< The unit vector from `nearest` toward the origin.
};

struct GjkStep {
    enum class Kind : std::uint8_t {
        support,  ///< `found` is new; `simplex` does not have it yet.
        nearest,  ///< `simplex` has been cut down to its nearest part.
        enclosed, ///< `simplex` holds the origin.
        stalled,  ///< `found` is no nearer than `simplex`.
    };
    Kind kind{};
    SupportPoint found;
    Simplex simplex;
};

struct GjkResult {
    bool intersects = false;
    Simplex simplex;
    Separation separation; ///< Set only when apart. It is exact for polygons, and close for curves.
};

[[nodiscard]] GjkResult gjk(const Core& a, const Core& b, Trace<GjkStep> trace = {});

} // namespace hitbox
