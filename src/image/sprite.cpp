#include "image/sprite.hpp"

#include "geometry/compound.hpp"
#include "geometry/fit.hpp"
#include "geometry/polygon.hpp"
#include "geometry/raster.hpp"
#include "geometry/tolerances.hpp"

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

std::optional<Shape> fit_concave_to_sprite(const Sprite& sprite, double scale) {
    return sprite.hull.empty() ? std::nullopt : std::optional(Shape{fit_concave(*sprite.solid, scale)});
}

FitError fit_error(const Shape& shape, const Sprite& sprite, double scale) {
    const BitGrid& solid = *sprite.solid;
    const Vec2 middle = Vec2{solid.width(), solid.height()} / 2.0;
    const int lines = std::max(1, 2048 / solid.height());
    const Collider collider(shape, {});
    double area = 0;
    double covered = 0;
    for (std::size_t i = 0; i < collider.core_count(); ++i) {
        std::vector<Vec2> edge = outline(collider.core(i), tolerance::tangent * scale);
        for (Vec2& point : edge) {
            point = point / scale + middle;
        }
        area += signed_area(edge);
        covered += edge.size() > 2 ? solid_area(solid, edge, lines) : 0;
    }
    const auto share_left = [&](double whole) {
        return whole - covered > tolerance::touch * whole ? 1 - covered / whole : 0;
    };
    return {share_left(area), share_left(static_cast<double>(solid.count()))};
}

} // namespace hitbox
