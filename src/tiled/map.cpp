#include "tiled/map.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "platform/page.hpp"
#include "platform/paths.hpp"
#include "scene/read.hpp"
#include "tiled/document.hpp"
#include "tiled/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hitbox::tiled {
namespace {

namespace fs = std::filesystem;

constexpr Gid flip_x_bit = 0x8000'0000;
constexpr Gid flip_y_bit = 0x4000'0000;
constexpr Gid flip_diagonal_bit = 0x2000'0000;
constexpr Gid id_bits = 0x0FFF'FFFF; // The fourth bit from the top turns a hexagonal tile.

Vec2 read_anchor(const Field& field) {
    constexpr auto names =
        std::to_array<std::string_view>({"topleft", "top", "topright", "left", "center", "right",
                                         "bottomleft", "bottom", "bottomright", "unspecified"});
    const auto index = static_cast<int>(read_choice(field, names));
    return names.at(index) == "unspecified" ? Tileset{}.object_anchor
                                            : Vec2(Cell(index % 3, index / 3)) / 2.0;
}

bool has_word(const Field& object, std::string_view key, std::string_view word) {
    const auto field = find_key(object, key);
    return field && read_text(*field) == word;
}

/// The owner's own mark, or else the one that it inherits.
Mark read_mark(const Field& owner, Mark inherited = {}) {
    const Mark own = property_flag(owner, "properties", solid_properties);
    return own ? own : inherited;
}

Gid read_first_gid(const Field& tileset) {
    return read_whole_number(need_key(tileset, "firstgid", "1"), id_bits);
}

bool is_missing(const Field& source) {
    std::error_code ignored;
    return !fs::is_regular_file(read_path(source), ignored);
}

[[noreturn]] void refuse_missing(const Field& source, std::string_view what) {
    refuse(source,
           fmt::format("the {} {} is missing; it holds collision shapes, so {}", what,
                       excerpt(read_text(source)),
                       in_browser ? cure_for_missing_file : "put it at that path from this file's folder"));
}

/// A rectangle of a layer's cells that has not been unpacked yet.
struct Chunk {
    std::size_t layer = 0;
    Field layer_field;
    Field data;
    Cell first{};
    Cell counts{};
};

class MapReader {
public:
    explicit MapReader(const fs::path& file) : map_{.file = file} {}

    Map read(const Field& root) && {
        check_is_orthogonal(root);
        map_.cell_size = {read_number(need_key(root, "tilewidth", "32"), {1, tile_sides.most}),
                          read_number(need_key(root, "tileheight", "32"), {1, tile_sides.most})};
        read_optional(root, "infinite", is_infinite_);
        if (!is_infinite_) {
            map_.bounds = {{}, Vec2(read_counts(root)) * map_.cell_size};
        }
        map_.has_gravity = property_flag(root, "properties", std::to_array<std::string_view>({"gravity"}));
        for (const Field& tileset : list_at(root, "tilesets")) {
            // A map often lists a tileset that it no longer uses, so a missing one is refused only at its
            // first tile.
            if (const auto source = find_key(tileset, "source"); source && is_missing(*source)) {
                map_.tilesets[read_first_gid(tileset)] = nullptr;
                missing_tilesets_.emplace(read_first_gid(tileset), *source);
            } else {
                add_tileset(tileset, map_.tilesets);
            }
        }
        read_layers(root, {});
        // Every size has now been held to the limits, so it is safe to unpack.
        for (const Chunk& chunk : chunks_) {
            unpack(chunk);
        }
        if (std::ranges::all_of(map_.layers, [](const Layer& layer) {
                return layer.objects.empty() &&
                       std::ranges::count(layer.cells, Gid{0}) == std::ssize(layer.cells);
            })) {
            refuse_map(map_, "the map has no tiles and no objects; draw some ground in Tiled");
        }
        return std::move(map_);
    }

private:
    static void check_is_orthogonal(const Field& root) {
        if (!root.is<Json::Members>() || !find_key(root, "tilewidth")) {
            refuse(root, "this is not a Tiled map; use a .tmx, .tmj or .json file that Tiled saved");
        }
        if (const auto field = find_key(root, "orientation"); field && read_text(*field) != "orthogonal") {
            refuse(*field,
                   fmt::format("this map is {}, and Hitbox reads only orthogonal maps, whose cells are "
                               "upright rectangles; choose Orthogonal in Tiled's Map > Map Properties",
                               excerpt(read_text(*field))));
        }
    }

