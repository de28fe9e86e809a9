#include "collision/narrow/manifold.hpp"

#include "geometry/tolerances.hpp"

#include <cmath>
#include <tuple>

namespace hitbox {
namespace {

/// The part of a core's surface that faces a direction most squarely.
struct Face {
    Vec2 tip{};        ///< The support point.
    Edge edge{};       ///< Both ends are the same where the core has no edges.
    bool flat = false; ///< The edge's normal is the given direction.
};

Face face_toward(const Core& core, Vec2 direction) {
    const std::size_t count = core.normals.size();
    if (count == 0) {
        const Vec2 point = support(core, direction);
        return {point, {point, point}};
    }
    // The face is one of the two edges that meet at the farthest corner.
    const std::size_t leaving = farthest_corner(core, direction);
    const std::size_t arriving = (leaving == 0 ? count : leaving) - 1;
    const std::size_t edge =
        glm::dot(core.normals[leaving], direction) >= glm::dot(core.normals[arriving], direction) ? leaving
                                                                                                  : arriving;
    const Vec2 lift = core.radius * direction;
    return {corner(core, leaving) + lift,
            {corner(core, edge) + lift, corner(core, edge + 1) + lift},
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

NearestPoints nearest_on_faces(const Face& a, const Face& b, const Separation& separation) {
    const Vec2 normal = separation.normal;
    const Vec2 along = perpendicular(normal);
    const auto extent = [&](const Face& face) {
        const double from = glm::dot(face.flat ? face.edge[0] : face.tip, along);
        const double to = glm::dot(face.flat ? face.edge[1] : face.tip, along);
        return Interval{std::min(from, to), std::max(from, to)};
    };
    const Interval facing = shared(extent(a), extent(b));
    const Vec2 on_a = normal * glm::dot(a.tip, normal) + along * ((facing.min + facing.max) / 2);
    return {on_a, on_a + separation.distance * normal};
}

} // namespace

ContactPatch contact_patch(const Core& a, const Core& b, const Separation& separation, double reach,
                           Trace<ClipStep> trace) {
    const Face of_a = face_toward(a, separation.normal);
    const Face of_b = face_toward(b, -separation.normal);
    ContactPatch patch{nearest_on_faces(of_a, of_b, separation)};
    if (separation.distance > reach) {
        return patch;
    }
    if (!a.normals.empty() && !b.normals.empty() && (of_a.flat || of_b.flat)) {
        const auto& [reference, incident] = of_a.flat ? std::tie(of_a, of_b) : std::tie(of_b, of_a);
        const Vec2 normal = of_a.flat ? separation.normal : -separation.normal;
        patch.points = clipped_points({{}, of_a.flat, normal, reference.edge, incident.edge}, reach, trace);
    }
    if (patch.points.empty()) {
        patch.points.add({(patch.nearest.on_a + patch.nearest.on_b) / 2.0, separation.distance});
    }
    return patch;
}

} // namespace hitbox
