#include "physics/game/movers.hpp"

#include "geometry/tolerances.hpp"

namespace hitbox {
namespace {

/// A move seldom meets more than three surfaces: a floor, a slope and a wall.
constexpr int most_slides = 8;

void mark(Sides& sides, Side side) {
    (side == Side::floor ? sides.floor : (side == Side::wall ? sides.wall : sides.ceiling)) = true;
}

/// The part of `move` that does not go into a surface.
Vec2 along_surface(Vec2 move, Vec2 normal) { return move - std::max(glm::dot(move, normal), 0.0) * normal; }

/// What a walking body does with the move that is `left` after a hit.
Vec2 walk_on(Vec2 left, const MoveHit& hit, Vec2 wish, Vec2 up) {
    if (hit.side == Side::floor) {
        // Only the wish along x counts, so gravity cannot drag the body down a slope.
        const double x = std::clamp(left.x, std::min(wish.x, 0.0), std::max(wish.x, 0.0));
        return {x, -x * hit.normal.x / hit.normal.y};
    }
    // Walking into a steep slope must not lift the body up it.
    const Vec2 along = along_surface(left, hit.normal);
    const bool lifts = glm::dot(along, up) > std::max(glm::dot(left, up), 0.0) + tolerance::touch;
    return lifts ? along_surface({0, left.y}, hit.normal) : along;
}

struct SlideEnd {
    MoveResult result;
    bool is_wedged = false; ///< Two steep surfaces hold the body up between them.
};

SlideEnd slide(const Surroundings& around, Vec2 from, Vec2 wish, bool walks) {
    MoveResult result{from};
    Vec2 left = wish;
    Vec2 last_normal{};
    bool is_wedged = false;
    for (int i = 0; i < most_slides && glm::length(left) > tolerance::touch; ++i) {
        const std::optional<MoveHit> hit = around.first_hit(result.position, left);
        if (!hit) {
            result.position += left;
            break;
        }
        result.position += left * hit->fraction;
        mark(result.sides, hit->side);
        left *= 1 - hit->fraction;
        left = walks ? walk_on(left, *hit, wish, around.up()) : along_surface(left, hit->normal);

        // In a corner, sliding along one surface leads straight back into the other.
        if (glm::dot(left, last_normal) > tolerance::touch) {
            is_wedged =
                last_normal.x * hit->normal.x < 0 && glm::dot(last_normal + hit->normal, around.up()) < 0;
            break;
        }
        last_normal = hit->normal;
    }
    // At the mouth of a gap that the body exactly fits, the normals lead nowhere, though one axis is free.
    for (const Vec2 part : {Vec2{wish.x, 0}, Vec2{0, wish.y}}) {
        if (result.position == from && part != Vec2{}) {
            result.position += part * around.free_share(from, part);
        }
    }
    return {result, is_wedged};
}

} // namespace

MoveResult move_or_cancel(const Surroundings& around, Vec2 from, Vec2 wish) {
    MoveResult result{from + wish};
    for (const SolidPiece piece : around.pieces_near(from + wish)) {
        if (const std::optional<MoveHit> hit = around.overlap(from + wish, piece)) {
            result.position = from;
            mark(result.sides, hit->side);
        }
    }
    return result;
}

MoveResult move_and_push_out(const Surroundings& around, Vec2 from, Vec2 wish) {
    MoveResult result{from + wish};
    for (const SolidPiece piece : around.pieces_near(result.position)) {
        if (const std::optional<MoveHit> hit = around.overlap(result.position, piece)) {
            result.position -= hit->normal * hit->depth;
            mark(result.sides, hit->side);
        }
    }
    return result;
}

MoveResult move_by_axes(const Surroundings& around, Vec2 from, Vec2 wish) {
    MoveResult result{from};
    for (Vec2 move : {Vec2{wish.x, 0}, Vec2{0, wish.y}}) {
        // The way that the body was going says which side it hit. No normal is needed.
        const Side side = side_of(direction_of(move), around.up());
        for (const SolidPiece piece : around.pieces_near(result.position + move)) {
            if (const std::optional<MoveHit> hit = around.back_out(result.position, move, piece)) {
                move *= hit->fraction;
                mark(result.sides, side);
            }
        }
        result.position += move;
    }
    return result;
}

MoveResult slide_freely(const Surroundings& around, Vec2 from, Vec2 wish) {
    return slide(around, from, wish, false).result;
}

MoveResult move_and_slide(const Surroundings& around, Vec2 from, Vec2 wish, bool was_on_floor) {
    if (!around.has_gravity()) {
        return slide_freely(around, from, wish);
    }
    auto [result, is_wedged] = slide(around, from, wish, true);

    // Over the top of a slope, the body would fly on. So look for the ground, and snap down to it.
    const bool jumps = glm::dot(wish, around.up()) > 0;
    if (result.sides.floor || (was_on_floor && !jumps)) {
        const Rotation steepest = rotation(steepest_floor);
        const double risen = std::max(glm::dot(result.position - from, around.up()), 0.0);
        const auto ground =
            around.ground_below(result.position, risen + std::abs(wish.x) * steepest.sin / steepest.cos);
        result.position -= around.up() * (ground ? ground->depth : 0);
        result.sides.floor = ground.has_value();
    }
    result.sides.floor = result.sides.floor || is_wedged;
    return result;
}

} // namespace hitbox
