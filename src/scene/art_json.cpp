// Reads and writes a scene's `art`, as docs/levels.md describes it.
#include "base/strings.hpp"
#include "scene/parts.hpp"
#include "scene/write.hpp"

#include <charconv>

namespace hitbox {
namespace {

ArtTile read_art_tile(const Field& field, SpriteSource& sprites) {
    allow_keys(field, {"sprite", "frame", "background", "offset", "size", "angle"});
    ArtTile tile{read_text(need_key(field, "sprite", R"("brick.png")")), sprites.sprite_of(field)};
    if (!tile.sprite) {
        refuse(field, R"(a tile needs an image; name one, as in "sprite": "brick.png")");
    }
    tile.size = pixel_size(*tile.sprite);
    read_optional(field, "size", tile.size, coordinate_range);
    tile.center = glm::abs(tile.size) / 2.0;
    read_optional(field, "offset", tile.center, coordinate_range);
    read_optional(field, "angle", tile.angle, coordinate_range);
    return tile;
}

/// Stops after one cell more than `most`.
std::vector<std::uint32_t> read_art_row(const Field& field, std::size_t tiles, std::size_t most) {
    const std::string row = read_text(field);
    const std::string_view text = row;
    std::vector<std::uint32_t> cells;
    for (std::size_t at = text.find_first_not_of(' '); at < text.size() && cells.size() <= most;) {
        const std::string_view word = text.substr(at, text.find(' ', at) - at);
        const auto [end, error] =
            std::from_chars(word.data(), word.data() + word.size(), cells.emplace_back());
        if (error != std::errc{} || end != word.data() + word.size() || cells.back() > tiles) {
            refuse(field, fmt::format("{} is no tile; write numbers from 0 to {}, with spaces between them",
                                      excerpt(word), tiles));
        }
        at = text.find_first_not_of(' ', at + word.size());
    }
    return cells;
}

std::string art_tile_json(const ArtTile& tile) {
    ObjectWriter members;
    add_sprite(members, tile.sprite_path, tile.sprite.get());
    members.add_unless("size", tile.size, Vec2{pixel_size(*tile.sprite)});
    members.add_unless("offset", tile.center, glm::abs(tile.size) / 2.0);
    members.add_unless("angle", tile.angle, {});
    return members.on_one_line();
}

std::string art_layer_json(const ArtLayer& layer) {
    const auto row_json = [](const std::vector<std::uint32_t>& row) {
        return fmt::format("\"{}\"", fmt::join(row, " "));
    };
    ObjectWriter members;
    members.add_unless("position", layer.position, {});
    members.add_unless("cell", layer.cell_size, ArtLayer{}.cell_size);
    members.add_unless("opacity", layer.opacity, 1.0);
    members.add_json("rows", list_json(layer.rows, row_json, layer.rows.size() > 1 ? 6 : 0));
    return members.on_one_line();
}

} // namespace

Art read_art(const Field& field, SpriteSource& sprites) {
    allow_keys(field, {"tiles", "layers"});
    Art art;
    for (const Field& tile : read_list(need_key(field, "tiles", R"([{"sprite": "brick.png"}])"))) {
        art.tiles.push_back(read_art_tile(tile, sprites));
    }
    std::vector<ArtLayer> layers;
    std::size_t cells_left = limit::cells_of_all_layers + limit::bodies; // A tile object takes one cell.
    for (const Field& entry :
         read_list(need_key(field, "layers", R"([{"cell": [32, 32], "rows": ["1 0 1"]}])"))) {
        allow_keys(entry, {"position", "cell", "opacity", "rows"});
        ArtLayer& layer = layers.emplace_back();
        read_optional(entry, "position", layer.position, coordinate_range);
        read_optional(entry, "cell", layer.cell_size, {limit::least_scale, limit::coordinate});
        read_optional(entry, "opacity", layer.opacity, {0, 1});
        for (const Field& row : read_list(need_key(entry, "rows", R"(["1 0 1"])"))) {
            layer.rows.push_back(read_art_row(row, art.tiles.size(), cells_left));
            if (layer.rows.back().size() > cells_left) {
                refuse(row, fmt::format("the art has more than {} cells; remove some",
                                        limit::cells_of_all_layers));
            }
            cells_left -= layer.rows.back().size();
        }
    }
    art.layers = std::make_shared<const std::vector<ArtLayer>>(std::move(layers));
    return art;
}

std::string art_json(const Art& art) {
    return fmt::format(R"({{"tiles": {}, "layers": {}}})", list_json(art.tiles, art_tile_json, 4),
                       list_json(*art.layers, art_layer_json, 4));
}

} // namespace hitbox