    static void check_cells(const Field& field, Vec2 counts) {
        if (counts.x * counts.y > limit::cells || std::max(counts.x, counts.y) > limit::cells) {
            refuse(field,
                   fmt::format("{} by {} is more than the limit of {} cells; split the map, or crop it "
                               "with Map > Resize Map in Tiled",
                               counts.x, counts.y, limit::cells));
        }
    }

    static Cell read_counts(const Field& field) {
        const Vec2 counts{read_whole_number(need_key(field, "width", "30"), UINT32_MAX),
                          read_whole_number(need_key(field, "height", "20"), UINT32_MAX)};
        check_cells(field, counts);
        return counts;
    }

    /// Parses the file that `source` names, once, and keeps what `read` makes of it.
    template <class Value>
    static const Value& read_linked(const Field& source, std::string_view what,
                                    std::map<fs::path, Value>& known, const auto& read) {
        if (is_missing(source)) {
            refuse_missing(source, what);
        }
        const fs::path path = read_path(source);
        const fs::path key = real_path(path);
        if (!known.contains(key)) {
            const std::string file = path.string();
            const Json json = parse_document(read_file(path), file);
            known.emplace(key, read(Field{.json = &json, .file = file}));
        }
        return known.at(key);
    }

    void add_tileset(const Field& field, Tilesets& tilesets) {
        const auto read = [&](const Field& root) {
            return std::make_shared<const Tileset>(read_tileset(root));
        };
        const auto source = find_key(field, "source");
        tilesets[read_first_gid(field)] =
            source ? read_linked(*source, "tileset", tileset_files_, read) : read(field);
    }

    Tileset read_tileset(const Field& field) {
        if (!find_key(field, "tilewidth") || find_key(field, "layers")) {
            refuse(field, "this is not a Tiled tileset; add the tileset to the map again in Tiled");
        }
        Tileset tileset{.picture = read_picture(field),
                        .tile_size = pair_at(field, "tilewidth", "tileheight", tile_sides),
                        .fills_cell = has_word(field, "tilerendersize", "grid"),
                        .keeps_aspect = has_word(field, "fillmode", "preserve-aspect-fit")};
        read_optional(field, "margin", tileset.margin, tile_sides);
        read_optional(field, "spacing", tileset.spacing, tile_sides);
        if (const auto offset = find_key(field, "tileoffset")) {
            tileset.tile_offset = pair_at(*offset, "x", "y", pixel_range);
        }
        read_with(field, "objectalignment", tileset.object_anchor, read_anchor);
        for (const Field& tile : list_at(field, "tiles")) {
            tileset.tiles[read_whole_number(need_key(tile, "id", "0"), id_bits)] = read_tile(tile);
        }
        // Before Tiled 1.2, JSON had each tile's ID as a key, and kept the tiles' properties apart.
        const auto id_in = [](const std::string& key, const Field& tile) {
            return read_whole_number(tile.at({key, tile.json->line}), id_bits);
        };
        for (const auto& [key, tile] : members_at(field, "tiles")) {
            tileset.tiles[id_in(key, tile)] = read_tile(tile);
        }
        for (const auto& [key, properties] : members_at(field, "tileproperties")) {
            TileDetails& tile = tileset.tiles[id_in(key, properties)];
            tile.mark = property_flag(*find_key(field, "tileproperties"), key, solid_properties);
        }
        return tileset;
    }

    TileDetails read_tile(const Field& field) {
        const Vec2 corner = pair_at(field, "x", "y", tile_sides);
        TileDetails tile{.mark = read_mark(field),
                         .picture = read_picture(field),
                         .frame = {corner, corner + pair_at(field, "width", "height", tile_sides)}};
        read_optional(field, "type", tile.type);
        read_optional(field, "class", tile.type);
        if (const auto group = find_key(field, "objectgroup")) {
            for (const Field& object : list_at(*group, "objects")) {
                tile.collision.push_back(read_instance(object, nullptr));
            }
        }
        return tile;
    }

