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
    if (sprite.cutout.units == Units::metres) { // A fit is rounded to hundredths, which must be of a pixel.
        return scaled(fit_shape(type, sprite.hull), scale);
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

std::optional<Shape> fit_to_sprite(FitKind kind, const Sprite& sprite, double scale) {
    return kind.is_concave ? fit_concave_to_sprite(sprite, scale) : fit_to_sprite(kind.type, sprite, scale);
}

std::optional<FitKind> fit_kind_of(const Shape& shape, const Sprite& sprite, double scale) {
    for (const FitKind kind : {FitKind{type_of(shape)}, concave_fit}) {
        if (kind.type == type_of(shape) && fit_to_sprite(kind, sprite, scale) == shape) {
            return kind;
        }
    }
    return std::nullopt;
}

FitError fit_error(const Shape& shape, const Sprite& sprite, double scale) {
    const BitGrid& solid = *sprite.solid;
    const Vec2 middle = Vec2{solid.width(), solid.height()} / 2.0;
    const Collider collider(shape, {});
    std::vector<Loop> pieces;
    for (std::size_t i = 0; i < collider.core_count(); ++i) {
        // A polygon within a curve would miss the corners of the pixels that the curve just encloses.
        for (Vec2& point :
             pieces.emplace_back(outline_around(collider.core(i), tolerance::tangent * scale))) {
            point = point / scale + middle;
        }
    }
    const double covered = solid_area(solid, pieces, std::max(1, 2048 / solid.height()));
    const auto share_left = [&](double whole) {
        return whole - covered > tolerance::touch * whole ? 1 - covered / whole : 0;
    };
    return {share_left(covered_area(pieces)), share_left(static_cast<double>(solid.count()))};
}

} // namespace hitbox
