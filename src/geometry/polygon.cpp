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
        if (turn(before, hull[i], after) != 0 || glm::dot(hull[i] - before, after - hull[i]) <= 0) {
            corners.push_back(hull[i]);
        }
    }
    return corners;
}

} // namespace

int turn(Vec2 a, Vec2 b, Vec2 c) {
    const double sine = cross(direction_of(b - a, {}), direction_of(c - b, {}));
    if (std::abs(sine) <= tolerance::collinear) {
        return 0;
    }
    return sine > 0 ? 1 : -1;
}

bool in_triangle(const std::array<Vec2, 3>& triangle, Vec2 point) {
    const auto [a, b, c] = triangle;
    return turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= 0;
}

bool segments_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return overlaps({glm::min(a, b), glm::max(a, b)}, {glm::min(c, d), glm::max(c, d)}) &&
           turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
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
        hull.pop_back(); // The other walk starts from it.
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
        // Neighbours are left out. If one doubles back along the other, it also touches the edge beyond.
        for (std::size_t j = i + 2; j < (i == 0 ? count - 1 : count); ++j) {
            if (segments_meet(vertex(i), vertex(i + 1), vertex(j), vertex(j + 1))) {
                return std::pair{starts[i], starts[j]};
            }
        }
    }
    return std::nullopt;
}

// Sutherland and Hodgman: cut away what lies beyond each of the window's edges in turn.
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

} // namespace hitbox
