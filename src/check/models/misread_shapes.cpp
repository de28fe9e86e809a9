// Mistakes in which the test is right, but is made on the wrong shapes. Any type of test can have them.
#include "check/models/models.hpp"
#include "explain/mistakes/mistakes.hpp"

namespace hitbox::check {
namespace {

/// Changes a shape into the one that the wrong code believes it to be.
using Misreading = std::function<void(TestShape&, const Conventions&)>;

Predictor misreading(const Misreading& of_a, const Misreading& of_b) {
    return [=](TestCase test) -> Prediction {
        of_a(test.a, test.conventions);
        of_b(test.b, test.conventions);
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

void read_rightly(TestShape&, const Conventions&) {}

void center_as_corner(TestShape& shape, const Conventions&) { shape.position += half_size(shape); }

void corner_as_center(TestShape& shape, const Conventions&) { shape.position -= half_size(shape); }

void hung_from_position(TestShape& shape, const Conventions& conventions) {
    shape.position = sent_position(shape, conventions) + rotate(rotation(shape.angle), half_size(shape));
}

void radii_doubled(TestShape& shape, const Conventions&) {
    if (shape.type == ShapeType::circle || shape.type == ShapeType::capsule) {
        shape.sizes.back() *= 2;
    } else if (shape.type == ShapeType::ellipse) {
        shape.sizes = {2 * shape.sizes[0], 2 * shape.sizes[1]};
    }
}

void sides_not_halved(TestShape& shape, const Conventions&) {
    if (is_box(shape.type)) {
        shape.sizes = {2 * shape.sizes[0], 2 * shape.sizes[1]};
    }
}

void box_never_turned(TestShape& shape, const Conventions&) {
    shape.angle = is_box(shape.type) ? 0 : shape.angle;
}

void degrees_as_radians(TestShape& shape, const Conventions&) { shape.angle = degrees(shape.angle); }

void radians_as_degrees(TestShape& shape, const Conventions&) { shape.angle = radians(shape.angle); }

void turned_backward(TestShape& shape, const Conventions&) { shape.angle = -shape.angle; }

void as_bounding_box(TestShape& shape, const Conventions&) {
    const Bounds bounds = collider_of(shape).bounds();
    const Vec2 sides = glm::max(size(bounds), 1e-6); // The box around a level segment must still be a box.
    shape.type = ShapeType::aabb;
    shape.position = center(bounds);
    shape.sizes = {sides.x, sides.y};
    shape.angle = 0;
}

/// x = (int) x, for every number that is read.
void truncated(TestShape& shape, const Conventions& conventions) {
    if (lists_points(shape.type)) {
        list_points(shape, vertices_of(shape));
        shape.position = {};
    }
    const Vec2 read = glm::trunc(sent_position(shape, conventions));
    for (double& length : shape.sizes) {
        length = std::trunc(length);
    }
    shape.position = conventions.origin == Origin::corner ? read + half_size(shape) : read;
}

/// The same, and then width / 2 drops its half too.
void truncated_and_halved(TestShape& shape, const Conventions& conventions) {
    truncated(shape, conventions);
    if (is_box(shape.type)) {
        const Vec2 sides = 2.0 * glm::trunc(half_size(shape));
        shape.sizes = {sides.x, sides.y};
    }
}

/// Rect(x - width / 2, y - height / 2, width, height), with a rectangle type that holds integers.
void truncated_from_corner(TestShape& shape, const Conventions&) {
    truncated(shape, {.origin = Origin::corner});
}

/// Stretches a segment without end beyond its second point, and perhaps beyond its first.
Misreading stretched(bool both_ways) {
    return [=](TestShape& shape, const Conventions&) {
        if (shape.type == ShapeType::segment) {
            const std::vector<Vec2> ends = listed_points(shape);
            const Vec2 far = endless * (ends[1] - ends[0]);
            list_points(shape, std::array{both_ways ? ends[0] - far : ends[0], ends[1] + far});
        } else if (shape.type == ShapeType::capsule && both_ways) {
            shape.sizes[0] *= endless;
        }
    };
}

std::vector<Model> origin_models(const Conventions& conventions) {
    const std::string title = info_of(Mistake::corner_for_center).title;
    if (conventions.origin == Origin::center) {
        return {
            {title,
             "A box's position is its centre, not its corner. Its left is x - width / 2, and its right is "
             "x + width / 2.",
             {misreading(center_as_corner), misreading(hung_from_position)}}};
    }
    return {{title,
             "With --origin corner, a box's left is x, its right is x + width, and its centre is at "
             "x + width / 2.",
             {misreading(corner_as_center)}},
            {"Box turned about its corner",
             "The position is the corner before the box turns. It turns about its centre, which is at "
             "(x + width / 2, y + height / 2).",
             {misreading(hung_from_position)}}};
}

Model angle_unit_model(const Conventions& conventions) {
    if (conventions.radians) {
        return {"Radians for degrees",
                "With --radians, the angle is ready for sin and cos. Do not convert it again.",
                {misreading(radians_as_degrees)}};
    }
    return {"Degrees for radians",
            "The angle is in degrees, but sin and cos take radians. Multiply it by pi / 180 first.",
            {misreading(degrees_as_radians)}};
}

} // namespace

std::vector<Model> misread_shape_models(const Conventions& conventions) {
    const Misreading line = stretched(true);
    const Misreading ray = stretched(false);
    std::vector<Model> models = origin_models(conventions);
    models.insert(
        models.end(),
        {{info_of(Mistake::diameters_for_radii).title,
          "Your round shapes act twice as large as they are. You are sent the radius; do not double it.",
          {misreading(radii_doubled)}},
         {"Sizes for half sizes",
          "Your boxes act twice as large as they are. From its centre, a box reaches half its width and half "
          "its height.",
          {misreading(sides_not_halved)}},
         {info_of(Mistake::box_not_resized).title,
          "Your box stays as it is at an angle of 0. Turn its corners by the angle.",
          {misreading(box_never_turned)}},
         angle_unit_model(conventions),
         {"Turned the wrong way",
          "A positive angle turns +x toward +y: (x cos - y sin, x sin + y cos). To take a point into a "
          "shape's own frame, turn it by minus the angle.",
          {misreading(turned_backward)}},
         {"Testing only the bounding boxes",
          "Your test treats each shape as the upright box around it, so it hits in that box's empty corners. "
          "For a circle, measure from its centre to the other shape's nearest point, and compare with the "
          "radius.",
          {misreading(as_bounding_box)}},
         {"Truncation to integers",
          "Your numbers lose their fractions, so shapes shift by up to a pixel. Keep them as floats.",
          {misreading(truncated), misreading(truncated_and_halved), misreading(truncated_from_corner)}},
         {"An endless line for a segment",
          "Your segment carries on past its ends. Keep t, the share of the way along it, from 0 to 1: clamp "
          "it for a nearest point, and test it on both segments for a crossing.",
          {misreading(line), misreading(line, read_rightly), misreading(read_rightly, line), misreading(ray),
           misreading(ray, read_rightly), misreading(read_rightly, ray)}}});
    return models;
}

} // namespace hitbox::check
