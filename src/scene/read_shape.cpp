// Reading a body's `shape`, and the sprite that it may be fitted to.
#include "base/errors.hpp"
#include "geometry/compound.hpp"
#include "geometry/polygon.hpp"
#include "scene/parts.hpp"
#include "scene/pictures.hpp"

#include <cmath>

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
    if (!shape.is<Json::Members>()) {
        refuse(shape, R"(write the shape as an object, such as {"type": "circle", "radius": 20})");
    }
    const Field type = need_key(shape, "type", R"("circle")");
    std::vector words(shape_names.begin(), shape_names.end());
    words.emplace_back("rectangle");
    const std::size_t index = read_choice(type, words);
    return index < shape_names.size() ? static_cast<ShapeType>(index) : ShapeType::obb;
}

Vec2 read_size(const Field& field) {
    if (field.is<Json::Members>() && find_key(field, "x")) {
        return read_pair(field, lengths);
    }
    const auto sides = read_numbers(field, {"width", "height"}, lengths);
    return {sides[0], sides[1]};
}

std::vector<Vec2> read_points(const Field& field, std::size_t fewest) {
    const std::vector<Field> entries = read_list(field);
    if (entries.size() < fewest || entries.size() > limit::vertices) {
        refuse(field, fmt::format("found a list of {}; write from {} to {} points, each as [x, y]",
                                  entries.size(), fewest, limit::vertices));
    }
    std::vector<Vec2> points;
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
    for (const Field& part : parts) {
        if (read_type(part) >= ShapeType::mask) {
            refuse(part, "a part cannot be a mask, a tile map or another compound; use a polygon, or list "
                         "the parts here");
        }
        compound.parts.push_back(read_shape(part));
    }
    return compound;
}

Form read_form(const Field& shape, ShapeType type) {
    std::vector<Field> keys; // In the order of `size_keys`.
    for (const SizeKey& key : size_keys) {
        if (key.type == type) {
            keys.push_back(need_key(shape, key.name, key.example));
        }
    }
    switch (type) {
    case ShapeType::point:
        break;
    case ShapeType::mask:
        refuse(shape,
               R"(a mask is made of a sprite's pixels; give the body one, such as "sprite": "jet.png")");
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

void allow_shape_keys(const Field& shape, ShapeType type) {
    std::vector<std::string_view> allowed{"type", "offset", "tilt"};
    for (const SizeKey& key : size_keys) {
        if (key.type == type) {
            allowed.push_back(key.name);
        }
    }
    allow_keys(shape, allowed);
}

bool asks_for_fit(const Field& shape, ShapeType type) {
    const auto is_given = [&](const SizeKey& key) { return key.type == type && find_key(shape, key.name); };
    return type != ShapeType::point && type <= ShapeType::mask && std::ranges::none_of(size_keys, is_given);
}

Shape with_offset_and_tilt(const Field& field, Shape shape) {
    read_optional(field, "offset", shape.offset, coordinate_range);
    read_optional(field, "tilt", shape.tilt, coordinate_range);
    return shape;
}

PixelRect read_frame(const Field& field, const Bitmap& image) {
    const std::vector<double> numbers =
        read_numbers(field, {"x", "y", "width", "height"}, {0, limit::image_side});
    const PixelRect frame{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    if (!lies_in(frame, image) || std::ranges::any_of(numbers, [](double n) { return n != std::floor(n); })) {
        refuse(field, fmt::format("this is no rectangle of whole pixels within the sprite's {}×{}; write "
                                  "[x, y, width, height], from its top left",
                                  image.width, image.height));
    }
    return frame;
}

} // namespace

Shape read_shape(const Field& field) {
    const ShapeType type = read_type(field);
    allow_shape_keys(field, type);
    return with_offset_and_tilt(field, {read_form(field, type)});
}

Shape SpriteSource::shape_of(const Field& field, const Sprite* sprite, double scale) {
    const ShapeType type = read_type(field);
    allow_shape_keys(field, type);
    if (sprite == nullptr || !asks_for_fit(field, type)) {
        return with_offset_and_tilt(field, {read_form(field, type)});
    }
    mask_pieces_ += type == ShapeType::mask && sprite->mask ? sprite->mask->pieces.size() : 0;
    if (mask_pieces_ > limit::mask_pieces) {
        refuse(field,
               fmt::format("the masks up to here have more than {} rectangles in all; use fewer masks, or "
                           "smaller images",
                           limit::mask_pieces));
    }
    const auto [fit, is_new] = fits_.try_emplace({sprite, type, scale});
    if (is_new) {
        fit->second = fitted(field, type, *sprite, scale);
    }
    return with_offset_and_tilt(field, fit->second);
}

Background read_background(const Field& field) {
    const std::string text = read_text(field);
    try {
        return parse_background(text);
    } catch (const InputError& error) {
        refuse(field, error.what());
    }
}

std::shared_ptr<const Sprite> SpriteSource::image_named(const Field& name) {
    const std::string text = read_text(name);
    std::shared_ptr<const Sprite>& image = images_[text];
    if (!image && !text.empty()) {
        try {
            const auto packed = std::ranges::find(pictures_, text, &PackedPicture::name);
            image = packed != pictures_.end() ? unpack_picture(*packed, folder_, *library_)
                                              : library_->find(text, folder_);
        } catch (const InputError& error) {
            refuse(name, error.what());
        }
    }
    return image;
}

std::shared_ptr<const Sprite> SpriteSource::sprite_of(const Field& body) {
    const std::optional<Field> name = find_key(body, "sprite");
    std::shared_ptr<const Sprite> image = name ? image_named(*name) : nullptr;
    const std::optional<Field> frame = find_key(body, "frame");
    const std::optional<Field> background = find_key(body, "background");
    if (!frame && !background && (!image || units_ == Units::pixels)) {
        return image;
    }
    const Field& asking = frame ? *frame : (background ? *background : *name);
    if (!image) {
        refuse(asking, R"(this applies to a sprite; give the body one, such as "sprite": "hero.png")");
    }
    Cutout cutout{.units = units_};
    read_with(body, "frame", cutout.frame, read_frame, *image->pixels);
    read_with(body, "background", cutout.background, read_background);
    std::shared_ptr<const Sprite> sprite = cutouts_.cut(image, cutout);
    if (!sprite) {
        refuse(asking, fmt::format("the frames up to here have more than {} pixels in all; use fewer "
                                   "frames, or smaller ones",
                                   limit::cut_pixels));
    }
    return sprite;
}

} // namespace hitbox
