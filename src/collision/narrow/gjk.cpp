#include "collision/narrow/gjk.hpp"

namespace hitbox {
namespace {

/// The part of a simplex that is nearest the origin: an edge, or a corner if both ends are the same.
struct Part {
    std::size_t from = 0;
    std::size_t to = 0;
    double distance_squared = 0;
};

/// The origin lies beyond p, beyond q, or beside the edge:    | p ------- q |
Part nearest_part(const Simplex& simplex, std::size_t from, std::size_t to) {
    const Vec2 p = simplex.points[from].point;
    const Vec2 q = simplex.points[to].point;
    const Vec2 edge = q - p;
    if (glm::dot(q, edge) <= 0) {
        return {to, to, length_squared(q)};
    }
    if (glm::dot(p, edge) >= 0) {
        return {from, from, length_squared(p)};
    }
    return {from, to, cross(edge, p) * cross(edge, p) / length_squared(edge)};
}

/// The way from the simplex to the origin.
struct Way {
    Vec2 heading{}; ///< Not normalised, so that the next search need not wait for a square root.
    double distance = 0;
};

/// Cuts the simplex down to one part.
Way keep_only(Simplex& simplex, const Part& part) {
    auto& [p, q, dropped] = simplex.points;
    p = simplex.points[part.from];
    if (part.from == part.to) {
        const double distance = std::sqrt(part.distance_squared);
        simplex.count = 1;
        simplex.nearest = p.point;
        simplex.toward_origin = distance > 0 ? -p.point / distance : p.direction;
        return {-p.point, distance};
    }
    q = simplex.points[part.to];
    // The direction comes from the edge, which stays precise however close the origin is.
    const Vec2 across = perpendicular(q.point - p.point);
    const Vec2 heading = across * std::copysign(1.0, -glm::dot(p.point, across));
    simplex.count = 2;
    simplex.toward_origin = direction_of(heading);
    const double distance = -glm::dot(p.point, simplex.toward_origin);
    simplex.nearest = -distance * simplex.toward_origin;
    return {heading, distance};
}

bool holds_origin(Vec2 p, Vec2 q, Vec2 r) {
    const auto [least, most] = std::minmax({cross(p, q), cross(q, r), cross(r, p)});
    return least > 0 || most < 0;
}

/// Adds a point to the simplex, and keeps only the part nearest the origin (steps 3 and 4 of the outline).
Way add_point(Simplex& simplex, const SupportPoint& added) {
    const std::size_t last = simplex.count++;
    simplex.points.at(last) = added;
    Part part = nearest_part(simplex, 0, last);
    if (last == 2) {
        if (holds_origin(simplex.points[0].point, simplex.points[1].point, added.point)) {
            simplex.nearest = {};
            return {};
        }
        // The new point was found beyond the old edge, so the nearest part always includes it.
        const Part other = nearest_part(simplex, 1, last);
        part = part.distance_squared <= other.distance_squared ? part : other;
    }
    return keep_only(simplex, part);
}

/// `support_of_difference` for two plain polygons, without a call or a branch for each corner.
SupportPoint corner_of_difference(const Core& a, const Core& b, Vec2 heading, Vec2 direction) {
    const auto farthest = [](const Core& core, Vec2 toward) {
        std::size_t best = 0;
        double most = glm::dot(core.corners[0], toward);
        for (std::size_t i = 1; i < core.corners.size(); ++i) {
            const double along = glm::dot(core.corners[i], toward);
            best = along > most ? i : best;
            most = std::max(most, along);
        }
        return core.at + core.corners[best];
    };
    const Vec2 on_a = farthest(a, heading);
    const Vec2 on_b = farthest(b, -heading);
    return {direction, on_a, on_b, on_a - on_b};
}

} // namespace

GjkResult gjk(const Core& a, const Core& b, Trace<GjkStep> trace) {
    const SearchLimits limits(a, b);
    GjkResult result{.simplex = {.toward_origin = direction_of(b.at - a.at)}};
    Simplex& simplex = result.simplex;
    Way way{a.at == b.at ? simplex.toward_origin : b.at - a.at, infinity};
    for (std::size_t step = 0;; ++step) {
        const SupportPoint found = limits.curved
                                       ? support_of_difference(a, b, simplex.toward_origin)
                                       : corner_of_difference(a, b, way.heading, simplex.toward_origin);
        if (step > 0 &&
            (step == limits.steps || limits.is_negligible(way.distance + reach(found), way.distance))) {
            trace.add([&] { return GjkStep{GjkStep::Kind::stalled, found, simplex}; });
            result.separation = {simplex.toward_origin, way.distance};
            return result;
        }
        trace.add([&] { return GjkStep{GjkStep::Kind::support, found, simplex}; });

        way = add_point(simplex, found);
        if (way.distance <= tolerance::search) {
            trace.add([&] { return GjkStep{GjkStep::Kind::enclosed, found, simplex}; });
            result.intersects = true;
            return result;
        }
        trace.add([&] { return GjkStep{GjkStep::Kind::nearest, found, simplex}; });
    }
}

} // namespace hitbox
