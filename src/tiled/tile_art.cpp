#include "tiled/tile_art.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "platform/page.hpp"
#include "platform/paths.hpp"
#include "scene/limits.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox::tiled {

namespace fs = std::filesystem;

std::shared_ptr<const Sprite> ArtBuilder::sprite_of(const Picture& picture) {
    const auto [entry, is_new] = pictures_.try_emplace(picture.file);
    if (!is_new || picture.file.empty()) {
        return entry->second;
    }
    try {
        // With a whole path, a built-in sprite of the same name cannot stand in for a missing picture.
        entry->second = sprites_->find(real_path(picture.file).string());
    } catch (const InputError& error) {
        std::error_code ignored;
        warnings_->insert(
            fs::exists(picture.file, ignored)
                ? fmt::format("a picture is not drawn: {}", error.what())
                : fmt::format("the picture {} is missing, so it is not drawn; {}",
                              excerpt(picture.file.filename().string()),
                              in_browser
                                  ? cure_for_missing_file
                                  : "put it in " + absolute_path(picture.file).parent_path().string()));
    }
    return entry->second;
}

TileImage ArtBuilder::image_in(const Picture& picture, Bounds frame) {
    const std::shared_ptr<const Sprite> sprite = sprite_of(picture);
    const Bounds whole{{}, sprite ? Vec2{pixel_size(*sprite)} : picture.size};
    frame = {glm::floor(frame.min), glm::floor(frame.max)};
    frame = size(frame).x * size(frame).y > 0 ? frame : whole;
    if (!sprite || shared(frame, whole) != frame) {
        return {size(frame)};
    }
    return {size(frame),
            sprite,
            {frame == whole ? std::nullopt : std::optional(PixelRect{frame.min, size(frame)}),
             picture.transparent_color}};
}

std::shared_ptr<const Sprite> ArtBuilder::cut_once(const TileImage& tile) {
    std::shared_ptr<const Sprite> sprite = cutouts_.cut(tile.image, tile.cutout);
    if (!sprite) {
        refuse_map(*map_,
                   fmt::format("its tiles have more than {} pixels in all; use fewer tiles, or smaller ones",
                               limit::cut_pixels));
    }
    return sprite;
}

TileImage ArtBuilder::pixels_of(const TileUse& tile) {
    const Tileset& set = *tile.tileset;
    const Vec2 usual_size = glm::max(set.tile_size, Vec2{1});
    if (set.picture.file.empty()) {
        const TileImage image = image_in(details_of(tile).picture, details_of(tile).frame);
        return image.size.x >= 1 && image.size.y >= 1 ? image : TileImage{usual_size};
    }
    const Vec2 step = usual_size + set.spacing;
    const double width = image_in(set.picture, {{}, {}}).size.x;
    const double columns = std::max(std::floor((width - set.margin + set.spacing) / step.x), 1.0);
    const Vec2 corner = set.margin + step * Vec2{std::fmod(tile.id, columns), std::floor(tile.id / columns)};
    return image_in(set.picture, {corner, corner + usual_size});
}

std::uint32_t ArtBuilder::add_tile(const TileImage& tile, const Transform& place) {
    const Vec2 right = place.right * tile.size.x;
    const Vec2 down = place.down * tile.size.y;
    if (!tile.image || cross(right, down) == 0) {
        return 0;
    }
    check_room(*map_, tiles_.size(), "different tiles and tile objects");
    const Vec2 middle = place.point(tile.size / 2.0);
    const Vec2 sides{glm::length(right), cross(direction_of(right), down)};
    check_range(*map_, around(middle, glm::abs(sides)));
    tiles_.push_back({tile.image->file.string(), cut_once(tile), middle, sides, angle_of(right)});
    return static_cast<std::uint32_t>(tiles_.size());
}

void ArtBuilder::add_lone(const Layer& layer, const TileImage& image, const Transform& place, Vec2 position) {
    if (const std::uint32_t number = layer.opacity > 0 ? add_tile(image, place) : 0) {
        add_layer({.position = position, .opacity = layer.opacity, .rows = {{number}}});
    }
}

void ArtBuilder::add_layer(ArtLayer layer) {
    check_room(*map_, layers_.size(), "layers and tile objects");
    check_range(*map_, {layer.position, layer.position});
    layers_.push_back(std::move(layer));
}

void ArtBuilder::add_picture(const Layer& layer) {
    if (layer.opacity > 0) {
        add_lone(layer, image_in(layer.picture, {{}, {}}), {}, layer.offset);
    }
}

std::uint32_t ArtBuilder::number_of(Gid gid, const TileImage& tile, const Transform& place) {
    const auto [known, is_new] = numbers_.try_emplace(gid);
    if (is_new) {
        known->second = add_tile(tile, place);
    }
    return known->second;
}

Art ArtBuilder::finish() && {
    return layers_.empty()
               ? Art{}
               : Art{std::move(tiles_), std::make_shared<const std::vector<ArtLayer>>(std::move(layers_))};
}

} // namespace hitbox::tiled
