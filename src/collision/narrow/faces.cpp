#include "collision/narrow/faces.hpp"

#include "collision/contact.hpp"
#include "collision/narrow/newton.hpp"
#include "geometry/tolerances.hpp"

namespace hitbox {
namespace {

std::size_t after(const Core& core, std::size_t index) {
    return index + 1 < core.corners.size() ? index + 1 : 0;
}

struct FaceGap {
    std::size_t edge = 0;
    double gap = -infinity;
    double runner_up = -infinity; ///< The widest gap of the other edges.
};

/// The edge of `core` that `other` lies farthest in front of.
inline FaceGap widest_gap(const Core& core, const Core& other) {
    const Vec2 offset = other.at - core.at;
    FaceGap best;
    for (std::size_t edge = 0; edge < core.normals.size(); ++edge) {
        const Vec2 normal = core.normals[edge];
        double deepest = infinity;
        for (const Vec2 point : other.corners) {
            deepest = std::min(deepest, glm::dot(point, normal));
        }
        const double gap = deepest + glm::dot(offset - core.corners[edge], normal);
        best = {gap > best.gap ? edge : best.edge, std::max(best.gap, gap),
                std::max(best.runner_up, std::min(best.gap, gap))};
    }
    return best;
}

Manifold clipped_to_face(const Core& core, std::size_t edge, const Core& other, double reach) {
    const Vec2 normal = core.normals[edge];
    std::size_t incident = 0;
    double most_opposed = infinity;
    for (std::size_t i = 0; i < other.normals.size(); ++i) {
        const double facing = glm::dot(other.normals[i], normal);
        incident = facing < most_opposed ? i : incident;
        most_opposed = std::min(most_opposed, facing);
    }

    // Measure along the reference edge from its start (x), and up from it (y). The incident edge runs the
    // other way, so its end comes first.
    const Vec2 along = perpendicular(normal);
    const Vec2 start = core.at + core.corners[edge];
    const auto measured = [&](Vec2 point) { return Vec2{glm::dot(point, along), glm::dot(point, normal)}; };
    const double length = glm::dot(core.corners[after(core, edge)] - core.corners[edge], along);
    const Vec2 low = measured(other.at - start + other.corners[after(other, incident)]);
    const Vec2 high = measured(other.at - start + other.corners[incident]);
    const Interval stretch = shared(Interval{0, length}, Interval{low.x, high.x});

    Manifold manifold;
    if (stretch.min > stretch.max || high.x <= low.x) {
        return manifold;
    }
    const double slope = (high.y - low.y) / (high.x - low.x);
    const auto add_if_near = [&](double x) {
        const double height = low.y + slope * (x - low.x);
        manifold.add_if(height <= reach + tolerance::touch,
                        {start + x * along + normal * (height / 2), height});
    };
    add_if_near(stretch.min);
    if (stretch.max - stretch.min > tolerance::touch) {
        add_if_near(stretch.max);
    }
    return manifold;
}

} // namespace

Touch touch_faces(const Core& a, const Core& b, double reach) {
    const FaceGap of_a = widest_gap(a, b);
    if (of_a.gap > reach + tolerance::touch) {
        return {{a.normals[of_a.edge], of_a.gap}};
    }
    const FaceGap of_b = widest_gap(b, a);
    if (of_b.gap > reach + tolerance::touch) {
        return {{-b.normals[of_b.edge], of_b.gap}};
    }
    // A tie goes to a, so that rounding cannot make the normal flicker.
    if (of_b.gap > of_a.gap + tolerance::search) {
        return {{-b.normals[of_b.edge], of_b.gap}, clipped_to_face(b, of_b.edge, a, reach)};
    }
    return {{a.normals[of_a.edge], of_a.gap}, clipped_to_face(a, of_a.edge, b, reach)};
}

std::optional<Touch> clear_overlap(const Core& a, const Core& b) {
    const std::array gaps{widest_gap(a, b), widest_gap(b, a)};
    const std::size_t side = gaps[1].gap > gaps[0].gap ? 1 : 0;
    const auto [edge, gap, runner_up] = gaps[side];
    if (gap >= -tolerance::touch || gap - std::max(runner_up, gaps[1 - side].gap) <= tolerance::touch) {
        return std::nullopt;
    }
    // Indices, not branches: which polygon has the reference edge is a toss-up.
    const std::array cores{&a, &b};
    const Vec2 normal = cores[side]->normals[edge] * std::array{1.0, -1.0}[side];
    return Touch{{normal, gap}, clipped_to_face(*cores[side], edge, *cores[1 - side], 0)};
}

Touch touch_face_and_ball(const Core& polygon, Vec2 center, double radius, double reach) {
    const Vec2 local = center - polygon.at;
    FaceGap best;
    for (std::size_t edge = 0; edge < polygon.normals.size(); ++edge) {
        const double gap = glm::dot(local - polygon.corners[edge], polygon.normals[edge]);
        best = gap > best.gap ? FaceGap{edge, gap} : best;
    }
    Separation to_center{polygon.normals[best.edge], best.gap};
    if (best.gap > 0) {
        // Beyond either end of that edge, the nearest point is the corner there.
        const Vec2 along = perpendicular(to_center.normal);
        const Vec2 from_start = local - polygon.corners[best.edge];
        const Vec2 from_end = local - polygon.corners[after(polygon, best.edge)];
        if (const bool before = glm::dot(from_start, along) < 0; before || glm::dot(from_end, along) > 0) {
            const Vec2 offset = before ? from_start : from_end;
            to_center = {direction_of(offset, to_center.normal), glm::length(offset)};
        }
    }
    Touch touch{{to_center.normal, to_center.distance - radius}};
    if (const double gap = touch.separation.distance; gap <= reach + tolerance::touch) {
        touch.points.add({center - to_center.normal * (radius + gap / 2), gap});
    }
    return touch;
}

Touch touch_balls(const Ball& a, const Ball& b, double reach) {
    Touch found{separation(a, b)};
    if (const auto [normal, gap] = found.separation; gap <= reach) {
        found.points.add({a.center + normal * (a.radius + gap / 2), gap});
    }
    return found;
}

Touch touch_cores(const Core& a, const Core& b, double reach) {
    if (has_faces(a) && has_faces(b)) {
        return touch_faces(a, b, reach);
    }
    if (is_ball(a) && is_ball(b)) {
        return touch_balls({a.at + a.corners[0], a.radius}, {b.at + b.corners[0], b.radius}, reach);
    }
    if (has_faces(a) && is_ball(b)) {
        return touch_face_and_ball(a, b.at + b.corners[0], b.radius, reach);
    }
    if (is_ball(a) && has_faces(b)) {
        Touch found = touch_face_and_ball(b, a.at + a.corners[0], a.radius, reach);
        found.separation = swapped(found.separation);
        return found;
    }
    const std::optional<Separation> quick = a.oval || b.oval ? separation_by_newton(a, b) : std::nullopt;
    const Separation found = quick ? *quick : separation(a, b);
    return {found, contact_points(a, b, found, reach)};
}

} // namespace hitbox
