#include "collision/narrow/manifold.hpp"

#include "geometry/tolerances.hpp"

#include <cmath>

namespace hitbox {
namespace {

/// The part of a core's surface that faces a direction most squarely.
struct Face {
    Edge edge{};       ///< Both ends are the same where the core has no edges.
    bool flat = false; ///< The edge's normal is the given direction.
};

Face face_toward(const Core& core, Vec2 direction) {
    const std::size_t count = core.normals.size();
    if (count == 0) {
        const Vec2 point = support(core, direction);
        return {{point, point}};
    }
    // The face is one of the two edges that meet at the farthest corner.
    const std::size_t leaving = farthest_corner(core, direction);
    const std::size_t arriving = (leaving + count - 1) % count;
    const std::size_t edge =
        glm::dot(core.normals[leaving], direction) >= glm::dot(core.normals[arriving], direction) ? leaving
                                                                                                  : arriving;
    const Vec2 lift = core.radius * direction;
    return {{corner(core, edge) + lift, corner(core, edge + 1) + lift},
            std::abs(cross(core.normals[edge], direction)) <= tolerance::flat};
}

/// Cuts off the part of `edge` that lies behind `limit`. Returns false if that is all of it.
bool clip(Edge& edge, Vec2 limit, Vec2 inward) {
    const double first = glm::dot(edge[0] - limit, inward);
    const double second = glm::dot(edge[1] - limit, inward);
    if (first < 0 && second < 0) {
        return false;
    }
    if (first < 0 || second < 0) {
        edge[first < 0 ? 0 : 1] = edge[0] + (edge[1] - edge[0]) * (first / (first - second));
    }
    return true;
}

Manifold clipped_points(ClipStep state, double reach, Trace<ClipStep> trace) {
    const auto note = [&](ClipStep::Kind kind) {
        state.kind = kind;
        trace.add([&] { return state; });
    };
    note(ClipStep::Kind::reference);
    note(ClipStep::Kind::incident);
    const Vec2 along = perpendicular(state.normal);
    if (!clip(state.incident, state.reference[0], along)) {
        return {};
    }
    note(ClipStep::Kind::clip_start);
    if (!clip(state.incident, state.reference[1], -along)) {
        return {};
    }
    note(ClipStep::Kind::clip_end);

    Manifold manifold;
    for (const Vec2 end : state.incident) {
        const double distance = glm::dot(end - state.reference[0], state.normal);
        const Vec2 position = end - state.normal * (distance / 2);
        const bool repeated =
            !manifold.empty() && glm::distance(position, manifold[0].position) <= tolerance::touch;
        if (distance <= reach + tolerance::touch && !repeated) {
            manifold.add({position, distance});
        }
    }
    note(ClipStep::Kind::keep);
    return manifold;
}

} // namespace

NearestPoints nearest_points(const Core& a, const Core& b, const Separation& separation) {
    const Vec2 normal = separation.normal;
    const Vec2 along = perpendicular(normal);
    const auto extent = [&](const Core& core, Vec2 direction) {
        const Face face = face_toward(core, direction);
        const double tip = glm::dot(support(core, direction), along);
        const double from = glm::dot(face.edge[0], along);
        const double to = glm::dot(face.edge[1], along);
        return face.flat ? Interval{std::min(from, to), std::max(from, to)} : Interval{tip, tip};
    };
    const Interval facing = shared(extent(a, normal), extent(b, -normal));
    const Vec2 on_a = normal * glm::dot(support(a, normal), normal) + along * ((facing.min + facing.max) / 2);
    return {on_a, on_a + separation.distance * normal};
}

Manifold contact_points(const Core& a, const Core& b, const Separation& separation, double reach,
                        Trace<ClipStep> trace) {
    Manifold manifold;
    if (separation.distance > reach) {
        return manifold;
    }
    if (!a.normals.empty() && !b.normals.empty()) {
        const Face of_a = face_toward(a, separation.normal);
        const Face of_b = face_toward(b, -separation.normal);
        if (of_a.flat) {
            manifold = clipped_points({{}, true, separation.normal, of_a.edge, of_b.edge}, reach, trace);
        } else if (of_b.flat) {
            manifold = clipped_points({{}, false, -separation.normal, of_b.edge, of_a.edge}, reach, trace);
        }
    }
    if (manifold.empty()) {
        const auto [on_a, on_b] = nearest_points(a, b, separation);
        manifold.add({(on_a + on_b) / 2.0, separation.distance});
    }
    return manifold;
}

} // namespace hitbox
