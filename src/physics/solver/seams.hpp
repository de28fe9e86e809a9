// Seams. A floor of tiles, like a concave body, is one solid made of convex pieces. Each piece knows nothing
// of the others, so it has sides and corners that the solid has not. A box that has sunk into one tile by a
// hair meets the side of the next, and stops dead.
//
//         ______
//        | box  | -->
//     ___|______|_________        At p, the next tile's normal points back along the floor.
//    | neighbour p  next  |       But the neighbour reaches on that way, so no surface faces there.
//    |___________|________|
//
//   1. A normal is false if a neighbouring piece touches p and reaches beyond p along that normal.
//   2. Then look among the two pieces' uncovered faces for one that the other body lies in front of.
//   3. If there is one, it is the true surface. If not, the body is in a real corner: keep the normal.
//
// Neighbours are the other pieces of the same body, and for a static body those of other static bodies too.
#pragma once

#include "physics/solver/facing.hpp"

namespace hitbox::solver {

/// If the normal of `facing`, which has contact points, comes from a seam: the true one, with the gap along
/// it. One body may have `sunk` this many pixels below that surface.
[[nodiscard]] std::optional<Separation> over_seam(const Stage& stage, const Facing& facing, double sunk,
                                                  Room& room);

/// Whether the pair's contact can be at a seam at all.
[[nodiscard]] inline bool may_have_seams(const Stage& stage, BodyPair pair) {
    return stage.figure(pair.a).has_pieces() || stage.figure(pair.b).has_pieces() ||
           (!is_wall(pair.b) && (is_fixed(stage.actors[pair.a]) || is_fixed(stage.actors[pair.b])));
}

/// Calls `visit(id)` for each body that makes one solid with `solid`, itself included, near `visitor`.
void for_parts_of_solid(const Stage& stage, BodyId solid, BodyId visitor, const auto& visit) {
    if (is_wall(solid) || !is_fixed(stage.actors[solid])) {
        visit(solid);
        return;
    }
    for_links_of(stage, visitor, [&](std::uint32_t index) {
        const BodyPair pair = stage.links[index].pair;
        const BodyId other = pair.a == visitor ? pair.b : pair.a;
        if (!is_wall(other) && is_fixed(stage.actors[other])) {
            visit(other);
        }
    });
}

} // namespace hitbox::solver
