#include "geometry/polygon.hpp"

#include "geometry/bounds.hpp"
#include "geometry/tolerances.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox {
namespace {

/// The indices of the vertices that start an edge with a length. A vertex that only rounding tells from the
/// next is a repeat of it, as when an outline that was worked out with sines ends where it began.
std::vector<std::size_t> edge_starts(std::span<const Vec2> outline) {
    const double same = tolerance::collinear * glm::length(size(bounds_of(outline)));
    std::vector<std::size_t> starts;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        if (glm::distance(outline[i], outline[(i + 1) % outline.size()]) > same) {
            starts.push_back(i);
        }
    }
    return starts;
}

std::vector<Vec2> without_straight_vertices(std::span<const Vec2> hull) {
    std::vector<Vec2> corners;
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const Vec2 before = corners.empty() ? hull.back() : corners.back();
        const Vec2 after = i + 1 < hull.size() || corners.empty() ? hull[(i + 1) % hull.size()] : corners[0];
        if (orientation(before, hull[i], after) != 0 || glm::dot(hull[i] - before, after - hull[i]) <= 0) {
            corners.push_back(hull[i]);
        }
    }
    return corners;
}

/// A chord across the angle t strays r t² / 8 from its circle.
int pieces_for(double radius, double arc_degrees, double error) {
    const double step = std::clamp(degrees(std::sqrt(8 * error / radius)), 0.25, 30.0);
    return std::max(1, static_cast<int>(std::ceil(arc_degrees / step)));
}

} // namespace

int orientation(Vec2 a, Vec2 b, Vec2 c) {
    const double sine = cross(direction_of(b - a, {}), direction_of(c - b, {}));
    if (std::abs(sine) <= tolerance::collinear) {
        return 0;
    }
    return sine > 0 ? 1 : -1;
}

bool in_triangle(const std::array<Vec2, 3>& triangle, Vec2 point) {
    const auto [a, b, c] = triangle;
    return orientation(a, b, point) >= 0 && orientation(b, c, point) >= 0 && orientation(c, a, point) >= 0;
}

bool segments_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return overlaps({glm::min(a, b), glm::max(a, b)}, {glm::min(c, d), glm::max(c, d)}) &&
           orientation(a, b, c) * orientation(a, b, d) <= 0 &&
           orientation(c, d, a) * orientation(c, d, b) <= 0;
}

double signed_area(std::span<const Vec2> outline) {
    double twice = 0;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        twice += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    }
    return twice / 2;
}

