#include "image/sprite.hpp"

#include "geometry/compound.hpp"
#include "geometry/fit.hpp"

namespace hitbox {

Sprite make_sprite(Bitmap image) {
    const auto pixels = std::make_shared<const Bitmap>(std::move(image));
    const auto solid = std::make_shared<const BitGrid>(*pixels);
    return {pixels, pixels, solid_hull(*pixels), solid, mask_compound(solid)};
}

std::optional<Shape> fit_to_sprite(ShapeType type, const Sprite& sprite, double scale) {
    if (type == ShapeType::mask) {
        return sprite.mask ? std::optional(Shape{Mask{sprite.mask, scale}}) : std::nullopt;
    }
    if (sprite.hull.empty()) {
        return std::nullopt;
    }
    std::vector<Vec2> hull = sprite.hull;
    for (Vec2& vertex : hull) {
        vertex *= scale;
    }
    return fit_shape(type, hull);
}

} // namespace hitbox
