#include "geometry/outline.hpp"

#include "geometry/polygon.hpp"

#include <cmath>

namespace hitbox {
namespace {

/// A chord across the angle t strays r t² / 8 from its circle.
int pieces_for(double radius, double sweep_degrees, double error) {
    const double step = std::clamp(degrees(std::sqrt(8 * error / radius)), 0.25, 30.0);
    return std::max(1, static_cast<int>(std::ceil(sweep_degrees / step)));
}

} // namespace

std::vector<Vec2> outline(const Core& core, double error) {
    std::vector<Vec2> points;
    if (core.oval || (core.normals.empty() && core.radius > 0)) {
        const Oval oval = core.oval.value_or(Oval{Vec2{core.radius}});
        const int pieces = 4 * pieces_for(std::max(oval.radii.x, oval.radii.y), 90, error);
        for (int i = 0; i < pieces; ++i) {
            const Vec2 on_circle = rotate(rotation(360.0 * i / pieces), {1, 0});
            points.push_back(corner(core, 0) + rotate(oval.rotation, oval.radii * on_circle));
        }
        return points;
    }
    const std::size_t count = core.corners.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (core.radius == 0) {
            points.push_back(corner(core, i));
            continue;
        }
        // Round each corner, from the normal of the edge that arrives to that of the edge that leaves.
        const Vec2 from = core.normals[(i + count - 1) % count];
        const double sweep =
            std::abs(angle_of({glm::dot(from, core.normals[i]), cross(from, core.normals[i])}));
        const int pieces = pieces_for(core.radius, sweep, error);
        for (int piece = 0; piece <= pieces; ++piece) {
            points.push_back(corner(core, i) + core.radius * rotate(rotation(sweep * piece / pieces), from));
        }
    }
    return points;
}

// Douglas and Peucker: keep the vertex farthest from the chord, and do the same on both sides of it.
std::vector<Vec2> simplified(std::span<const Vec2> loop, double error) {
    if (loop.size() <= 4 || error <= 0) {
        return {loop.begin(), loop.end()};
    }
    std::vector<Vec2> kept;
    std::vector<std::size_t> ends{loop.size(), loop.size() / 2};
    for (std::size_t from = 0; !ends.empty();) {
        const std::size_t to = ends.back();
        double most = error * error;
        for (std::size_t i = from + 1; i < to; ++i) {
            const double off =
                length_squared(loop[i] - nearest_on_segment(loop[from], loop[to % loop.size()], loop[i]));
            if (off >= most) {
                most = off;
                if (ends.back() == to) {
                    ends.push_back(i);
                }
                ends.back() = i;
            }
        }
        if (ends.back() == to) {
            kept.push_back(loop[std::exchange(from, to)]);
            ends.pop_back();
        }
    }
    return kept;
}

// The difference's edges are those of a and those of b turned round, in order of direction.
std::vector<Vec2> minkowski_difference(std::span<const Vec2> a, std::span<const Vec2> b) {
    std::vector<Vec2> turned_round(b.begin(), b.end());
    for (Vec2& point : turned_round) {
        point = -point;
    }
    // Both hulls start from their leftmost vertex.
    const std::vector<Vec2> p = convex_hull(a);
    const std::vector<Vec2> q = convex_hull(turned_round);
    const auto heading = [](const std::vector<Vec2>& hull, std::size_t i) {
        if (i == hull.size()) {
            return infinity;
        }
        const Vec2 edge = hull[(i + 1) % hull.size()] - hull[i];
        const double angle = angle_of(edge);
        return angle <= -90 ? angle + 360 : angle;
    };
    std::vector<Vec2> corners;
    for (std::size_t i = 0, j = 0; i < p.size() || j < q.size();) {
        corners.push_back(p[i % p.size()] + q[j % q.size()]);
        ++(heading(p, i) <= heading(q, j) ? i : j);
    }
    return convex_hull(corners);
}

} // namespace hitbox
