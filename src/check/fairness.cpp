#include "check/fairness.hpp"

#include "check/judge.hpp"
#include "collision/cast/cast.hpp"
#include "explain/mistakes/mistakes.hpp"
#include "geometry/polygon.hpp"

namespace hitbox::check {
namespace {

constexpr double corner_reach = 8;          // Two corners within this many pixels count as near each other.
constexpr double least_closing_speed = 0.5; // px/s. A slower pair might be closing or parting.

/// Whether any sensible code finds a gap of exactly zero when the two shapes touch. All numbers are multiples
/// of 0.25, so adding and multiplying are exact. Projecting on a slanted axis and searching along an ellipse
/// are not exact.
bool touch_is_exact(const TestCase& test) {
    const Collider a = collider_of(test.a);
    const Collider b = collider_of(test.b);
    const auto is_points = [](ShapeType type) {
        return type == ShapeType::point || type == ShapeType::points;
    };
    const auto is_round_or_points = [&](ShapeType type) {
        return is_points(type) || type == ShapeType::circle;
    };
    if ((a.type() == ShapeType::ellipse && !is_points(b.type())) ||
        (b.type() == ShapeType::ellipse && !is_points(a.type()))) {
        return false;
    }
    if (is_round_or_points(a.type()) && is_round_or_points(b.type())) {
        return true;
    }
    // Where vertex meets vertex, slanted axes find an overlap of zero or of a rounding error. Both are a hit
    // to <=, but < needs an edge that lies along the line of contact.
    const bool needs_edge =
        test.conventions.touching == Touching::miss && !is_curved(a.core(0)) && !is_curved(b.core(0));
    const auto end_to_end = [&](const Collider& first, const Collider& second, int axis) {
        const double line = first.bounds().max[axis];
        const auto is_along = [&](const Segment& edge) {
            return edge.from[axis] == line && edge.to[axis] == line;
        };
        return line == second.bounds().min[axis] &&
               (!needs_edge || std::ranges::any_of(edges_of(test.a), is_along) ||
                std::ranges::any_of(edges_of(test.b), is_along));
    };
    return end_to_end(a, b, 0) || end_to_end(b, a, 0) || end_to_end(a, b, 1) || end_to_end(b, a, 1);
}

bool encloses(const Collider& outer, const Collider& inner) {
    constexpr int directions = 24;
    for (std::size_t core = 0; core < inner.core_count(); ++core) {
        for (int i = 0; i < directions; ++i) {
            const Vec2 rim = support(inner.core(core), rotate(rotation(360.0 * i / directions), {1, 0}));
            if (core_distance(Collider({Point{}}, {rim}), 0, outer) > -clearance) {
                return false;
            }
        }
    }
    return true;
}

/// A round shape's corner is its farthest point along a diagonal.
bool corners_are_near(const Collider& a, const Collider& b) {
    return std::ranges::any_of(std::array{45, 135, 225, 315}, [&](int angle) {
        const Vec2 direction = rotate(rotation(angle), {1, 0});
        return glm::distance(support(a.core(0), direction), support(b.core(0), -direction)) <= corner_reach;
    });
}

/// Whether two overlapping shapes cross like a plus sign, so that neither has a corner inside the other.
bool are_crossed(const Collider& a, const Collider& b) {
    const auto can_be_long = [](ShapeType type) {
        return type != ShapeType::point && type != ShapeType::points && type != ShapeType::circle;
    };
    return can_be_long(a.type()) && can_be_long(b.type()) && corners_inside(a, b).empty() &&
           corners_inside(b, a).empty();
}

bool is_turned(const TestCase& test) { return test.a.angle != 0 || test.b.angle != 0; }

bool any_two(const auto& of_a, const auto& of_b, const auto& holds) {
    return std::ranges::any_of(of_a, [&](const auto& first) {
        return std::ranges::any_of(of_b, [&](const auto& second) { return holds(first, second); });
    });
}

/// Whether an edge lies on one line with an edge of the other shape, or with its centre if it has no edges.
bool are_collinear(const TestShape& a, const TestShape& b) {
    if (!has_edges(a.type) || !has_edges(b.type)) {
        return any_two(edges_of(a), vertices_of(b), is_on_line) ||
               any_two(edges_of(b), vertices_of(a), is_on_line);
    }
    return any_two(edges_of(a), edges_of(b), [](const Segment& edge, const Segment& other) {
        return is_on_line(edge, other.from) && is_on_line(edge, other.to);
    });
}

bool overlap_is_of_its_kind(const TestCase& test) {
    const Collider a = collider_of(test.a);
    const Collider b = collider_of(test.b);
    const double distance = collide(a, b).distance;
    const bool concentric = test.a.position == test.b.position;
    switch (test.kind) {
    case CaseKind::apart:
        return distance > 0;
    case CaseKind::overlapping:
        return distance < 0 && !concentric && !encloses(a, b) && !encloses(b, a) && !are_crossed(a, b);
    case CaseKind::contained:
        return distance < 0 && !concentric && (encloses(a, b) || encloses(b, a));
    case CaseKind::concentric:
        return distance < 0 && concentric;
    case CaseKind::near_corners:
        return distance != 0 && corners_are_near(a, b);
    case CaseKind::crossed:
        return distance < 0 && are_crossed(a, b);
    case CaseKind::nearly_touching:
        return distance != 0 && std::abs(distance) <= 1;
    case CaseKind::level:
        return any_two(vertices_of(test.a), vertices_of(test.b), [](Vec2 first, Vec2 second) {
            return (first.x == second.x) != (first.y == second.y);
        });
    case CaseKind::parallel:
        return any_two(edges_of(test.a), edges_of(test.b), are_parallel) && !are_collinear(test.a, test.b);
    case CaseKind::collinear:
        return are_collinear(test.a, test.b);
    default:
        return any_two(vertices_of(test.a), vertices_of(test.b), std::equal_to{});
    }
}

/// A game catches a bounce early, so its code need not cope with a centre that is inside the other shape.
bool is_shallow(const TestCase& test) {
    const double depth = -gap_of(test);
    const auto is_thick_enough = [&](const TestShape& shape) {
        const Vec2 sides = size(collider_of({shape.type, {}, shape.sizes}).bounds());
        return is_thin(shape.type) || depth <= std::min(sides.x, sides.y) / 4;
    };
    return depth > 0 && is_thick_enough(test.a) && is_thick_enough(test.b);
}

bool bounce_is_of_its_kind(const TestCase& test) {
    const Vec2 normal = collide(collider_of(test.a), collider_of(test.b)).normal;
    // This is 1 if A comes straight at B, and below 0 if they are parting.
    const double squareness = glm::dot(direction_of(test.a.velocity - test.b.velocity), normal);
    switch (test.kind) {
    case CaseKind::head_on:
        return squareness > 0.98;
    case CaseKind::glancing:
        return squareness > 0 && squareness < 0.8;
    case CaseKind::one_at_rest:
        return squareness > 0 && (test.a.velocity == Vec2{} || test.b.velocity == Vec2{});
    case CaseKind::overtaking:
        return squareness > 0 && glm::dot(test.a.velocity, normal) * glm::dot(test.b.velocity, normal) > 0;
    default:
        return squareness < 0;
    }
}

bool sweep_is_of_its_kind(const TestCase& test) {
    const Collider b = collider_of(test.b);
    const auto hits = [&](Vec2 move, Vec2 aside = {}) {
        return cast_shape(collider_of(test.a, aside), move, b).has_value();
    };
    const auto ends_inside = [&] { return intersects(collider_of(test.a, test.move), b); };
    if (test.kind == CaseKind::standing_still || test.move == Vec2{}) {
        return test.kind == CaseKind::standing_still && test.move == Vec2{} && gap_of(test) != 0;
    }
    if (test.kind == CaseKind::starting_inside || gap_of(test) <= 0) {
        return test.kind == CaseKind::starting_inside && gap_of(test) < 0;
    }
    switch (test.kind) {
    case CaseKind::running_into:
        return ends_inside();
    case CaseKind::passing_through:
        return !ends_inside() && hits(test.move);
    case CaseKind::falling_short:
        return !hits(test.move) && hits(endless * test.move);
    case CaseKind::moving_away:
        return !hits(test.move) && hits(-endless * test.move);
    case CaseKind::along_an_axis:
        return test.move.x == 0 || test.move.y == 0;
    default: // A grazing path has the other answer a little to one side.
        const Vec2 aside = (graze_reach + 1) * perpendicular(direction_of(test.move));
        return hits(test.move, aside) != hits(test.move) || hits(test.move, -aside) != hits(test.move);
    }
}

bool is_of_its_kind(const TestCase& test) {
    if (test.kind == CaseKind::touching) {
        return gap_of(test) == 0;
    }
    if (test.type == TestType::bounce && !is_shallow(test)) {
        return false;
    }
    if (test.kind == CaseKind::turned) {
        return is_turned(test);
    }
    constexpr std::array rules{overlap_is_of_its_kind, bounce_is_of_its_kind, sweep_is_of_its_kind};
    return rules.at(static_cast<std::size_t>(test.type))(test);
}

/// Whether `holds` is true of B moved this far in each of four directions.
bool holds_when_nudged(const TestShape& b, double distance, const auto& holds) {
    return std::ranges::all_of(std::array<Vec2, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}},
                               [&](Vec2 way) { return holds(collider_of(b, distance * way)); });
}

