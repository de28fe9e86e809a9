// Turns Tiled's objects into shapes. A tile's collision objects are flipped, stretched and turned with it.
#pragma once

#include "geometry/shape.hpp"
#include "tiled/map.hpp"

namespace hitbox::tiled {

/// An affine transform: where (0, 0) goes, and what the two unit vectors become.
struct Transform {
    Vec2 origin{};
    Vec2 right{1, 0};
    Vec2 down{0, 1};

    [[nodiscard]] Vec2 vector(Vec2 v) const { return v.x * right + v.y * down; }
    [[nodiscard]] Vec2 point(Vec2 p) const { return origin + vector(p); }
    /// The transform that applies `inner` first, and then this one.
    [[nodiscard]] Transform after(const Transform& inner) const {
        return {point(inner.origin), vector(inner.right), vector(inner.down)};
    }
};

[[nodiscard]] Transform transform_of(const Pose& pose);

/// Takes a tile's own pixels to a cell whose top left corner is (0, 0). The tile stands on the cell's bottom
/// left corner, so a large one reaches up and to the right.
[[nodiscard]] Transform place_in_cell(const TileUse& tile, Vec2 tile_size, Vec2 cell_size);

/// Takes a tile's own pixels to the object that shows it, with the object's position as (0, 0).
[[nodiscard]] Transform place_in_object(const Object& object, Vec2 tile_size);

/// Whether a polygon crosses itself or has too many vertices, so that only its edges can be solid.
[[nodiscard]] bool is_hollow(const Object& object);

/// The object's shapes, each with its place in its `offset` and `tilt`. A polyline gives one for each edge.
[[nodiscard]] std::vector<Shape> shapes_of(const Object& object, const Transform& outer);

/// The tile of a tile map that a shape amounts to, or `Tile::empty`. The cell's top left corner is (0, 0).
[[nodiscard]] Tile as_map_tile(const Shape& shape, Vec2 cell_size);

} // namespace hitbox::tiled
