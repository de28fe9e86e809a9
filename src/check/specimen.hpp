// A shape as `hitbox check` sends it: a short list of numbers, which is easy to print and to shrink.
#pragma once

#include "check/reply.hpp"
#include "geometry/collider.hpp"
#include "physics/body.hpp"

namespace hitbox::check {

/// Any type but a mask.
struct Specimen {
    ShapeType type = ShapeType::point;
    Vec2 position{};
    std::vector<double> sizes; ///< In the order of the plain format; listed points as x, y, x, y...
    double angle = 0;          ///< Zero unless it `turns`.

    bool operator==(const Specimen&) const = default;
};

/// Whether a shape of this type is sent with an angle.
[[nodiscard]] bool turns(ShapeType type);

/// Whether its sizes are points, measured from its position.
[[nodiscard]] bool lists_points(ShapeType type);

/// Whether it has no size of zero, no repeated point and, for a polygon, no dent or straight corner.
[[nodiscard]] bool is_sound(const Specimen& specimen);

[[nodiscard]] Body body_of(const Specimen& specimen);
[[nodiscard]] Collider collider_of(const Specimen& specimen);

/// The line that a program is sent, without its line end.
[[nodiscard]] std::string question_line(const Specimen& a, const Specimen& b, Format format);

/// What the numbers of the plain format are: "x y radius".
[[nodiscard]] std::string_view legend_of(ShapeType type);

/// "circle at (0, 0), radius 2"
[[nodiscard]] std::string describe(const Specimen& specimen);

} // namespace hitbox::check
