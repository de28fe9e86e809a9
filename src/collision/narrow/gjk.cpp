#include "collision/narrow/gjk.hpp"

namespace hitbox {
namespace {

Simplex nearest_part(const SupportPoint& p) { return {{p}, 1, p.point, direction_of(-p.point, p.direction)}; }

/// The origin lies beyond p, beyond q, or beside the edge:    | p ------- q |
Simplex nearest_part(const SupportPoint& p, const SupportPoint& q) {
    const Vec2 edge = q.point - p.point;
    if (glm::dot(p.point, edge) >= 0) {
        return nearest_part(p);
    }
    if (glm::dot(q.point, edge) <= 0) {
        return nearest_part(q);
    }
    // The direction comes from the edge, which stays precise however close the origin is.
    const Vec2 across = perpendicular(direction_of(edge));
    const double height = glm::dot(p.point, across);
    return {{p, q}, 2, height * across, height > 0 ? -across : across};
}

/// `added` was found beyond the edge pq, so the nearest part always includes it.
Simplex nearest_part(const SupportPoint& p, const SupportPoint& q, const SupportPoint& added) {
    const double side_pq = cross(p.point, q.point);
    const double side_qa = cross(q.point, added.point);
    const double side_ap = cross(added.point, p.point);
    if ((side_pq > 0 && side_qa > 0 && side_ap > 0) || (side_pq < 0 && side_qa < 0 && side_ap < 0)) {
        return {{p, q, added}, 3, {}, added.direction};
    }
    const Simplex with_p = nearest_part(p, added);
    const Simplex with_q = nearest_part(q, added);
    return length_squared(with_p.nearest) <= length_squared(with_q.nearest) ? with_p : with_q;
}

Simplex with_point(const Simplex& simplex, const SupportPoint& added) {
    switch (simplex.count) {
    case 0:
        return nearest_part(added);
    case 1:
        return nearest_part(simplex.points[0], added);
    default:
        return nearest_part(simplex.points[0], simplex.points[1], added);
    }
}

} // namespace

GjkResult gjk(const Core& a, const Core& b, Trace<GjkStep> trace) {
    const SearchLimits limits(a, b);
    Simplex simplex{.toward_origin = direction_of(b.at - a.at)};
    double distance = infinity;
    for (std::size_t step = 0;; ++step) {
        const SupportPoint found = support_of_difference(a, b, simplex.toward_origin);
        if (step > 0 && (step == limits.steps || limits.is_negligible(distance + reach(found), distance))) {
            trace.add([&] { return GjkStep{GjkStep::Kind::stalled, found, simplex}; });
            return {.simplex = simplex, .separation = {simplex.toward_origin, distance}};
        }
        trace.add([&] { return GjkStep{GjkStep::Kind::support, found, simplex}; });

        simplex = with_point(simplex, found);
        distance = glm::length(simplex.nearest);
        if (distance <= tolerance::search) {
            trace.add([&] { return GjkStep{GjkStep::Kind::enclosed, found, simplex}; });
            return {.intersects = true, .simplex = simplex};
        }
        trace.add([&] { return GjkStep{GjkStep::Kind::nearest, found, simplex}; });
    }
}

} // namespace hitbox
