#include "tiled/import.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "scene/limits.hpp"
#include "tiled/player.hpp"
#include "tiled/tile_art.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <unordered_map>

namespace hitbox::tiled {
namespace {

/// What one global tile ID adds to each cell of a layer that has it.
struct CellContents {
    Tile tile = Tile::empty;   ///< The part that a tile map can hold.
    std::vector<Shape> shapes; ///< The other parts, measured from the cell's top left corner.
    std::uint32_t art = 0;
};

class Importer {
public:
    Importer(const Map& map, const Choices& choices, SpriteLibrary& sprites)
        : map_(map), choices_(choices), sprites_(sprites), art_(map, sprites, warnings_), area_(map.bounds),
          spawn_object_(find_spawn(map, choices)) {}

    Imported run() && {
        for (std::size_t i = 0; i < map_.layers.size(); ++i) {
            const Layer& layer = map_.layers[i];
            art_.add_picture(layer);
            add_cells(layer, choices_.layers[i].solidity);
            for (const Object& object : layer.objects) {
                add_object(layer, object, choices_.layers[i].solidity);
            }
        }
        if (scene_.bodies.empty()) {
            return {std::nullopt, std::move(warnings_)};
        }
        scene_.art = std::move(art_).finish();
        scene_.title = to_utf8(map_.file.stem().string());
        check_range(map_, area_);
        add_player(scene_, {area_, map_.cell_size, spawn_, choices_.has_gravity}, sprites_);
        return {std::move(scene_), std::move(warnings_)};
    }

private:
    void add_body(std::string name, const Shape& shape, Vec2 at) {
        check_room(map_, scene_.bodies.size(), "shapes that are not whole square cells");
        const Body body{.shape = {shape.form}, .motion = {at + shape.offset, shape.tilt}, .is_static = true};
        const Bounds box =
            moved(turned_box(form_bounds(shape.form), rotation(shape.tilt)), at + shape.offset);
        check_range(map_, box);
        area_ = merged(area_, box);
        scene_.bodies.push_back({.name = std::move(name), .body = body});
    }

    std::vector<Shape> checked_shapes(const Object& object, const Transform& place,
                                      const std::string& owner) {
        if (is_hollow(object)) {
            warnings_.insert(
                fmt::format("a polygon of {} crosses itself or has more than {} vertices, so only "
                            "its edges are solid",
                            owner, limit::vertices));
        }
        return shapes_of(object, place);
    }

    std::vector<Shape> tile_shapes(const TileUse& tile, Vec2 tile_size, const Transform& place) {
        const TileDetails& details = details_of(tile);
        if (details.collision.empty()) {
            return shapes_of({.size = tile_size}, place);
        }
        std::vector<Shape> shapes;
        for (const Object& object : details.collision) {
            if (object.mark != false) {
                std::ranges::move(checked_shapes(object, place, fmt::format("tile {}", tile.id)),
                                  std::back_inserter(shapes));
            }
        }
        return shapes;
    }

    /// A crate carries its picture with it, so it is no part of the art.
    void add_crate(std::string name, const TileUse& tile, const TileImage& image, const Transform& place,
                   Vec2 at) {
        const Pose pose{place.point(image.size / 2.0), angle_of(place.right)};
        const Transform unturned = transform_of({.angle = -pose.angle}).after({-pose.position}).after(place);
        std::vector<Shape> parts = tile_shapes(tile, image.size, unturned);
        if (parts.empty()) {
            return;
        }
        if (const auto* box = std::get_if<Aabb>(&parts[0].form)) {
            parts[0].form = Obb{box->size};
        }
        check_room(map_, scene_.bodies.size(), "crates");
        check_range(map_, around(at + pose.position, glm::abs(unturned.vector(image.size))));
        scene_.bodies.push_back(
            {.name = std::move(name),
             .body = {.shape = parts.size() == 1 ? parts[0] : Shape{CompoundShape{parts}},
                      .motion = {at + pose.position, pose.angle},
                      .restitution = 0},
             .sprite_path = image.image ? image.image->file.string() : "",
             .sprite = image.image ? art_.cut_once(image) : nullptr,
             .scale = std::clamp(glm::length(place.right), limit::least_scale, limit::scale)});
    }

    void add_object(const Layer& layer, const Object& object, Solidity solidity) {
        const Vec2 at = layer.offset + object.pose.position;
        const std::string name = object.name.empty() ? layer.name : shortened(object.name, 100);
        const TileImage image = object.tile ? art_.pixels_of(*object.tile) : TileImage{object.size};
        const Transform place =
            object.tile ? place_in_object(object, image.size) : transform_of({.angle = object.pose.angle});
        if (&object == spawn_object_) {
            spawn_ = at + place.point(image.size / 2.0);
            return;
        }
        if (object.tile && holds_crates(layer) && is_solid(object, solidity)) {
            add_crate(name, *object.tile, image, place, at);
            return;
        }
        if (object.is_visible) {
            art_.add_lone(layer, image, place, at);
        }
        if (!is_solid(object, solidity)) {
            return;
        }
        const std::vector<Shape> shapes =
            object.tile ? tile_shapes(*object.tile, image.size, place)
                        : checked_shapes(object, {-object.pose.position}, "the layer " + excerpt(layer.name));
        for (const Shape& shape : shapes) {
            add_body(name, shape, at);
        }
    }

