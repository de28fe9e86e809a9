// One hit as a physics class sees it: momentum and energy before and after, in a table and tip to tail.
#pragma once

#include "explain/lab/response.hpp"

namespace hitbox {

/// The frame of reference from which velocities are measured.
enum class Observer : std::uint8_t { ground, center_of_mass };

/// The centre of mass of two bodies, and its velocity. Returns nothing if either cannot be pushed.
[[nodiscard]] std::optional<RigidState> common_center(const RigidState& a, const RigidState& b);

/// The same for the snapshot's A and B.
[[nodiscard]] std::optional<RigidState> center_of_pair(const Snapshot& snapshot);

/// What A and B have at one moment. A body that nothing can push has no part in the sums.
struct MomentumState {
    std::array<Vec2, 2> velocity{};
    std::array<Vec2, 2> momentum{};
    std::array<double, 2> energy{}; ///< Kinetic, with that of spinning.
    /// About the pivot, or else about the centre of mass of the two. Zero if the two have neither.
    std::array<double, 2> angular_momentum{};
    bool turns =
        false; ///< Whether they have angular momenta, and spin enough for that to count in the energy.

    [[nodiscard]] Vec2 total_momentum() const { return momentum[0] + momentum[1]; }
    [[nodiscard]] double total_energy() const { return energy[0] + energy[1]; }
};

struct MomentumExchange {
    MomentumState before;
    MomentumState after;
    std::array<bool, 2> can_be_pushed{};
    Units units = Units::pixels;
    HitKind kind = HitKind::bounce;
    bool has_pivot = false;
    std::array<Span, 2> names{}; ///< The headings of the two columns.
    std::string outsider;        ///< What takes the momentum, if the total changes.
};

[[nodiscard]] MomentumExchange exchange_in(const InspectedHit& hit, Observer observer);

/// The angle in degrees between the two paths after the hit, unless one of the bodies stands still.
[[nodiscard]] std::optional<double> angle_between_paths(const MomentumExchange& exchange);

[[nodiscard]] Explanation explain_momentum(const MomentumExchange& exchange);

/// Before and after, one above the other and to one scale: B's momentum starts at the tip of A's, and their
/// sum closes the triangle.
[[nodiscard]] DrawList tip_to_tail_figure(const MomentumExchange& exchange, Vec2 view_size, Theme theme);

} // namespace hitbox