bool is_whole(double value) { return std::abs(value - std::round(value)) < 1e-9; }

/// A box's sides are even, so that halving them loses nothing and its corner is as whole as its centre.
bool is_in_whole_numbers(const TestShape& shape, const Conventions& conventions) {
    const Vec2 half = half_size(shape);
    return std::ranges::all_of(shape.sizes, is_whole) &&
           std::ranges::all_of(std::array{shape.position.x, shape.position.y, half.x, half.y,
                                          conventions.radians ? radians(shape.angle) : shape.angle},
                               is_whole);
}

} // namespace

bool are_parallel(const Segment& first, const Segment& second) {
    return std::abs(cross(first.to - first.from, second.to - second.from)) < 1e-9;
}

bool is_on_line(const Segment& edge, Vec2 point) { return are_parallel(edge, {edge.from, point}); }

bool is_well_formed(const TestShape& shape) {
    if (!lists_points(shape.type)) {
        return std::ranges::all_of(shape.sizes, [](double length) { return length > 0; });
    }
    const std::vector<Vec2> points = listed_points(shape);
    if (shape.type == ShapeType::polygon) {
        const std::vector<Vec2> hull = convex_hull(points);
        return hull.size() >= 3 && hull.size() == points.size() && signed_area(points) == signed_area(hull);
    }
    return points.size() >= 2 &&
           std::ranges::all_of(points, [&](Vec2 point) { return std::ranges::count(points, point) == 1; });
}

