#include "tiled/import.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "scene/limits.hpp"
#include "tiled/player.hpp"
#include "tiled/tile_art.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace hitbox::tiled {
namespace {

std::vector<LayerSummary> summarize_layers(const Map& map) {
    std::vector<LayerSummary> summaries;
    for (const Layer& layer : map.layers) {
        const std::size_t tiles = layer.cells.size() - std::ranges::count(layer.cells, Gid{0});
        if (const std::size_t count = tiles + layer.objects.size(); count > 0) {
            summaries.push_back(
                {layer.name, fmt::format("{} {}{}{}", count, tiles > 0 ? "tile" : "object",
                                         count > 1 ? "s" : "", layer.opacity > 0 ? "" : ", hidden")});
        }
    }
    return summaries;
}

/// Marks the layers that have this name, or are in a group that has. Letter case matters only if it has to.
void mark_solid(Map& map, const std::string& wanted) {
    std::vector<std::string_view> names;
    for (const Layer& layer : map.layers) {
        names.insert(names.end(), layer.groups.begin(), layer.groups.end());
        names.emplace_back(layer.name);
    }
    const bool is_exact = std::ranges::count(names, wanted) > 0;
    const auto is_wanted = [&](std::string_view name) {
        return is_exact ? name == wanted : same_word(name, wanted);
    };
    if (std::ranges::none_of(names, is_wanted)) {
        std::ranges::sort(names);
        names.erase(std::ranges::unique(names).begin(), names.end());
        refuse_map(map, fmt::format("there is no layer {}; {}", excerpt(wanted), suggest(wanted, names)));
    }
    for (Layer& layer : map.layers) {
        layer.is_solid =
            layer.is_solid || is_wanted(layer.name) || std::ranges::any_of(layer.groups, is_wanted);
    }
}

/// What one global tile ID adds to each cell of a layer that has it.
struct CellContents {
    Tile tile = Tile::empty;   ///< The part that a tile map can hold.
    std::vector<Shape> shapes; ///< The other parts, measured from the cell's top left corner.
    std::uint32_t art = 0;
};

class Importer {
public:
    Importer(const Map& map, SpriteLibrary& sprites)
        : map_(map), sprites_(sprites), art_(map, sprites, warnings_), area_(map.bounds) {}

    Imported run() && {
        for (const Layer& layer : map_.layers) {
            art_.add_picture(layer);
            add_cells(layer);
            for (const Object& object : layer.objects) {
                add_object(layer, object);
            }
        }
        Imported imported{.layers = summarize_layers(map_), .warnings = std::move(warnings_)};
        if (scene_.bodies.empty()) {
            if (imported.layers.empty()) {
                refuse_map(map_, "the map has no tiles and no objects; draw some ground in Tiled");
            }
            return imported;
        }
        scene_.art = std::move(art_).finish();
        scene_.title = to_utf8(map_.file.stem().string());
        check_range(map_, area_);
        add_player(scene_, {area_, map_.cell_size, spawn_, map_.has_gravity}, sprites_);
        imported.scene = std::move(scene_);
        return imported;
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

    std::vector<Shape> tile_shapes(const TileUse& tile, Vec2 tile_size, const Transform& place,
                                   bool is_marked) {
        const TileDetails& details = details_of(tile);
        if (details.collision.empty() && (is_marked || details.is_solid)) {
            return shapes_of({.size = tile_size}, place);
        }
        std::vector<Shape> shapes;
        for (const Object& object : details.collision) {
            std::ranges::move(checked_shapes(object, place, fmt::format("tile {}", tile.id)),
                              std::back_inserter(shapes));
        }
        return shapes;
    }

    void add_object(const Layer& layer, const Object& object) {
        const Vec2 at = layer.offset + object.pose.position;
        const std::string name = object.name.empty() ? layer.name : shortened(object.name, 100);
        const bool is_marked = layer.is_solid || object.is_solid;
        const TileImage image = object.tile ? art_.pixels_of(*object.tile) : TileImage{object.size};
        const Transform place =
            object.tile ? place_in_object(object, image.size) : transform_of({.angle = object.pose.angle});
        if (!spawn_ && (names_a_spawn(object.name) || names_a_spawn(object.type) ||
                        (!is_marked && layer.objects.size() == 1 && names_a_spawn(layer.name)))) {
            spawn_ = at + place.point(image.size / 2.0);
            return;
        }
        if (object.is_visible) {
            art_.add_lone(layer, image, place, at);
        }
        if (!is_marked) {
            return; // Most objects are things for the game to make, such as coins and enemies.
        }
        const std::vector<Shape> shapes =
            object.tile ? tile_shapes(*object.tile, image.size, place, true)
                        : checked_shapes(object, {-object.pose.position}, "the layer " + excerpt(layer.name));
        for (const Shape& shape : shapes) {
            add_body(name, shape, at);
        }
    }

    CellContents contents_of(const Layer& layer, Gid gid) {
        const TileUse tile = tile_of(map_.tilesets, gid).value();
        const TileImage image = art_.pixels_of(tile);
        const Transform place = place_in_cell(tile, image.size, map_.cell_size);
        CellContents contents;
        for (const Shape& shape : tile_shapes(tile, image.size, place, layer.is_solid)) {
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

    void add_cells(const Layer& layer) {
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
                known[gid] = contents_of(layer, gid);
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
    SpriteLibrary& sprites_;
    std::set<std::string> warnings_;
    ArtBuilder art_;
    Scene scene_;
    Bounds area_; ///< The box around the map, its tiles and its shapes.
    std::optional<Vec2> spawn_;
};

} // namespace

Imported import_map(std::string_view bytes, const std::filesystem::path& file,
                    std::span<const std::string> solid, SpriteLibrary& sprites) {
    Map map = parse_map(bytes, file);
    for (const std::string& name : solid) {
        mark_solid(map, name);
    }
    return Importer(map, sprites).run();
}

} // namespace hitbox::tiled