    /// Reads an object over its template, if it has one. A tile's collision objects get no `tilesets`, since
    /// they cannot show tiles. That also stops a tileset and a template from reading each other for ever.
    Object read_instance(const Field& field, const Tilesets* tilesets) {
        const auto read_template = [&](const Field& root) {
            Tilesets own;
            if (const auto tileset = find_key(root, "tileset"); tileset && tilesets != nullptr) {
                add_tileset(*tileset, own);
                map_.template_tilesets.push_back(own.begin()->second);
            }
            return read_object(need_key(root, "object", "{}"), {}, tilesets != nullptr ? &own : nullptr);
        };
        const auto source = find_key(field, "template");
        Object object = read_object(
            field, source ? read_linked(*source, "template", template_files_, read_template) : Object{},
            tilesets);
        if (object.tile) {
            const TileDetails& tile = details_of(*object.tile);
            object.mark = object.mark ? object.mark : tile.mark;
            object.type = object.type.empty() ? tile.type : object.type;
        }
        vertices_ += object.points.size();
        if (vertices_ > limit::cells) {
            refuse(field, fmt::format("the objects up to here have more than {} vertices; remove some",
                                      limit::cells));
        }
        return object;
    }

    Object read_object(const Field& field, Object object, const Tilesets* tilesets) const {
        read_optional(field, "name", object.name);
        read_optional(field, "type", object.type);
        read_optional(field, "class", object.type);
        read_optional(field, "rotation", object.pose.angle, pixel_range);
        read_optional(field, "visible", object.is_visible);
        object.pose.position = pair_at(field, "x", "y", pixel_range);
        object.size = pair_at(field, "width", "height", pixel_range, object.size);
        object.mark = read_mark(field, object.mark);
        constexpr auto kinds = std::to_array<std::string_view>(
            {"rectangle", "ellipse", "capsule", "point", "text", "polygon", "polyline"});
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            const auto mark = find_key(field, kinds.at(i));
            if (!mark || (mark->is<bool>() && !read_flag(*mark))) {
                continue;
            }
            object.kind = static_cast<Object::Kind>(i);
            if (object.kind >= Object::Kind::polygon) {
                object.points.clear();
                for (const Field& point : list_at(field, kinds.at(i))) {
                    object.points.push_back(read_pair(point, pixel_range));
                }
            }
        }
        if (const auto field_gid = find_key(field, "gid"); field_gid && tilesets != nullptr) {
            const Gid gid = read_whole_number(*field_gid, UINT32_MAX);
            check_gid(*field_gid, *tilesets, gid);
            object.tile = tile_of(*tilesets, gid);
        }
        return object;
    }

    void check_gid(const Field& field, const Tilesets& tilesets, Gid gid) const {
        const Gid id = gid & id_bits;
        const std::optional<TileUse> tile = tile_of(tilesets, gid);
        if (tile && tile->tileset == nullptr) {
            refuse_missing(missing_tilesets_.at(id - tile->id), "tileset");
        }
        if (!tile && id != 0) {
            refuse(field, fmt::format("tile {} is in no tileset; add its tileset to the map in Tiled", id));
        }
    }

    void read_layers(const Field& parent, const Layer& inherited) {
        for (const Field& field : list_at(parent, "layers")) {
            Layer layer = inherited;
            read_optional(field, "name", layer.name);
            layer.name = shortened(layer.name, longest_layer_name);
            std::ranges::replace_if(layer.name, [](unsigned char letter) { return letter < ' '; }, ' ');
            layer.offset += pair_at(field, "offsetx", "offsety", pixel_range);
            bool is_visible = true;
            double opacity = 1;
            read_optional(field, "visible", is_visible);
            read_optional(field, "opacity", opacity, {0, 1});
            layer.opacity *= is_visible ? opacity : 0;
            layer.mark = read_mark(field, layer.mark);
            if (has_word(field, "type", "group")) {
                layer.groups.push_back(std::exchange(layer.name, {}));
                read_layers(field, layer);
                continue;
            }
            if (map_.layers.size() == most_layers) {
                refuse(field, fmt::format("there are more than {} layers; merge some", most_layers));
            }
            layer.name = layer.name.empty() ? fmt::format("layer {}", map_.layers.size() + 1) : layer.name;
            layer.picture = read_picture(field);
            for (const Field& object : list_at(field, "objects")) {
                layer.objects.push_back(read_instance(object, &map_.tilesets));
            }
            if (!has_word(field, "draworder", "index")) {
                std::ranges::stable_sort(layer.objects, {},
                                         [](const Object& o) { return o.pose.position.y; });
            }
            if (has_word(field, "type", "tilelayer")) {
                measure_cells(field, layer);
            }
            map_.layers.push_back(std::move(layer));
        }
    }

