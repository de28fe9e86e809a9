// Mistakes in which the test is right, but is made on the wrong shapes. Any type of test can have them.
#include "check/models/models.hpp"

namespace hitbox::check {
namespace {

Predictor misreading(const Misreading& of_a, const Misreading& of_b) {
    return [=](TestCase test) -> Prediction {
        of_a(test.a);
        of_b(test.b);
        const double gap = gap_of(test);
        if (test.type == TestType::overlap) {
            return hit_if_negative(gap);
        }
        // Programs differ on a sweep that starts in contact, and on a bounce that does not.
        const bool is_usual = test.type == TestType::sweep ? gap > 0 : gap < 0;
        if (!is_usual || !is_clear_cut(test)) {
            return std::nullopt;
        }
        Claim claim = right_claim(test);
        claim.normal.reset();
        return claim;
    };
}

Predictor misreading(const Misreading& of_both) { return misreading(of_both, of_both); }

/// The shape as the window draws it for this mistake.
Misreading as_believed(Mistake mistake) {
    return [=](TestShape& shape) {
        if (const Body body = body_of(shape); applies(mistake, body, body)) {
            const TestShape seen = test_shape_of(believed_body(mistake, body)).value();
            shape = {shape.type, seen.position, seen.sizes, seen.angle, shape.velocity, shape.mass};
        }
    };
}

void center_as_corner(TestShape& shape) { shape.position += half_size(shape); }

void corner_as_center(TestShape& shape) { shape.position -= half_size(shape); }

void turned_about_corner(TestShape& shape) {
    corner_as_center(shape);
    as_believed(Mistake::corner_for_center)(shape);
}

void sides_not_halved(TestShape& shape) {
    if (is_box(shape.type)) {
        shape.sizes = {2 * shape.sizes[0], 2 * shape.sizes[1]};
    }
}

void as_bounding_box(TestShape& shape) {
    const Bounds bounds = collider_of(shape).bounds();
    const Vec2 sides = glm::max(size(bounds), 1e-6); // The box around a level segment must still be a box.
    shape = {ShapeType::aabb, center(bounds), {sides.x, sides.y}, 0, shape.velocity, shape.mass};
}

/// x = (int) x, for every number of a shape that is held by this origin. With `halves`, a box's width / 2
/// drops its half too.
Misreading truncated(Origin origin, bool halves = false) {
    return [=](TestShape& shape) {
        if (lists_points(shape.type)) {
            list_points(shape, vertices_of(shape));
            shape.position = {};
        }
        const Vec2 read = glm::trunc(sent_position(shape, {origin}));
        for (double& length : shape.sizes) {
            length = std::trunc(length);
        }
        shape.position = origin == Origin::corner ? read + half_size(shape) : read;
        if (halves && is_box(shape.type)) {
            const Vec2 sides = 2.0 * glm::trunc(half_size(shape));
            shape.sizes = {sides.x, sides.y};
        }
    };
}

/// Stretches a segment without end beyond its second point, and perhaps beyond its first.
Misreading stretched(bool both_ways) {
    return [=](TestShape& shape) {
        if (shape.type == ShapeType::segment) {
            const std::vector<Vec2> ends = listed_points(shape);
            const Vec2 far = endless * (ends[1] - ends[0]);
            list_points(shape, std::array{both_ways ? ends[0] - far : ends[0], ends[1] + far});
        } else if (shape.type == ShapeType::capsule && both_ways) {
            shape.sizes[0] *= endless;
        }
    };
}

} // namespace

std::vector<Predictor> misreading_either(std::initializer_list<Misreading> ways) {
    const Misreading rightly = [](TestShape&) {};
    std::vector<Predictor> versions;
    for (const Misreading& way : ways) {
        versions.insert(versions.end(),
                        {misreading(way), misreading(way, rightly), misreading(rightly, way)});
    }
    return versions;
}

std::vector<Model> misread_shape_models(const TestCase& sample) {
    const Origin origin = sample.conventions.origin;
    return {
        {info_of(Mistake::corner_for_center).title,
         "A box's position is its centre, not its corner. Its left is x - width / 2, and its right is "
         "x + width / 2.",
         {misreading(center_as_corner), misreading(as_believed(Mistake::corner_for_center))},
         origin == Origin::center},
        {info_of(Mistake::corner_for_center).title,
         "With --origin corner, a box's left is x, its right is x + width, and its centre is at "
         "x + width / 2.",
         {misreading(corner_as_center)},
         origin == Origin::corner},
        {"Box turned about its corner",
         "The position is the corner before the box turns. It turns about its centre, which is at "
         "(x + width / 2, y + height / 2).",
         {misreading(turned_about_corner)},
         origin == Origin::corner},
        {info_of(Mistake::diameters_for_radii).title,
         "Your round shapes act twice as large as they are. You are sent the radius; do not double it.",
         {misreading(as_believed(Mistake::diameters_for_radii))}},
        {"Sizes for half sizes",
         "Your boxes act twice as large as they are. From its centre, a box reaches half its width and half "
         "its height.",
         {misreading(sides_not_halved)}},
        {info_of(Mistake::box_not_resized).title,
         "Your box stays as it is at an angle of 0. Turn its corners by the angle.",
         {misreading(as_believed(Mistake::box_not_resized))}},
        {"Radians for degrees",
         "With --radians, the angle is ready for sin and cos. Do not convert it again.",
         {misreading([](TestShape& shape) { shape.angle = radians(shape.angle); })},
         sample.conventions.radians},
        {"Degrees for radians",
         "The angle is in degrees, but sin and cos take radians. Multiply it by pi / 180 first.",
         {misreading([](TestShape& shape) { shape.angle = degrees(shape.angle); })},
         !sample.conventions.radians},
        {"Turned the wrong way",
         "A positive angle turns +x toward +y: (x cos - y sin, x sin + y cos). To take a point into a "
         "shape's own frame, turn it by minus the angle.",
         {misreading([](TestShape& shape) { shape.angle = -shape.angle; })}},
        {"Testing only the bounding boxes",
         "Your test treats each shape as the upright box around it, so it hits in that box's empty corners. "
         "For a circle, measure from its centre to the other shape's nearest point, and compare with the "
         "radius.",
         {misreading(as_bounding_box)}},
        // A rectangle type that holds integers truncates a box's corner, whatever the conventions.
        {"Truncation to integers",
         "Your numbers lose their fractions, so shapes shift by up to a pixel. Keep them as floats.",
         {misreading(truncated(origin)), misreading(truncated(origin, true)),
          misreading(truncated(Origin::corner))}},
        {"An endless line for a segment",
         "Your segment carries on past its ends. Keep t, the share of the way along it, from 0 to 1: clamp "
         "it for a nearest point, and test it on both segments for a crossing.",
         misreading_either({stretched(true), stretched(false)})}};
}

} // namespace hitbox::check
