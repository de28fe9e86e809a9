// Many contacts at once. Each must push just hard enough that its points close no faster than they may, but
// never pull. A push at one contact disturbs the others, so they are solved in turn, over and over:
//
//   1. Start from the last answer (warm starting). A stack at rest then needs no correction at all.
//   2. Sweep: give each contact the change of impulse that would be right if it were alone. It is the total
//      that may not pull, so a later sweep can take back an earlier one's excess.
//
// A pile spends much of its time here, so a row holds two contacts that share no body, one in each lane. Read
// `Lanes` as `double`, and the formulas are those of one contact.
#pragma once

#include "geometry/vec2.hpp"
#include "physics/solver/lanes.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace hitbox::solver {

/// A velocity and a spin; or a shift and a turn.
struct Twist {
    Vec2 linear{};
    double angular = 0;
};

struct Lightness {
    double inverse_mass = 0;
    double inverse_inertia = 0;
};

/// A line along which two bodies push each other.
struct Thrust {
    Lanes lever_a{}; ///< r × its direction.
    Lanes lever_b{};
    Lanes mass{}; ///< 1 / K, with K as in impulse.hpp.
    Lanes impulse{};
};

/// A contact point.
struct Prop : Thrust {
    Lanes gap{};     ///< At the start of the slice.
    Lanes allowed{}; ///< How fast it may close.
};

/// Bodies are numbered within their island. Body 0 stands for all that cannot move, and an empty lane joins
/// it to itself.
struct Row {
    std::array<std::uint32_t, lane_count> a{};
    std::array<std::uint32_t, lane_count> b{};
    std::uint32_t first_prop = 0;
    std::uint32_t prop_count = 0;
    Lanes normal_x{};
    Lanes normal_y{};
    Thrust grip; ///< Along the surface.
    Lanes friction{};
    Lanes earlier{}; ///< The impulse along the normal in the substeps before this one.
};

struct Rows {
    std::vector<Row> rows;
    std::vector<Prop> props;
    std::vector<Lightness> bodies;

    [[nodiscard]] std::span<Prop> props_of(const Row& row) {
        return {&props[row.first_prop], row.prop_count};
    }
};

/// Works out each thrust's mass from its levers, and adds what its impulse does to `speeds`.
void prepare(Rows& all, std::span<Twist> speeds);

/// Keeps this share of each impulse, and lets each point close what `moves` have left of its gap in
/// `seconds`.
void begin_substep(Rows& all, double share, std::span<const Twist> moves, double seconds);

struct Progress {
    double worst = 0;  ///< The largest change of speed that a contact needed.
    double energy = 0; ///< The sum of each change of impulse times its change of speed.
};

Progress sweep(Rows& all, std::span<Twist> speeds);

} // namespace hitbox::solver
