// A map from the Tiled editor, with its tilesets and templates read in and its groups flattened.
// The names follow Tiled's reference, "TMX Map Format". Lengths are in the map's pixels.
#pragma once

#include "scene/art.hpp"
#include "scene/json_field.hpp"

#include <filesystem>
#include <map>

namespace hitbox::tiled {

struct Tileset;

/// A global tile ID: a tile's number among all of a map's tilesets, with three flips in its top bits.
/// An empty cell has 0.
using Gid = std::uint32_t;

/// The value of a custom property named `collides` or `solid`, if there is one.
using Mark = std::optional<bool>;

/// One tile of a tileset, perhaps flipped. The diagonal flip, which swaps x and y, is made first.
struct TileUse {
    const Tileset* tileset = nullptr;
    std::uint32_t id = 0;
    bool flip_x = false;
    bool flip_y = false;
    bool flip_diagonal = false;
};

struct Object {
    enum class Kind : std::uint8_t { rectangle, ellipse, capsule, point, text, polygon, polyline };

    Kind kind = Kind::rectangle;
    std::string name;
    std::string type; ///< Tiled also calls this the class.
    Pose pose;        ///< The object turns about its position, which is a rectangle's top left corner.
    Vec2 size{};
    std::vector<Vec2> points;    ///< The vertices of a polygon or a polyline.
    std::optional<TileUse> tile; ///< A tile object shows this tile, stretched to its size.
    bool is_visible = true;
    Mark mark; ///< Like the class, it is inherited from the template, or else from the tile.
};

struct Picture {
    std::filesystem::path file; ///< Empty if there is no picture.
    Vec2 size{};                ///< Zero if the map does not say.
    std::optional<Background> transparent_color;
};

/// What a tileset says about one of its tiles.
struct TileDetails {
    std::vector<Object> collision;
    std::string type;
    Mark mark;
    Picture picture; ///< In a collection of images, each tile has a picture of its own.
    Bounds frame;    ///< The part of that picture to use, which has no size if all is used.
};

struct Tileset {
    Picture picture;
    Vec2 tile_size{};
    double margin = 0;
    double spacing = 0;
    Vec2 tile_offset{};
    Vec2 object_anchor{0, 1};  ///< The point of a tile object that is at its position, as shares of its size.
    bool fills_cell = false;   ///< Tiles are drawn at the size of the map's cells, and not at their own.
    bool keeps_aspect = false; ///< A tile that is drawn at another size keeps its proportions.
    std::map<std::uint32_t, TileDetails> tiles;
};

/// A layer of tiles, of objects or of one picture. It has taken on what its groups say.
struct Layer {
    std::string name;
    std::vector<std::string> groups; ///< The names of the groups that it is in.
    Vec2 offset{};
    double opacity = 1; ///< Zero for a hidden layer.
    Mark mark;
    Cell first{}; ///< The top left cell. It is not (0, 0) in an infinite map.
    Cell counts{};
    std::vector<Gid> cells; ///< Along the rows.
    std::vector<Object> objects;
    Picture picture;
};

/// Tilesets, by the first global tile ID of each. One whose file is missing is null, and no tile uses it.
using Tilesets = std::map<Gid, std::shared_ptr<const Tileset>>;

struct Map {
    std::filesystem::path file;
    Vec2 cell_size{};
    Bounds bounds;                   ///< Empty for an infinite map.
    std::optional<bool> has_gravity; ///< The map's `gravity` property.
    std::vector<Layer> layers;       ///< From back to front.
    Tilesets tilesets;
    std::vector<std::shared_ptr<const Tileset>> template_tilesets; ///< Kept for the objects that show them.
};

/// Returns nothing for an empty cell, or an ID that is before every tileset.
[[nodiscard]] std::optional<TileUse> tile_of(const Tilesets& tilesets, Gid gid);

[[nodiscard]] const TileDetails& details_of(const TileUse& tile);

/// Throws the `InputError` "FILE: PROBLEM".
[[noreturn]] void refuse_map(const Map& map, std::string_view problem);
/// Refuses the map if the box lies beyond the coordinates that a scene allows.
void check_range(const Map& map, const Bounds& box);
/// Refuses the map if a scene's list with `count` entries has no room for another. `what` names the entries.
void check_room(const Map& map, std::size_t count, std::string_view what);

/// `file` is where the bytes came from: messages name it, and other files are looked up from it. No picture
/// is opened. Throws `InputError`.
[[nodiscard]] Map parse_map(std::string_view bytes, const std::filesystem::path& file);

} // namespace hitbox::tiled