bool is_clear_cut(const TestCase& test) {
    const Collider a = collider_of(test.a);
    const Collider b = collider_of(test.b);
    const Contact contact = collide(a, b);
    if (std::abs(contact.distance) < clearance) {
        // Code differs too much on a bounce or a sweep from a touch that it does not count as a hit.
        const bool is_judged = test.type == TestType::overlap || test.conventions.touching == Touching::hit;
        if (contact.distance != 0 || !is_judged || is_turned(test) || !touch_is_exact(test)) {
            return false;
        }
    }
    if (test.type == TestType::bounce) {
        const double closing = glm::dot(test.a.velocity - test.b.velocity, contact.normal);
        return intersects(contact) && std::abs(closing) >= least_closing_speed &&
               holds_when_nudged(test.b, distance_tolerance, [&](const Collider& nudged) {
                   return glm::distance(collide(a, nudged).normal, contact.normal) < 2 * normal_tolerance;
               });
    }
    if (test.type == TestType::sweep && !intersects(contact)) {
        const bool hit = cast_shape(a, test.move, b).has_value();
        return holds_when_nudged(test.b, clearance / 2, [&](const Collider& nudged) {
            return cast_shape(a, test.move, nudged).has_value() == hit;
        });
    }
    return true;
}

bool is_fair(const TestCase& test) {
    const auto can_be_sent = [&](const TestShape& shape) {
        return is_well_formed(shape) && shape.mass > 0 &&
               (!test.conventions.integers || is_in_whole_numbers(shape, test.conventions));
    };
    if (!can_be_sent(test.a) || !can_be_sent(test.b) ||
        (test.conventions.integers && !is_whole(test.restitution))) {
        return false;
    }
    return is_of_its_kind(test) && is_clear_cut(test);
}

} // namespace hitbox::check
