// Whatever overlap the substeps leave is pushed out, by moving the bodies and leaving their speeds alone. It
// is the same problem as for speeds, but in pixels and without friction, so it uses the same rows.
#pragma once

#include "physics/solver/island.hpp"
#include "physics/solver/strides.hpp"

namespace hitbox::solver {

/// Each point's gap, once the island's bodies have made their `moves`.
[[nodiscard]] inline std::array<double, 2> gaps_after(const Hold& hold, const Seat& seat,
                                                      std::span<const Twist> moves) {
    const Twist& a = moves[seat.a];
    const Twist& b = moves[seat.b];
    const double straight = glm::dot(a.linear - b.linear, hold.normal);
    const auto gap = [&](std::size_t i) {
        return hold.gap[i] - (straight + a.angular * hold.lever_a[i] - b.angular * hold.lever_b[i]);
    };
    return {gap(0), gap(1)};
}

/// Fills `pushes`, which start at zero. `deepest` is the depth of the worst overlap after the `moves`.
void push_apart(Stage& stage, Island& island, std::span<const Twist> moves, double deepest, Strider& strider,
                std::span<Twist> pushes);

} // namespace hitbox::solver
