#include "scene/read_shape.hpp"

#include "base/strings.hpp"
#include "geometry/compound.hpp"
#include "geometry/polygon.hpp"
#include "scene/limits.hpp"
#include "scene/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace hitbox {
namespace {

constexpr Range lengths{0, limit::coordinate};

struct SizeKey {
    ShapeType type;
    std::string_view name;
    std::string_view example;
};

constexpr auto size_keys = std::to_array<SizeKey>({
    {ShapeType::points, "points", "[[-20, 0], [20, 0]]"},
    {ShapeType::segment, "from", "[-20, 0]"},
    {ShapeType::segment, "to", "[20, 0]"},
    {ShapeType::aabb, "size", "[60, 80]"},
    {ShapeType::obb, "size", "[60, 80]"},
    {ShapeType::circle, "radius", "20"},
    {ShapeType::ellipse, "radii", "[30, 20]"},
    {ShapeType::capsule, "length", "40"},
    {ShapeType::capsule, "radius", "20"},
    {ShapeType::polygon, "vertices", "[[0, -20], [20, 20], [-20, 20]]"},
    {ShapeType::tiles, "size", "32"},
    {ShapeType::tiles, "rows", R"(["..u#", "####"])"},
    {ShapeType::compound, "parts", R"([{"type": "circle", "radius": 20, "offset": [0, -30]}])"},
});

ShapeType read_type(const Field& shape) {
    if (!std::holds_alternative<Json::Members>(shape.json->value)) {
        refuse(shape, R"(write the shape as an object, such as {"type": "circle", "radius": 20})");
    }
    const Field type = need_key(shape, "type", R"("circle")");
    std::vector words(shape_names.begin(), shape_names.end());
    words.emplace_back("rectangle");
    const std::size_t index = read_choice(type, words);
    return index < shape_names.size() ? static_cast<ShapeType>(index) : ShapeType::obb;
}

Vec2 read_size(const Field& field) {
    if (std::holds_alternative<Json::Members>(field.json->value) && find_key(field, "x")) {
        return read_pair(field, lengths);
    }
    const auto sides = read_numbers(field, std::to_array<std::string_view>({"width", "height"}), lengths);
    return {sides[0], sides[1]};
}

std::vector<Vec2> read_points(const Field& field, std::size_t fewest) {
    const std::vector<Field> entries = read_list(field);
    if (entries.size() < fewest || entries.size() > limit::vertices) {
        refuse(field, fmt::format("found a list of {}; write from {} to {} points, each as [x, y]",
                                  entries.size(), fewest, limit::vertices));
    }
    std::vector<Vec2> points;
    points.reserve(entries.size());
    for (const Field& entry : entries) {
        points.push_back(read_pair(entry, coordinate_range));
    }
    return points;
}

Polygon read_polygon(const Field& field) {
    std::vector<Vec2> vertices = read_points(field, 3);
    if (const auto edges = is_convex(vertices) ? std::nullopt : find_crossing(vertices)) {
        refuse(field,
               fmt::format(
                   "the edges that start at vertices {} and {} (counting from 0) cross or touch; list the "
                   "vertices in order around the outline",
                   edges->first, edges->second));
    }
    return Polygon(std::move(vertices));
}

TileMap read_tile_map(const Field& size, const Field& list) {
    const double tile_size = read_number(size, {limit::least_scale, limit::coordinate});
    std::vector<std::string> rows;
    std::ranges::transform(read_list(list), std::back_inserter(rows), read_text);
    try {
        return {tile_size, rows};
    } catch (const std::invalid_argument& error) {
        refuse(list, error.what());
    }
}

CompoundShape read_parts(const Field& list) {
    const std::vector<Field> parts = read_list(list);
    if (parts.empty() || parts.size() > limit::parts) {
        refuse(list,
               fmt::format("found a list of {}; write from 1 to {} shapes", parts.size(), limit::parts));
    }
    CompoundShape compound;
    FitCache no_fits;
    for (const Field& part : parts) {
        if (read_type(part) >= ShapeType::mask) {
            refuse(part, "a part cannot be a mask, a tile map or another compound; use a polygon, or list "
                         "the parts here");
        }
        compound.parts.push_back(read_shape(part, nullptr, 1, no_fits));
    }
    return compound;
}

/// `keys` are the fields that give this type's size, in the order of `size_keys`.
Form read_form(ShapeType type, const std::vector<Field>& keys) {
    switch (type) {
    case ShapeType::point:
    case ShapeType::mask:
        break;
    case ShapeType::points:
        return PointSet{read_points(keys[0], 1)};
    case ShapeType::segment:
        return Segment{read_pair(keys[0], coordinate_range), read_pair(keys[1], coordinate_range)};
    case ShapeType::aabb:
        return Aabb{read_size(keys[0])};
    case ShapeType::obb:
        return Obb{read_size(keys[0])};
    case ShapeType::circle:
        return Circle{read_number(keys[0], lengths)};
    case ShapeType::ellipse:
        return Ellipse{read_pair(keys[0], lengths)};
    case ShapeType::capsule:
        return Capsule{read_number(keys[0], lengths), read_number(keys[1], lengths)};
    case ShapeType::polygon:
        return read_polygon(keys[0]);
    case ShapeType::tiles:
        return read_tile_map(keys[0], keys[1]);
    case ShapeType::compound:
        return read_parts(keys[0]);
    }
    return Point{};
}

Shape fitted(const Field& field, ShapeType type, const Sprite& sprite, double scale) {
    if (sprite.hull.empty()) {
        refuse(field,
               fmt::format(
                   "the sprite has no pixel that is at least half opaque, so there is nothing to fit; {}",
                   type == ShapeType::mask ? "use another image" : "give the shape its size"));
    }
    std::optional<Shape> shape = fit_to_sprite(type, sprite, scale);
    if (!shape) {
        refuse(
            field,
            fmt::format("the sprite is too ragged for a mask: its outline has more than {} corners; clean up "
                        R"(its stray pixels, use a smaller image, or write {{"type": "polygon"}})",
                        limit::mask_corners));
    }
    return std::move(*shape);
}

void count_mask_pieces(const Field& field, const Sprite* sprite, FitCache& fits) {
    if (sprite == nullptr) {
        refuse(field,
               R"(a mask is made of a sprite's pixels; give the body one, such as "sprite": "jet.png")");
    }
    fits.mask_pieces += sprite->mask ? sprite->mask->pieces.size() : 0;
    if (fits.mask_pieces > limit::mask_pieces) {
        refuse(field,
               fmt::format("the masks up to here have more than {} rectangles in all; use fewer masks, or "
                           "smaller images",
                           limit::mask_pieces));
    }
}

} // namespace

Shape read_shape(const Field& field, const Sprite* sprite, double scale, FitCache& fits) {
    const ShapeType type = read_type(field);
    std::vector<SizeKey> own;
    std::vector<std::string_view> allowed{"type", "offset", "tilt"};
    for (const SizeKey& key : size_keys) {
        if (key.type == type) {
            own.push_back(key);
            allowed.push_back(key.name);
        }
    }
    allow_keys(field, allowed);
    if (type == ShapeType::mask) {
        count_mask_pieces(field, sprite, fits);
    }

    Shape shape;
    const auto is_given = [&](const SizeKey& key) { return find_key(field, key.name).has_value(); };
    if (sprite != nullptr && type != ShapeType::point && type <= ShapeType::mask &&
        std::ranges::none_of(own, is_given)) {
        const auto [fit, is_new] = fits.shapes.try_emplace({sprite, type, scale});
        if (is_new) {
            fit->second = fitted(field, type, *sprite, scale);
        }
        shape = fit->second;
    } else {
        std::vector<Field> keys;
        keys.reserve(own.size());
        for (const SizeKey& key : own) {
            keys.push_back(need_key(field, key.name, key.example));
        }
        shape.form = read_form(type, keys);
    }
    read_optional(field, "offset", shape.offset, coordinate_range);
    read_optional(field, "tilt", shape.tilt, coordinate_range);
    return shape;
}

} // namespace hitbox