// Andrew's monotone chain: walk left to right and back again, dropping every vertex that makes a dent.
std::vector<Vec2> convex_hull(std::span<const Vec2> points) {
    std::vector<Vec2> sorted(points.begin(), points.end());
    std::ranges::sort(sorted, [](Vec2 a, Vec2 b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
    sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
    if (sorted.size() < 3) {
        return sorted;
    }
    std::vector<Vec2> hull;
    for (int walk = 0; walk < 2; ++walk) {
        const std::size_t start = hull.size();
        for (const Vec2 point : sorted) {
            while (hull.size() >= start + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back(); // The other walk starts from this vertex.
        std::ranges::reverse(sorted);
    }
    return without_straight_vertices(hull);
}

bool is_convex(std::span<const Vec2> outline) {
    // Any dent makes the way round longer than the way round the hull.
    const auto perimeter = [](std::span<const Vec2> path) {
        double sum = 0;
        for (std::size_t i = 0; i < path.size(); ++i) {
            sum += glm::distance(path[i], path[(i + 1) % path.size()]);
        }
        return sum;
    };
    const std::vector<Vec2> hull = convex_hull(outline);
    const double slack = tolerance::touch * perimeter(hull);
    return hull.size() < 3 || (perimeter(outline) - perimeter(hull) <= slack &&
                               signed_area(hull) - std::abs(signed_area(outline)) <= slack);
}

std::vector<Vec2> corners_only(std::span<const Vec2> outline) {
    std::vector<Vec2> distinct;
    for (const std::size_t i : edge_starts(outline)) {
        distinct.push_back(outline[i]);
    }
    if (signed_area(distinct) < 0) {
        std::ranges::reverse(distinct);
    }
    return without_straight_vertices(distinct);
}

std::optional<std::pair<std::size_t, std::size_t>> find_crossing(std::span<const Vec2> outline) {
    const std::vector<std::size_t> starts = edge_starts(outline);
    const std::size_t count = starts.size();
    const auto vertex = [&](std::size_t i) { return outline[starts[i < count ? i : 0]]; };
    for (std::size_t i = 0; i < count; ++i) {
        // Neighbouring edges are not tested. An edge that doubles back also touches the edge beyond.
        for (std::size_t j = i + 2; j < (i == 0 ? count - 1 : count); ++j) {
            if (segments_meet(vertex(i), vertex(i + 1), vertex(j), vertex(j + 1))) {
                return std::pair{starts[i], starts[j]};
            }
        }
    }
    return std::nullopt;
}

// Sutherland–Hodgman clipping: cut away what lies beyond each of the window's edges, one after another.
std::vector<Vec2> clip_polygon(std::span<const Vec2> outline, std::span<const Vec2> window) {
    std::vector<Vec2> kept(outline.begin(), outline.end());
    for (std::size_t edge = 0; edge < window.size(); ++edge) {
        const Vec2 along = window[(edge + 1) % window.size()] - window[edge];
        const std::vector<Vec2> before = std::exchange(kept, {});
        for (std::size_t i = 0; i < before.size(); ++i) {
            const Vec2 from = before[i];
            const Vec2 to = before[(i + 1) % before.size()];
            const double from_depth = cross(along, from - window[edge]);
            const double to_depth = cross(along, to - window[edge]);
            if (from_depth >= 0) {
                kept.push_back(from);
            }
            if (from_depth * to_depth < 0) {
                kept.push_back(from + (to - from) * (from_depth / (from_depth - to_depth)));
            }
        }
    }
    return kept;
}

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
        const double arc =
            std::abs(angle_of({glm::dot(from, core.normals[i]), cross(from, core.normals[i])}));
        const int pieces = pieces_for(core.radius, arc, error);
        for (int piece = 0; piece <= pieces; ++piece) {
            points.push_back(corner(core, i) + core.radius * rotate(rotation(arc * piece / pieces), from));
        }
    }
    return points;
}

std::vector<Vec2> outline_around(Core core, double error) {
    // The outline of a larger curve cuts in no farther than the curve has grown. Where a long ellipse slants,
    // it grows by less than its radii do, so these grow twice as much.
    if (core.oval) {
        core.oval->radii += error;
    } else if (core.radius > 0) {
        core.radius += error / 2;
    }
    return outline(core, error / 2);
}

// Douglas–Peucker simplification: keep the vertex farthest from the chord, and repeat on each side.
std::vector<Vec2> simplified(std::span<const Vec2> loop, double error) {
    if (loop.size() <= 4 || error <= 0) {
        return {loop.begin(), loop.end()};
    }
    std::vector<Vec2> kept;
    std::vector<std::size_t> ends{loop.size(), loop.size() / 2};
    for (std::size_t from = 0; !ends.empty();) {
        const std::size_t to = ends.back();
        std::size_t farthest = to;
        double most = error * error;
        for (std::size_t i = from + 1; i < to; ++i) {
            const double off =
                length_squared(loop[i] - nearest_on_segment(loop[from], loop[to % loop.size()], loop[i]));
            if (off >= most) {
                most = off;
                farthest = i;
            }
        }
        if (farthest != to) {
            ends.push_back(farthest);
        } else {
            kept.push_back(loop[std::exchange(from, to)]);
            ends.pop_back();
        }
    }
    return kept;
}

// The difference's edges are the edges of a and the reversed edges of b, merged in order of direction.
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
