#include "collision/narrow/newton.hpp"

#include "geometry/tolerances.hpp"

#include <cmath>

namespace hitbox {
namespace {

constexpr int most_turns = 12;
constexpr double longest_turn = 0.5; // Radians. Far from the answer, Newton's method overshoots.
constexpr double last_turn = 1e-9;   // Radians. The turn after one this small would be lost in rounding.

std::optional<Separation> turn_to_largest_gap(const Core& a, const Core& b, Vec2 normal) {
    for (int turns = 0; turns < most_turns; ++turns) {
        const Vec2 between = support(b, -normal) - support(a, normal);
        const double gap = glm::dot(between, normal);
        const double bend = gap + curvature_radius(a, normal) + curvature_radius(b, -normal);
        if (bend <= 0) {
            break;
        }
        const double slope = cross(normal, between);
        const double turn = std::clamp(slope / bend, -longest_turn, longest_turn);
        normal = direction_of(normal + turn * perpendicular(normal));
        // Along the side of a very flat ellipse, even a turn that is far from the last is tiny.
        if (std::abs(turn) <= last_turn && std::abs(slope) <= tolerance::touch) {
            return Separation{normal, gap};
        }
    }
    return std::nullopt;
}

std::optional<Separation> from_edges(const Core& polygon, const Core& ellipse) {
    Separation best{.distance = -infinity};
    Interval overhangs; // How far the ellipse's nearest point lies past the start and the end of that edge.
    for (std::size_t edge = 0; edge < polygon.normals.size(); ++edge) {
        const Vec2 normal = polygon.normals[edge];
        const Vec2 nearest = support(ellipse, -normal);
        const Vec2 from_start = nearest - corner(polygon, edge);
        if (const double gap = glm::dot(from_start, normal) - polygon.radius; gap > best.distance) {
            best = {normal, gap};
            overhangs = {cross(normal, nearest - corner(polygon, edge + 1)), cross(normal, from_start)};
        }
    }
    if (overhangs.min <= 0 && overhangs.max >= 0) {
        return best;
    }
    return turn_to_largest_gap(polygon, ellipse, best.normal);
}

} // namespace

std::optional<Separation> separation_by_newton(const Core& a, const Core& b) {
    if (!b.normals.empty()) {
        const std::optional<Separation> found = separation_by_newton(b, a);
        return found ? std::optional(swapped(*found)) : std::nullopt;
    }
    const std::optional<Separation> found =
        a.normals.empty() ? turn_to_largest_gap(a, b, direction_of(corner(b, 0) - corner(a, 0)))
                          : from_edges(a, b);
    // Each core is a smaller one, grown by its roundness. While those two are apart, g has no higher peak.
    return found && found->distance > -(roundness(a) + roundness(b)) ? found : std::nullopt;
}

} // namespace hitbox
