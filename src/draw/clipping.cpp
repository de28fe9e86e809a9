#include "draw/clipping.hpp"

#include "geometry/polygon.hpp"

#include <algorithm>

namespace hitbox {

// Cohen–Sutherland line clipping, one axis at a time: reject a segment that lies wholly beyond one side,
// and otherwise slide each end that is outside along the segment until it reaches the side.
std::optional<Segment> clip_to_bounds(const Bounds& area, Segment segment) {
    for (const int axis : {0, 1}) {
        if (std::max(segment.from[axis], segment.to[axis]) < area.min[axis] ||
            std::min(segment.from[axis], segment.to[axis]) > area.max[axis]) {
            return std::nullopt;
        }
        const Vec2 along = segment.to - segment.from;
        for (Vec2* end : {&segment.from, &segment.to}) {
            const double limit = std::clamp((*end)[axis], area.min[axis], area.max[axis]);
            if (limit != (*end)[axis]) {
                *end += along / along[axis] * (limit - (*end)[axis]);
                (*end)[axis] = limit;
            }
        }
    }
    // Rounding can leave an end outside when the coordinates were enormous.
    const Bounds roughly = grown(area, 1);
    return contains(roughly, segment.from) && contains(roughly, segment.to) ? std::optional(segment)
                                                                            : std::nullopt;
}

// The polygon follows the part of the rim that crosses the view, and closes inside the disc, out of sight.
std::vector<Vec2> disc_as_polygon(const Bounds& view, Vec2 disc_center, double radius) {
    constexpr int steps = 64;
    const double reach = glm::length(size(view)) / 2 + 2;
    if (glm::distance(center(view), disc_center) + 2 * reach < radius) {
        return corners_of(grown(view, 1));
    }
    const Vec2 outward = direction_of(center(view) - disc_center);
    const double rim = std::clamp(radius - glm::distance(center(view), disc_center), -2 * reach, 2 * reach);
    const auto at = [&](double out, double aside) {
        return center(view) + outward * out + perpendicular(outward) * aside;
    };
    std::vector<Vec2> outline{at(-3 * reach, reach), at(-3 * reach, -reach)};
    for (int i = -steps; i <= steps; ++i) {
        const double aside = reach * i / steps;
        // This is radius − √(radius² − aside²), in a form that does not subtract two large numbers.
        const double sag = aside * aside / (radius + std::sqrt((radius - aside) * (radius + aside)));
        outline.push_back(at(rim - sag, aside));
    }
    return outline;
}

DashPattern dash_pattern(double dash, double width) {
    constexpr double shortest_line = 0.04; // Some viewers skip a dash of no length.
    const double length = std::max({dash, width, 1.0});
    return {length, std::min(width, length - shortest_line) / 2};
}

} // namespace hitbox
