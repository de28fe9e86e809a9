// The bounding shapes, as a user describes them: in pixels, around the body's position, before it turns.
#pragma once

#include "geometry/bounds.hpp"
#include "geometry/tile_map.hpp"
#include "geometry/vec2.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <variant>
#include <vector>

namespace hitbox {

struct Compound; // geometry/compound.hpp

struct Point {
    bool operator==(const Point&) const = default;
};

/// A set of probe points. The set is hit when any one probe is.
struct PointSet {
    std::vector<Vec2> points;
    bool operator==(const PointSet&) const = default;
};

struct Segment {
    Vec2 from{};
    Vec2 to{};
    bool operator==(const Segment&) const = default;
};

/// An axis-aligned box. When the body turns, it grows to enclose the turned rectangle.
struct Aabb {
    Vec2 size{};
    bool operator==(const Aabb&) const = default;
};

/// An oriented box, which turns with the body.
struct Obb {
    Vec2 size{};
    bool operator==(const Obb&) const = default;
};

struct Circle {
    double radius = 0;
    bool operator==(const Circle&) const = default;
};

struct Ellipse {
    Vec2 radii{};
    bool operator==(const Ellipse&) const = default;
};

/// `length` is between the centres of the two caps, along x.
struct Capsule {
    double length = 0;
    double radius = 0;
    bool operator==(const Capsule&) const = default;
};

/// Keeps the vertices as they were given, beside the tidy form that the algorithms need. Copies share both.
class Polygon {
public:
    /// At least one vertex, in either winding. Repeated and collinear vertices are fine. An outline that
    /// crosses itself has no inside, and acts as its hull: check for that first, with `find_crossing`.
    explicit Polygon(std::vector<Vec2> vertices);

    [[nodiscard]] const std::vector<Vec2>& vertices() const { return data_->vertices; }
    [[nodiscard]] const std::vector<Vec2>& hull() const { return data_->hull; }
    /// Normal i points out of the hull's edge from vertex i.
    [[nodiscard]] const std::vector<Vec2>& normals() const { return data_->normals; }
    /// The convex pieces of a concave polygon, or null for a convex one.
    [[nodiscard]] const std::shared_ptr<const Compound>& compound() const { return data_->compound; }

    bool operator==(const Polygon& other) const { return vertices() == other.vertices(); }

private:
    struct Data {
        std::vector<Vec2> vertices;
        std::vector<Vec2> hull;
        std::vector<Vec2> normals;
        std::shared_ptr<const Compound> compound;
    };
    std::shared_ptr<const Data> data_;
};

/// A sprite's solid pixels, each a square of side `scale`.
struct Mask {
    std::shared_ptr<const Compound> compound; ///< Comes from `mask_compound`, and is never null.
    double scale = 1;

    bool operator==(const Mask& other) const;
};

struct Shape;

/// Shapes that move as one, each with its own offset and tilt. They may overlap. An AABB among them turns
/// with the rest, as an OBB does.
struct CompoundShape {
    std::vector<Shape> parts; ///< At least one, and no mask, tile map or compound shape.
    bool operator==(const CompoundShape& other) const;
};

/// The kind and the measurements of a shape, with no place.
using Form = std::variant<Point, PointSet, Segment, Aabb, Obb, Circle, Ellipse, Capsule, Polygon, Mask,
                          TileMap, CompoundShape>;

/// The types are in the same order as in `Form`.
enum class ShapeType : std::uint8_t {
    point,
    points,
    segment,
    aabb,
    obb,
    circle,
    ellipse,
    capsule,
    polygon,
    mask,
    tiles,
    compound
};

/// A form, and where it sits on its body. A shape fitted to a lopsided sprite is off centre or tilted.
struct Shape {
    Form form;
    Vec2 offset{};
    double tilt = 0; ///< Degrees, about the form's own centre.

    bool operator==(const Shape&) const = default;
};

[[nodiscard]] inline ShapeType type_of(const Shape& shape) {
    return static_cast<ShapeType>(shape.form.index());
}

/// The types that suit any body, and so can be switched between, come first: from the point to the mask.
inline constexpr std::size_t switchable_shape_types = static_cast<std::size_t>(ShapeType::mask) + 1;

/// Where the form is in the world when its body has this pose.
[[nodiscard]] inline Pose form_pose(const Shape& shape, const Pose& body) {
    return {shape.offset == Vec2{} ? body.position : to_world(body, shape.offset), body.angle + shape.tilt};
}

/// Whether the shape is made of convex pieces, as opposed to being one.
[[nodiscard]] bool has_pieces(const Shape& shape);

/// The box around the form, before any offset, tilt or rotation.
[[nodiscard]] Bounds form_bounds(const Form& form);

/// The form stretched about its origin to this size, as far as its type allows. A mask keeps the size of
/// its sprite.
[[nodiscard]] Form resized(const Form& form, Vec2 new_size);

/// The whole shape, offset included, enlarged about the body's position.
[[nodiscard]] Shape scaled(const Shape& shape, double factor);

/// A typical form of the type, about this size. A polygon stands in for a mask, a tile map or a compound
/// shape.
[[nodiscard]] Form plain_form(ShapeType type, Vec2 wanted_size);

} // namespace hitbox