    /// Notes the layer's chunks, and sizes the layer to hold them. A map that is not infinite has one chunk.
    void measure_cells(const Field& field, Layer& layer) {
        Bounds all;
        double chunk_cells = 0;
        for (const Field& part : is_infinite_ ? list_at(field, "chunks") : std::vector{field}) {
            const Chunk chunk{map_.layers.size(), field, need_key(part, "data", "[1, 0, 1]"),
                              pair_at(part, "x", "y", pixel_range), read_counts(part)};
            all = merged(all, {chunk.first, chunk.first + chunk.counts});
            chunk_cells += chunk.counts.x * chunk.counts.y;
            chunks_.push_back(chunk);
        }
        if (is_empty(all)) {
            return;
        }
        check_cells(field, size(all));
        layer.first = all.min;
        layer.counts = size(all);
        cells_ += std::max(chunk_cells, size(all).x * size(all).y);
        if (cells_ > limit::cells_of_all_layers) {
            refuse(field, fmt::format("the layers up to here have more than the limit of {} cells in all; "
                                      "merge some layers, or split the map",
                                      limit::cells_of_all_layers));
        }
    }

    void unpack(const Chunk& chunk) {
        Layer& layer = map_.layers[chunk.layer];
        layer.cells.resize(static_cast<std::size_t>(layer.counts.x) * layer.counts.y);
        const std::vector<Gid> cells = unpack_cells(
            chunk.layer_field, chunk.data, static_cast<std::size_t>(chunk.counts.x) * chunk.counts.y);
        for (int i = 0; i < std::ssize(cells); ++i) {
            check_gid(chunk.data, map_.tilesets, cells[i]);
            const Cell cell = chunk.first - layer.first + Cell(i % chunk.counts.x, i / chunk.counts.x);
            layer.cells[cell.y * layer.counts.x + cell.x] = (cells[i] & id_bits) == 0 ? 0 : cells[i];
        }
    }

    static constexpr std::size_t most_layers = 1024;
    static constexpr std::size_t longest_layer_name = 100; ///< Each body of a layer has a copy of its name.

    Map map_;
    bool is_infinite_ = false;
    std::vector<Chunk> chunks_;
    double cells_ = 0;
    std::size_t vertices_ = 0;
    std::map<fs::path, std::shared_ptr<const Tileset>> tileset_files_;
    std::map<Gid, Field> missing_tilesets_; ///< The `source` of each, by its first global tile ID.
    std::map<fs::path, Object> template_files_;
};

} // namespace

std::optional<TileUse> tile_of(const Tilesets& tilesets, Gid gid) {
    const Gid id = gid & id_bits;
    const auto after = tilesets.upper_bound(id);
    if (id == 0 || after == tilesets.begin()) {
        return std::nullopt;
    }
    const auto& [first, tileset] = *std::prev(after);
    return TileUse{tileset.get(), id - first, (gid & flip_x_bit) != 0, (gid & flip_y_bit) != 0,
                   (gid & flip_diagonal_bit) != 0};
}

const TileDetails& details_of(const TileUse& tile) {
    static const TileDetails none;
    const auto found = tile.tileset->tiles.find(tile.id);
    return found == tile.tileset->tiles.end() ? none : found->second;
}

void refuse_map(const Map& map, std::string_view problem) {
    throw InputError(fmt::format("{}: {}", map.file.string(), problem));
}

void check_range(const Map& map, const Bounds& box) {
    // The margin leaves room for the player and the walls.
    const Bounds allowed = around({}, Vec2{limit::coordinate / 4});
    if (!contains(allowed, box.min) || !contains(allowed, box.max)) {
        refuse_map(map, fmt::format("a part of the map is more than {:g} px from (0, 0); move it closer",
                                    allowed.max.x));
    }
}

void check_room(const Map& map, std::size_t count, std::string_view what) {
    if (count + 1 >= limit::bodies) {
        refuse_map(map,
                   fmt::format("the map has more {} than the limit of {}; split it", what, limit::bodies));
    }
}

Map parse_map(std::string_view bytes, const fs::path& file) {
    const std::string name = file.string();
    refuse_other_tools_file(bytes, name);
    const Json json = parse_document(bytes, name);
    return MapReader(file).read({.json = &json, .file = name});
}

} // namespace hitbox::tiled
