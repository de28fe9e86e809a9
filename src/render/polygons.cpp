// A convex polygon is a fan of triangles about its middle, one for each edge. Each reaches past its edge
// to take in the pixels that the edge crosses, and shaders/common.glsl fades those.
#include "render/shapes.hpp"

#include "geometry/polygon.hpp"

#include <array>
#include <numeric>

namespace hitbox {
namespace {

struct Edge {
    Vec2 from{};
    Vec2 inward{};
};

double depth(const Edge& edge, Vec2 point) { return glm::dot(point - edge.from, edge.inward); }

/// Where two edges meet once both have moved out by the fringe. A needle's tip is cut short.
Vec2 outer_corner(const Edge& before, const Edge& after) {
    const double closeness = std::max(1 + glm::dot(before.inward, after.inward), 0.02);
    return after.from - (before.inward + after.inward) * (fringe / closeness);
}

/// The part in view, wound positively, with no edge too short to have a direction.
std::vector<Vec2> visible_part(std::span<const Vec2> outline, const Bounds& view) {
    // The edges that the cut makes are faded like any other, so keep them out of sight.
    const Bounds area = grown(view, 2);
    std::vector<Vec2> points = distinct_points(outline, true);
    const Bounds reach = bounds_of(points);
    if (!overlaps(reach, area)) {
        return {};
    }
    if (merged(reach, area) != area) {
        points = distinct_points(clip_polygon(points, corners_of(area)), true);
    }
    if (points.size() >= 3 && signed_area(points) < 0) {
        std::ranges::reverse(points);
    }
    return points;
}

} // namespace

std::vector<Vec2> distinct_points(std::span<const Vec2> points, bool closed) {
    std::vector<Vec2> kept;
    kept.reserve(points.size());
    for (const Vec2 point : points) {
        if (!is_finite(point)) {
            return {};
        }
        if (kept.empty() || glm::distance(point, kept.back()) >= shortest_edge) {
            kept.push_back(point);
        }
    }
    while (closed && kept.size() > 1 && glm::distance(kept.front(), kept.back()) < shortest_edge) {
        kept.pop_back();
    }
    return kept;
}

void add_polygon(Batch& batch, const Bounds& view, std::span<const Vec2> outline, const Paint& paint) {
    const std::vector<Vec2> points = visible_part(outline, view);
    const std::size_t count = points.size();
    if (count < 3) {
        return;
    }
    const Vec2 middle = std::accumulate(points.begin(), points.end(), Vec2{}) / static_cast<double>(count);
    const auto edge = [&](std::size_t i) {
        const Vec2 from = points[i % count];
        return Edge{from, perpendicular(direction_of(points[(i + 1) % count] - from))};
    };
    double width = infinity;
    for (std::size_t i = 0; i < count; ++i) {
        width = std::min(width, 2 * depth(edge(i), middle));
    }
    if (width <= 0) {
        return;
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Edge before = edge(i + count - 1);
        const Edge own = edge(i);
        const Edge after = edge(i + 1);
        const auto vertex = [&](Vec2 point) {
            const Vec2 in_texture = unrotate(paint.texture_rotation, point - paint.texture_center);
            return Vertex{.position = point,
                          .color = paint.color,
                          .pattern = paint.pattern,
                          .width = static_cast<float>(width),
                          .depths = {depth(before, point), depth(own, point), depth(after, point)},
                          .uv = in_texture / paint.texture_size + 0.5};
        };
        batch.add(
            std::array{vertex(middle), vertex(outer_corner(before, own)), vertex(outer_corner(own, after))},
            paint.texture);
    }
}

} // namespace hitbox
