#include "collision/narrow/sat.hpp"

#include "geometry/tolerances.hpp"

#include <cassert>
#include <utility>

namespace hitbox {
namespace {

/// Opposite edges of a box or a segment share an axis, so the second of them needs no test.
bool repeats_opposite_edge(const Core& core, std::size_t edge) {
    const std::size_t half = core.normals.size() / 2;
    return edge >= half && core.normals[edge] == -core.normals[edge - half];
}

std::pair<Vec2, Vec2> nearest_corners(const Core& a, const Core& b) {
    std::pair nearest{corner(a, 0), corner(b, 0)};
    for (const Vec2 of_a : a.corners) {
        for (const Vec2 of_b : b.corners) {
            if (length_squared(b.at + of_b - (a.at + of_a)) <
                length_squared(nearest.second - nearest.first)) {
                nearest = {a.at + of_a, b.at + of_b};
            }
        }
    }
    return nearest;
}

} // namespace

AxisTest test_axis(const Core& a, const Core& b, Vec2 axis) {
    const Interval on_a = shadow(a, axis);
    const Interval on_b = shadow(b, axis);
    if (on_b.min - on_a.max >= on_a.min - on_b.max) {
        return {axis, on_a, on_b, on_b.min - on_a.max};
    }
    return {-axis, {-on_a.max, -on_a.min}, {-on_b.max, -on_b.min}, on_a.min - on_b.max};
}

Separation sat(const Core& a, const Core& b, Trace<SatStep> trace) {
    assert(sat_applies(a, b));
    Separation best{.distance = -infinity};
    const auto separates = [&](Vec2 axis, SatStep::Source source, Vec2 from, Vec2 to) {
        const AxisTest test = test_axis(a, b, axis);
        // A tie goes to the earlier axis, so that rounding cannot make the normal flicker.
        const bool better = test.gap > best.distance + tolerance::search;
        if (better) {
            best = {test.axis, test.gap};
        }
        trace.add([&] { return SatStep{source, from, to, test, better}; });
        return best.distance > tolerance::touch;
    };
    const auto an_edge_separates = [&](const Core& core, SatStep::Source source) {
        for (std::size_t edge = 0; edge < core.normals.size(); ++edge) {
            if (!repeats_opposite_edge(core, edge) &&
                separates(core.normals[edge], source, corner(core, edge), corner(core, edge + 1))) {
                return true;
            }
        }
        return false;
    };

    if (an_edge_separates(a, SatStep::Source::edge_of_a) ||
        an_edge_separates(b, SatStep::Source::edge_of_b)) {
        return best;
    }
    if (a.radius + b.radius > 0 || (a.corners.size() < 3 && b.corners.size() < 3)) {
        const auto [from, to] = nearest_corners(a, b);
        separates(direction_of(to - from), SatStep::Source::nearest_corners, from, to);
    }
    return best;
}

} // namespace hitbox
