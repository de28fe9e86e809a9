#include "geometry/compound.hpp"

#include "geometry/decompose.hpp"
#include "geometry/polygon.hpp"
#include "geometry/trace_pixels.hpp"

namespace hitbox {
namespace {

using Loop = std::vector<Vec2>;

/// Halves the list across its longer side, again and again, just as `Collider::halves` will.
void put_neighbours_together(std::span<Loop> pieces) {
    if (pieces.size() < 3) {
        return;
    }
    const auto middle = [](const Loop& piece) { return center(bounds_of(piece)); };
    Bounds all;
    for (const Loop& piece : pieces) {
        all = merged(all, {middle(piece), middle(piece)});
    }
    const int axis = size(all).x >= size(all).y ? 0 : 1;
    std::ranges::stable_sort(pieces, {}, [&](const Loop& piece) { return middle(piece)[axis]; });
    put_neighbours_together(pieces.first(pieces.size() / 2));
    put_neighbours_together(pieces.subspan(pieces.size() / 2));
}

std::shared_ptr<const Compound> finished(Compound compound) {
    put_neighbours_together(compound.pieces);
    compound.spread = mass_spread_of_pieces(compound.pieces);
    return std::make_shared<const Compound>(std::move(compound));
}

} // namespace

std::shared_ptr<const Compound> polygon_compound(std::span<const Vec2> vertices) {
    const Loop outline = corners_only(vertices);
    return outline.size() < 4 ? nullptr : finished({.pieces = convex_pieces(outline), .outline = {outline}});
}

std::shared_ptr<const Compound> mask_compound(std::shared_ptr<const BitGrid> pixels) {
    std::optional<std::vector<Loop>> outline = trace_outline(*pixels, limit::mask_corners);
    if (!outline || outline->empty()) {
        return nullptr;
    }
    const Vec2 middle = Vec2{pixels->width(), pixels->height()} / 2.0;
    Compound compound{.outline = std::move(*outline), .pixels = std::move(pixels)};
    for (Loop& loop : compound.outline) {
        for (Vec2& corner : loop) {
            corner -= middle;
        }
    }
    for (const Bounds& rectangle : rectangles_of(*compound.pixels)) {
        compound.pieces.push_back(corners_of(moved(rectangle, -middle)));
    }
    return finished(std::move(compound));
}

} // namespace hitbox
