#include "collision/narrow/epa.hpp"

#include "collision/narrow/refine.hpp"
#include "geometry/polygon.hpp"

namespace hitbox {
namespace {

struct NearestEdge {
    std::size_t index = 0;
    Vec2 normal{};
    double distance = infinity;
};

NearestEdge nearest_edge(std::span<const Vec2> polygon) {
    NearestEdge nearest;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 normal = -perpendicular(direction_of(polygon[(i + 1) % polygon.size()] - polygon[i]));
        const double distance = glm::dot(polygon[i], normal);
        if (distance < nearest.distance) {
            nearest = {i, normal, distance};
        }
    }
    return nearest;
}

} // namespace

Separation epa(const Core& a, const Core& b, const Simplex& start, Trace<EpaStep> trace) {
    if (start.count == 1) {
        // The origin is itself a support point, so it is on the boundary: the shapes just touch.
        return {start.points[0].direction, -reach(start.points[0])};
    }
    thread_local std::vector<Vec2> polygon; // Kept between calls, to save allocating it.
    polygon.clear();
    for (std::size_t i = 0; i < start.count; ++i) {
        polygon.push_back(start.points[i].point);
    }
    // Two points will do: they make two edges, back to back.
    if (signed_area(polygon) < 0) {
        std::swap(polygon[0], polygon[1]);
    }

    const SearchLimits limits(a, b);
    for (std::size_t step = 0;; ++step) {
        const NearestEdge edge = nearest_edge(polygon);
        const SupportPoint found = support_of_difference(a, b, edge.normal);
        const bool done =
            step == limits.steps || limits.is_negligible(reach(found) - edge.distance, edge.distance);
        trace.add([&] { return EpaStep{polygon, edge.index, edge.distance, found, done}; });
        if (done) {
            return {edge.normal, -reach(found)};
        }
        polygon.insert(polygon.begin() + static_cast<std::ptrdiff_t>(edge.index) + 1, found.point);
    }
}

Separation gjk_epa(const Core& a, const Core& b, Trace<GjkStep> gjk_trace, Trace<EpaStep> epa_trace) {
    const GjkResult search = gjk(a, b, gjk_trace);
    const Separation found = search.intersects ? epa(a, b, search.simplex, epa_trace) : search.separation;
    return is_curved(a) || is_curved(b) ? refine(a, b, found.normal) : found;
}

} // namespace hitbox
