// Cuts a map's tiles out of their pictures, and gathers them as a scene's art.
#pragma once

#include "image/sheet.hpp"
#include "scene/sprite_library.hpp"
#include "tiled/shapes.hpp"

#include <set>
#include <unordered_map>

namespace hitbox::tiled {

/// A tile's pixels, before it is placed.
struct TileImage {
    Vec2 size{};
    std::shared_ptr<const Sprite> image; ///< Null if the picture is missing, or the tile lies outside it.
    Cutout cutout;
};

class ArtBuilder {
public:
    /// Each picture that cannot be read adds one warning.
    ArtBuilder(const Map& map, SpriteLibrary& sprites, std::set<std::string>& warnings)
        : map_(&map), sprites_(&sprites), warnings_(&warnings) {}

    [[nodiscard]] TileImage pixels_of(const TileUse& tile);
    [[nodiscard]] std::shared_ptr<const Sprite> cut_once(const TileImage& tile);

    /// The number that stands for a global tile ID in a layer of art, or 0 if there is nothing to draw.
    [[nodiscard]] std::uint32_t number_of(Gid gid, const TileImage& tile, const Transform& place);

    void add_layer(ArtLayer layer);
    /// Adds a tile object, as a layer with one cell.
    void add_lone(const Layer& layer, const TileImage& image, const Transform& place, Vec2 position);
    /// Adds the picture of an image layer.
    void add_picture(const Layer& layer);

    [[nodiscard]] Art finish() &&;

private:
    std::shared_ptr<const Sprite> sprite_of(const Picture& picture);
    /// `frame` has no size if all of the picture is wanted.
    TileImage image_in(const Picture& picture, Bounds frame);
    std::uint32_t add_tile(const TileImage& tile, const Transform& place);

    const Map* map_;
    SpriteLibrary* sprites_;
    std::set<std::string>* warnings_;
    std::vector<ArtTile> tiles_;
    std::vector<ArtLayer> layers_;
    std::unordered_map<Gid, std::uint32_t> numbers_;
    std::map<std::filesystem::path, std::shared_ptr<const Sprite>> pictures_; ///< A missing picture has null.
    CutoutCache cutouts_;
};

} // namespace hitbox::tiled
