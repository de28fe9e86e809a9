#include "physics/game/movers.hpp"

#include "geometry/tolerances.hpp"

namespace hitbox {
namespace {

/// A move ends when nothing is left of it, which on a finely cut hill takes a slide for each edge. This only
/// bounds the work.
constexpr int most_slides = 1000;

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

/// Up, forward, and down again on to a floor. Returns whether that got the body anywhere.
bool climb_step(const Surroundings& around, MoveResult& result, Vec2 forward, double step_up) {
    const double lift = step_up * around.free_share(result.position, step_up * around.up());
    const Vec2 raised = result.position + lift * around.up();
    const double share = around.free_share(raised, forward);
    const Vec2 ahead = raised + share * forward;
    const auto top = share * std::abs(forward.x) > 4 * graze_depth
                         ? around.step_below(ahead, lift, direction_of(forward))
                         : std::nullopt;
    if (top) {
        result.position = ahead - top->depth * around.up();
        result.bends.insert(result.bends.end(), {raised, ahead});
        result.hits.push_back(*top);
    }
    return top.has_value();
}

struct SlideEnd {
    MoveResult result;
    bool is_held = false; ///< A step's edge holds the body up, or two steep surfaces do between them.
};

SlideEnd slide(const Surroundings& around, Vec2 from, Vec2 wish, bool walks, double step_up) {
    MoveResult result{from};
    Vec2 left = wish;
    Vec2 last_normal{};
    bool is_held = false;
    int stalls = 0;
    for (int i = 0; i < most_slides && stalls < 8 && glm::length(left) > tolerance::touch; ++i) {
        const std::optional<MoveHit> hit = around.first_hit(result.position, left);
        if (!hit) {
            result.position += left;
            break;
        }
        result.position += left * hit->fraction;
        stalls = glm::length(left) * hit->fraction > graze_depth ? 0 : stalls + 1;
        left *= 1 - hit->fraction;
        result.hits.push_back(*hit);
        result.bends.push_back(result.position);
        if (hit->side == Side::wall && step_up > 0 && left.x * hit->normal.x > 0 &&
            climb_step(around, result, {left.x, 0}, step_up)) {
            is_held = true;
            break;
        }
        mark(result.sides, hit->side);
        left = walks ? walk_on(left, *hit, wish, around.up()) : along_surface(left, hit->normal);

        // In a corner, sliding along one surface leads straight back into the other.
        if (glm::dot(left, last_normal) > tolerance::touch) {
            is_held =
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
    return {std::move(result), is_held};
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

MoveResult move_as_answered(const Surroundings& around, Vec2 from, Vec2 wish) {
    const BoxMove move = around.as_boxes(from, wish).move;
    const MoveAnswers* answers = around.world().answers.get();
    if (answers == nullptr || !answers->corners.contains(move)) {
        return {from};
    }
    const Vec2 corner = answers->corners.at(move);
    MoveResult result{corner - around.bounds().min};
    // As in most games, a move that is cut short says which side was hit.
    const Vec2 lost = corner_of(move.box) + move.wish() - corner;
    for (const Vec2 part : {Vec2{lost.x, 0}, Vec2{0, lost.y}}) {
        if (glm::dot(part, glm::sign(wish)) > 4 * graze_depth) {
            mark(result.sides, side_of(direction_of(part), around.up()));
        }
    }
    return result;
}

MoveResult slide_freely(const Surroundings& around, Vec2 from, Vec2 wish) {
    return slide(around, from, wish, false, 0).result;
}

MoveResult move_and_slide(const Surroundings& around, Vec2 from, Vec2 wish, bool was_on_floor,
                          double step_up) {
    if (!around.has_gravity()) {
        return slide_freely(around, from, wish);
    }
    const bool jumps = glm::dot(wish, around.up()) > 0;
    auto [result, is_held] = slide(around, from, wish, true, was_on_floor && !jumps ? step_up : 0);

    // Over the top of a slope, the body would fly on. So look for the ground, and snap down to it.
    if (result.sides.floor || (was_on_floor && !jumps)) {
        const Rotation steepest = rotation(around.max_slope());
        const double risen = std::max(glm::dot(result.position - from, around.up()), 0.0);
        const auto ground = around.ground_below(
            result.position, risen + step_up + std::abs(wish.x) * steepest.sin / steepest.cos);
        result.position -= around.up() * (ground ? ground->depth : 0);
        result.sides.floor = ground.has_value();
        if (ground) {
            result.hits.push_back(*ground);
        }
    }
    result.sides.floor = result.sides.floor || is_held;
    return result;
}

} // namespace hitbox