    CellContents contents_of(const Layer& layer, Gid gid, Solidity solidity) {
        const TileUse tile = tile_of(map_.tilesets, gid).value();
        const TileImage image = art_.pixels_of(tile);
        const Transform place = place_in_cell(tile, image.size, map_.cell_size);
        CellContents contents;
        const std::vector<Shape> shapes = is_solid(details_of(tile), solidity)
                                              ? tile_shapes(tile, image.size, place)
                                              : std::vector<Shape>{};
        for (const Shape& shape : shapes) {
            const Tile whole = as_map_tile(shape, map_.cell_size);
            if (whole != Tile::empty && contents.tile == Tile::empty) {
                contents.tile = whole;
            } else {
                contents.shapes.push_back(shape);
            }
        }
        contents.art = layer.opacity > 0 ? art_.number_of(gid, image, place) : 0;
        return contents;
    }

    void add_cells(const Layer& layer, Solidity solidity) {
        const Vec2 corner = layer.offset + Vec2(layer.first) * map_.cell_size;
        const std::size_t first_body = scene_.bodies.size();
        std::unordered_map<Gid, CellContents> known;
        std::vector<std::string> rows(layer.counts.y, std::string(layer.counts.x, tile_letters[0]));
        ArtLayer art{corner, map_.cell_size, layer.opacity, {rows.size(), std::vector<std::uint32_t>{}}};
        for (int i = 0; i < std::ssize(layer.cells); ++i) {
            const Gid gid = layer.cells[i];
            if (gid == 0) {
                continue;
            }
            if (!known.contains(gid)) {
                check_room(map_, known.size(), "different tiles");
                known[gid] = contents_of(layer, gid, solidity);
            }
            const CellContents& contents = known[gid];
            const Cell cell{i % layer.counts.x, i / layer.counts.x};
            const Vec2 at = corner + Vec2(cell) * map_.cell_size;
            area_ = merged(area_, {at, at + map_.cell_size});
            rows[cell.y][cell.x] = tile_letters[static_cast<std::size_t>(contents.tile)];
            if (contents.art > 0) {
                art.rows[cell.y].resize(cell.x);
                art.rows[cell.y].push_back(contents.art);
            }
            if (contents.shapes.size() == 1 && scene_.bodies.size() > first_body &&
                lengthen(scene_.bodies.back().body, contents.shapes[0], at)) {
                continue;
            }
            for (const Shape& shape : contents.shapes) {
                add_body(fmt::format("{} {},{}", layer.name, layer.first.x + cell.x, layer.first.y + cell.y),
                         shape, at);
            }
        }
        if (std::ranges::any_of(known, [](const auto& entry) { return entry.second.art > 0; })) {
            art_.add_layer(std::move(art));
        }
        if (std::ranges::any_of(known, [](const auto& entry) { return entry.second.tile != Tile::empty; })) {
            check_room(map_, scene_.bodies.size(), "shapes that are not whole square cells");
            check_range(map_, {corner, corner});
            const Body body{
                .shape = {TileMap(map_.cell_size.x, rows)}, .motion = {corner}, .is_static = true};
            scene_.bodies.push_back({.name = layer.name, .body = body});
        }
    }

    /// Joins a box to the one on its left if the two make one box, so that a platform has no seams.
    static bool lengthen(Body& left, const Shape& right, Vec2 at) {
        if (type_of(left.shape) != ShapeType::aabb || type_of(right) != ShapeType::aabb) {
            return false;
        }
        const Bounds a = moved(form_bounds(left.shape.form), left.motion.position);
        const Bounds b = moved(form_bounds(right.form), at + right.offset);
        if (a.max.x != b.min.x || a.min.y != b.min.y || a.max.y != b.max.y) {
            return false;
        }
        left.shape.form = Aabb{size(merged(a, b))};
        left.motion.position = center(merged(a, b));
        return true;
    }

    const Map& map_;
    const Choices& choices_;
    SpriteLibrary& sprites_;
    std::set<std::string> warnings_;
    ArtBuilder art_;
    Scene scene_;
    Bounds area_; ///< The box around the map, its tiles and its shapes.
    const Object* spawn_object_;
    std::optional<Vec2> spawn_;
};

} // namespace

Imported import_map(const Map& map, const Choices& choices, SpriteLibrary& sprites) {
    assert(choices.layers.size() == map.layers.size());
    return Importer(map, choices, sprites).run();
}

Choices guess_choices(const Map& map, SpriteLibrary& sprites) {
    Choices choices = as_marked(map);
    for (const std::size_t layer : unmarked_ground(map)) {
        choices.layers[layer].solidity = Solidity::all;
    }
    if (!choices.has_gravity) {
        const std::optional<Scene> scene = import_map(map, choices, sprites).scene;
        choices.has_gravity = !scene || scene->settings.gravity != Vec2{};
    }
    return choices;
}

} // namespace hitbox::tiled
