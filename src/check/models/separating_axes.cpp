// Wrong versions of the separating axis test. The right one, in collision/narrow/sat.hpp, projects both
// shapes on the unit normal of every edge of both, and takes the widest gap.
#include "check/models/models.hpp"

namespace hitbox::check {
namespace {

using Axes = std::vector<Vec2>;

/// Gives the axes that `own` brings to a test against `other`.
using AxisRule = Axes (*)(const TestShape& own, const TestShape& other);

/// Gives the gap between two projections, or minus their overlap.
using GapRule = double (*)(Interval a, Interval b);

double shortest_push(Interval a, Interval b) { return std::max(b.min - a.max, a.min - b.max); }

/// This is too short a push where one projection lies inside the other.
double shared_stretch(Interval a, Interval b) { return std::max(a.min, b.min) - std::min(a.max, b.max); }

/// A normal for each edge, as long as that edge. A circle brings the line to the other's nearest vertex.
Axes raw_normals(const TestShape& own, const TestShape& other) {
    Axes axes;
    for (const Segment& edge : edges_of(own)) {
        axes.push_back(perpendicular(edge.to - edge.from));
    }
    if (own.type == ShapeType::circle) {
        const auto distance = [&](Vec2 vertex) { return glm::distance(vertex, own.position); };
        axes.push_back(std::ranges::min(vertices_of(other), {}, distance) - own.position);
    }
    return axes;
}

Axes unit_normals(const TestShape& own, const TestShape& other) {
    Axes axes = raw_normals(own, other);
    std::ranges::transform(axes, axes.begin(), [](Vec2 axis) { return direction_of(axis); });
    return axes;
}

Axes no_axes(const TestShape&, const TestShape&) { return {}; }

/// axis = vertex[i + 1] - vertex[i], with no quarter turn.
Axes edges_themselves(const TestShape& own, const TestShape& other) {
    Axes axes = unit_normals(own, other);
    if (has_edges(own.type)) {
        std::ranges::transform(axes, axes.begin(), perpendicular);
    }
    return axes;
}

/// for (i = 0; i < count - 1; ++i)
Axes all_but_last(const TestShape& own, const TestShape& other) {
    Axes axes = unit_normals(own, other);
    if (own.type == ShapeType::polygon) {
        axes.pop_back();
    }
    return axes;
}

bool suits_axes(ShapeType type) {
    return type != ShapeType::ellipse && type != ShapeType::capsule && type != ShapeType::points;
}

struct WidestGap {
    double gap = -infinity;
    Vec2 axis{};
};

WidestGap widest_gap(const TestCase& test, AxisRule of_a, AxisRule of_b, GapRule gap_rule = shortest_push) {
    const Collider a = collider_of(test.a);
    const Collider b = collider_of(test.b);
    WidestGap widest;
    for (const Axes& axes : {of_a(test.a, test.b), of_b(test.b, test.a)}) {
        for (const Vec2 axis : axes) {
            const double gap = gap_rule(shadow(a.core(0), axis), shadow(b.core(0), axis));
            widest = gap > widest.gap ? WidestGap{gap, axis} : widest;
        }
    }
    return widest;
}

/// Models code that says only whether the shapes hit.
Predictor hit_by(AxisRule of_a, AxisRule of_b) {
    return [=](const TestCase& test) { return hit_if_negative(widest_gap(test, of_a, of_b).gap); };
}

/// Whether to suspect code of trying the axes of `own` alone. Other names suit some pairs better: a segment's
/// axis alone makes it an endless line, and an AABB's axes alone make a circle its bounding box.
bool may_stand_alone(ShapeType own, ShapeType other) {
    return own == ShapeType::polygon || own == ShapeType::obb || (own == ShapeType::aabb && has_edges(other));
}

/// Models the depth of a hit. Some code divides it by the axis's length, but only after choosing the axis.
Predictor depth_by(AxisRule axes, GapRule gap_rule, bool divides_at_the_end = false) {
    return [=](const TestCase& test) -> Prediction {
        if (gap_of(test) >= 0) {
            return std::nullopt;
        }
        const auto [gap, axis] = widest_gap(test, axes, axes, gap_rule);
        return Claim{true, divides_at_the_end ? gap / glm::length(axis) : gap};
    };
}

/// Counts the edges that a ray from a point crosses, but for the one that closes the polygon.
Prediction crossings_but_last(const TestCase& test) {
    const auto& [point, polygon] =
        test.a.type == ShapeType::point ? std::tie(test.a, test.b) : std::tie(test.b, test.a);
    if (point.type != ShapeType::point || polygon.type != ShapeType::polygon || gap_of(test) == 0) {
        return std::nullopt;
    }
    std::vector<Segment> edges = edges_of(polygon);
    edges.pop_back();
    const Vec2 at = point.position;
    const auto crossings = std::ranges::count_if(edges, [&](const Segment& edge) {
        const auto& [from, to] = edge;
        return (from.y > at.y) != (to.y > at.y) &&
               at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y);
    });
    return Claim{crossings % 2 == 1};
}

} // namespace

std::vector<Model> separating_axis_models(const TestCase& sample) {
    const ShapeType a = sample.a.type;
    const ShapeType b = sample.b.type;
    if (!suits_axes(a) || !suits_axes(b) || !(has_edges(a) || has_edges(b))) {
        return {};
    }
    const char* try_both =
        "The gap can lie along an axis of either shape, so try those of both. A circle's axis runs from its "
        "centre to the other shape's nearest vertex.";
    return {
        {"Only one shape's axes", try_both, {hit_by(unit_normals, no_axes)}, may_stand_alone(a, b)},
        {"Only one shape's axes", try_both, {hit_by(no_axes, unit_normals)}, may_stand_alone(b, a)},
        {"Edges taken for normals",
         "You project on the edges themselves. An axis is square to its edge: for an edge (x, y), take "
         "(-y, x).",
         {hit_by(edges_themselves, edges_themselves)}},
        {"Last edge skipped",
         "Your loop leaves out the edge from the last vertex back to the first. Go through every i, and pair "
         "it with (i + 1) % count.",
         {hit_by(all_but_last, all_but_last), crossings_but_last}},
        {"Axes not normalised",
         "Projections on a long axis are stretched by its length, so they cannot be compared with a radius "
         "or with those on another axis. Divide each axis by its length before you project.",
         {hit_by(raw_normals, raw_normals), depth_by(raw_normals, shortest_push),
          depth_by(raw_normals, shared_stretch), depth_by(raw_normals, shortest_push, true)}},
        {"No containment",
         "Where one projection lies inside the other, the way out is longer than the stretch that they "
         "share. On each axis, the depth is the lesser of a_max - b_min and b_max - a_min.",
         {depth_by(unit_normals, shared_stretch)}}};
}

} // namespace hitbox::check
