#include "tiled/shapes.hpp"

#include "geometry/polygon.hpp"
#include "scene/limits.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox::tiled {
namespace {

/// In pixels. Tiled saves six significant figures, so a corner that was snapped can be this far off.
constexpr double snapping_error = 1e-3;

bool is_near(Vec2 a, Vec2 b) { return glm::distance(a, b) < snapping_error; }

/// Draws a tile at the size `box`, with its bottom left corner at (0, 0).
Transform place_tile(const TileUse& tile, Vec2 tile_size, Vec2 box) {
    Vec2 scale = box / tile_size;
    if (tile.tileset->keeps_aspect) {
        scale = Vec2{std::min(scale.x, scale.y)};
    }
    Transform place{.right = {scale.x, 0}, .down = {0, scale.y}};
    if (tile.flip_diagonal) {
        place = Transform{.right = {0, 1}, .down = {1, 0}}.after(place);
        box = {box.y, box.x};
    }
    place = Transform{.right = {tile.flip_x ? -1 : 1, 0}, .down = {0, tile.flip_y ? -1 : 1}}.after(place);
    // A flip leaves the tile's centre where it was.
    place.origin =
        Vec2{box.x, -box.y} / 2.0 + tile.tileset->tile_offset * scale - place.vector(tile_size / 2.0);
    return place;
}

Shape polygon_through(std::vector<Vec2> points) {
    const Vec2 middle = center(bounds_of(points));
    for (Vec2& point : points) {
        point -= middle;
    }
    return {Polygon(std::move(points)), middle};
}

/// `a` and `b` are the two sides. A turned rectangle that is then stretched becomes a parallelogram.
Shape rectangle_around(Vec2 middle, Vec2 a, Vec2 b) {
    if (a.x * a.y == 0 && b.x * b.y == 0) {
        return {Aabb{glm::abs(a) + glm::abs(b)}, middle};
    }
    if (std::abs(glm::dot(direction_of(a), b)) < snapping_error || a == Vec2{}) {
        const double angle = a == Vec2{} ? angle_of(b) - 90 : angle_of(a);
        return {Obb{{glm::length(a), glm::length(b)}}, middle, angle};
    }
    const Vec2 corner = middle - (a + b) / 2.0;
    return polygon_through({corner, corner + a, corner + a + b, corner + b});
}

/// The ellipse a cos t + b sin t. Its axes are the eigenvectors of the matrix aaᵀ + bbᵀ, and its radii are
/// the square roots of the eigenvalues.
Shape ellipse_around(Vec2 middle, Vec2 a, Vec2 b) {
    const Vec2 diagonal = a * a + b * b;
    const double mean = (diagonal.x + diagonal.y) / 2;
    const Vec2 stretch{(diagonal.x - diagonal.y) / 2, a.x * a.y + b.x * b.y};
    const double spread = glm::length(stretch);
    const Vec2 radii = glm::sqrt(Vec2{mean + spread, std::max(mean - spread, 0.0)});
    if (radii.x - radii.y < snapping_error) {
        return {Circle{radii.x}, middle};
    }
    return {Ellipse{radii}, middle, angle_of(stretch) / 2};
}

Shape capsule_around(Vec2 middle, Vec2 a, Vec2 b) {
    if (glm::length(a) < glm::length(b)) {
        std::swap(a, b);
    }
    return {Capsule{glm::length(a) - glm::length(b), glm::length(b) / 2}, middle, angle_of(a)};
}

bool crosses_itself(std::span<const Vec2> points) { return !is_convex(points) && find_crossing(points); }

std::vector<Shape> shapes_along(const Object& object, const Transform& place) {
    std::vector<Vec2> points;
    for (const Vec2 point : object.points) {
        points.push_back(place.point(point));
    }
    if (object.kind == Object::Kind::polygon && points.size() >= 3) {
        if (!is_hollow(object)) {
            // Rounding in a turn can make two edges touch that only came close before.
            Shape polygon = polygon_through(points);
            if (!crosses_itself(std::get<Polygon>(polygon.form).vertices())) {
                return {std::move(polygon)};
            }
        }
        points.push_back(points.front());
    }
    std::vector<Shape> edges;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 half = (points[i] - points[i - 1]) / 2.0;
        edges.push_back({Segment{-half, half}, points[i] - half});
    }
    return edges;
}

} // namespace

Transform transform_of(const Pose& pose) {
    const Vec2 right = rotate(rotation(pose.angle), {1, 0});
    return {pose.position, right, perpendicular(right)};
}

Transform place_in_cell(const TileUse& tile, Vec2 tile_size, Vec2 cell_size) {
    return Transform{{0, cell_size.y}}.after(
        place_tile(tile, tile_size, tile.tileset->fills_cell ? cell_size : tile_size));
}

Transform place_in_object(const Object& object, Vec2 tile_size) {
    const Vec2 box = object.size.x * object.size.y == 0 ? tile_size : object.size;
    const Vec2 bottom_left = (Vec2{0, 1} - object.tile->tileset->object_anchor) * box;
    return transform_of({.angle = object.pose.angle})
        .after(Transform{bottom_left})
        .after(place_tile(*object.tile, tile_size, box));
}

bool is_hollow(const Object& object) {
    return object.kind == Object::Kind::polygon && object.points.size() >= 3 &&
           (object.points.size() > limit::vertices || crosses_itself(object.points));
}

std::vector<Shape> shapes_of(const Object& object, const Transform& outer) {
    const Transform place = outer.after(transform_of(object.pose));
    const Vec2 middle = place.point(object.size / 2.0);
    const Vec2 a = place.right * object.size.x;
    const Vec2 b = place.down * object.size.y;
    switch (object.kind) {
    case Object::Kind::rectangle:
        return {rectangle_around(middle, a, b)};
    case Object::Kind::ellipse:
        return {ellipse_around(middle, a / 2.0, b / 2.0)};
    case Object::Kind::capsule:
        return {capsule_around(middle, a, b)};
    case Object::Kind::point:
        return {{Point{}, place.origin}};
    case Object::Kind::polygon:
    case Object::Kind::polyline:
        return shapes_along(object, place);
    case Object::Kind::text:
        break;
    }
    return {};
}

Tile as_map_tile(const Shape& shape, Vec2 cell_size) {
    std::vector<Vec2> corners;
    if (const auto* polygon = std::get_if<Polygon>(&shape.form); polygon != nullptr && !polygon->compound()) {
        corners = polygon->hull();
    } else if (type_of(shape) == ShapeType::aabb) {
        corners = corners_of(form_bounds(shape.form));
    }
    const auto is_at = [&](Vec2 corner, Vec2 of_tile) {
        return is_near(shape.offset + corner, of_tile * cell_size);
    };
    for (const Tile tile : {Tile::solid, Tile::rising, Tile::falling}) {
        const std::span<const Vec2> wanted = corners_of(tile);
        const auto is_present = [&](Vec2 of_tile) {
            return std::ranges::any_of(corners, [&](Vec2 corner) { return is_at(corner, of_tile); });
        };
        if (cell_size.x == cell_size.y && corners.size() == wanted.size() &&
            std::ranges::all_of(wanted, is_present)) {
            return tile;
        }
    }
    return Tile::empty;
}

} // namespace hitbox::tiled
