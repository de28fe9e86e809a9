// Wrong overlap tests, other than those with separating axes.
#include "check/models/models.hpp"

namespace hitbox::check {
namespace {

Prediction negated(const TestCase& test) { return hit_if_negative(-gap_of(test)); }

/// hit = gap < 0, where touching should hit; or hit = gap <= 0, where it should not.
Prediction other_comparison(const TestCase& test) {
    return only_touch(test) ? Claim{!right_claim(test).intersects} : hit_if_negative(gap_of(test));
}

/// hit = overlap_on_x || overlap_on_y
Prediction either_axis(const TestCase& test) {
    const Bounds a = collider_of(test.a).bounds();
    const Bounds b = collider_of(test.b).bounds();
    const Vec2 gaps = glm::max(a.min - b.max, b.min - a.max);
    return hit_if_negative(std::min(gaps.x, gaps.y));
}

/// a.y + a.w > b.y, and the like: one side of a box stands in for the other.
Misreading as_square(std::size_t side, Conventions conventions) {
    return [=](TestShape& box) {
        const Vec2 sent = sent_position(box, conventions);
        box.sizes = {box.sizes[side], box.sizes[side]};
        box.position += sent - sent_position(box, conventions);
    };
}

/// Models code that compares the distance between centres, or to a nearest point, with the two radii.
Predictor comparing(double (*gap)(double apart, double radius_a, double radius_b)) {
    return [=](const TestCase& test) -> Prediction {
        const double radius_a = collider_of(test.a).core(0).radius;
        const double radius_b = collider_of(test.b).core(0).radius;
        if (radius_a + radius_b == 0) {
            return std::nullopt;
        }
        const double apart = std::max(gap_of(test) + radius_a + radius_b, 0.0);
        return hit_if_negative(gap(apart, radius_a, radius_b));
    };
}

double only_distance_squared(double apart, double a, double b) { return apart * apart - (a + b); }
double only_sum_squared(double apart, double a, double b) { return apart - (a + b) * (a + b); }
double radii_squared_apart(double apart, double a, double b) { return apart * apart - (a * a + b * b); }

/// hit = (int) distance <= a + b. The gap is zero where the distance would step over a whole number.
double distance_truncated(double apart, double a, double b) { return apart - (std::floor(a + b) + 1); }

/// Asks only whether a corner of `own` is in `other`.
Prediction by_corners_of(const TestShape& own, const TestShape& other) {
    if (!has_edges(own.type) || own.type == ShapeType::capsule) {
        return std::nullopt;
    }
    return hit_if_negative(collide(Collider({PointSet{vertices_of(own)}}, {}), collider_of(other)).distance);
}

Prediction by_corners_of_a(const TestCase& test) { return by_corners_of(test.a, test.b); }
Prediction by_corners_of_b(const TestCase& test) { return by_corners_of(test.b, test.a); }

Prediction by_corners_of_both(const TestCase& test) {
    return hit_if_negative(wrong_answer(Mistake::corners_only, body_of(test.a), body_of(test.b)).distance);
}

/// The shape's edges if it is hollow and has an inside to lose, or else the whole shape.
std::vector<Collider> parts_of(const TestShape& shape, bool hollow) {
    if (!hollow || !(is_box(shape.type) || shape.type == ShapeType::polygon)) {
        return {collider_of(shape)};
    }
    std::vector<Collider> parts;
    for (const Segment& edge : edges_of(shape)) {
        parts.emplace_back(Shape{edge}, Pose{});
    }
    return parts;
}

/// Asks only whether an edge is hit, so a shape that lies wholly inside a hollow one is missed.
Predictor by_edges(bool hollow_a, bool hollow_b) {
    return [=](const TestCase& test) {
        double gap = infinity;
        for (const Collider& a : parts_of(test.a, hollow_a)) {
            for (const Collider& b : parts_of(test.b, hollow_b)) {
                gap = std::min(gap, collide(a, b).distance);
            }
        }
        return hit_if_negative(gap);
    };
}

/// if (denominator == 0) return false;
Prediction parallel_misses(const TestCase& test) {
    if (!are_parallel(edges_of(test.a)[0], edges_of(test.b)[0])) {
        return hit_if_negative(gap_of(test));
    }
    return only_touch(test) ? std::nullopt : Prediction(Claim{false});
}

/// if (denominator == 0) return numerator == 0;
Prediction collinear_hits(const TestCase& test) {
    const Segment a = edges_of(test.a)[0];
    const Segment b = edges_of(test.b)[0];
    return are_parallel(a, b) && is_on_line(a, b.from) ? Claim{true} : hit_if_negative(gap_of(test));
}

/// Models code that finds the hit rightly, and then its normal like this. A zero normal predicts nothing.
Predictor with_normal(Vec2 (*normal_of)(const TestCase&)) {
    return [=](const TestCase& test) -> Prediction {
        const Vec2 normal = normal_of(test);
        return gap_of(test) < 0 && normal != Vec2{} ? Prediction(Claim{true, {}, normal}) : std::nullopt;
    };
}

/// normal = abs(dx) / widths > abs(dy) / heights ? x : y
Vec2 side_by_scaled_offset(const TestCase& test) {
    const Vec2 sizes = size(collider_of(test.a).bounds()) + size(collider_of(test.b).bounds());
    return longer_axis((test.b.position - test.a.position) / sizes);
}

} // namespace

std::vector<Model> overlap_models(const TestCase& sample) {
    const Conventions& conventions = sample.conventions;
    return {
        {"Parallel as a miss",
         "Parallel segments hit if they lie on one line and share a stretch of it. When the cross product of "
         "their directions is 0, test for that before you answer.",
         {parallel_misses},
         both_are(sample, ShapeType::segment)},
        {"Collinear as a hit",
         "Segments on one line can still be apart. Test whether their ranges overlap, in both x and y.",
         {collinear_hits},
         both_are(sample, ShapeType::segment)},
        {"<= in place of <",
         "With --touching miss, shapes that only touch do not hit. Test gap < 0, not gap <= 0.",
         {other_comparison},
         conventions.touching == Touching::miss},
        {info_of(Mistake::strict_comparison).title,
         "Shapes include their edge, so touching is a hit. Test gap <= 0, not gap < 0.",
         {other_comparison},
         conventions.touching != Touching::miss},
        {"Hit and miss swapped", "Your test is true when the shapes are apart. Negate it.", {negated}},
        {"Or in place of and",
         "Your test hits if the shapes overlap on x or on y. They must overlap on both.",
         {either_axis}},
        {"Width and height mixed up",
         "One of your comparisons uses a width along y, or a height along x. Check each of the four.",
         misreading_either({as_square(0, conventions), as_square(1, conventions)}),
         both_are(sample, ShapeType::aabb)},
        {"Squared against unsquared",
         "You compare a squared distance with an unsquared sum of radii, or the other way about. Square "
         "both: dx * dx + dy * dy <= (r1 + r2) * (r1 + r2).",
         {comparing(only_distance_squared), comparing(only_sum_squared)}},
        {"Radii squared one by one",
         "Add the radii first, and square the sum. It is more than r1 * r1 + r2 * r2.",
         {comparing(radii_squared_apart)}},
        {"Truncation to integers",
         "Your distance loses its fraction, so shapes hit across a gap of up to a pixel. Keep it as a float.",
         {comparing(distance_truncated)}},
        {info_of(Mistake::corners_only).title,
         "Two shapes can overlap with no corner inside. Look for an axis with a gap instead; for a circle, "
         "measure from its centre to the other shape's nearest point.",
         {by_corners_of_both, by_corners_of_a, by_corners_of_b}},
        {"No containment",
         "You test only the edges, and a shape that lies wholly inside another meets none. Also test whether "
         "one point of each shape is inside the other.",
         {by_edges(true, true), by_edges(true, false), by_edges(false, true)}},
        {"Side chosen by centres",
         "Where the centres are does not tell which sides have met, least of all on a long box. Take the "
         "axis on which the overlap is least; for a circle, the line from the nearest point to its centre.",
         {with_normal(side_by_centers), with_normal(side_by_scaled_offset), with_normal(line_of_centers)}}};
}

} // namespace hitbox::check
