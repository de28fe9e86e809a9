// Sequential impulses on two contacts at a time (SIMD), for large piles. Read ../sequential_impulses.hpp
// first: this is its twin, and a test holds the two together. Read `Lanes` as `double`, and the formulas are
// the same.
//
// The two contacts of a batch must share no moving body. So each contact gets a level, one after the latest
// level of either of its bodies, and contacts of one level share batches. The result is the same as if the
// contacts were solved one by one.
#pragma once

#include "physics/solver/islands.hpp"

namespace hitbox::solver {

/// Two numbers that the processor works on with one instruction. Every x86-64 and 64-bit Arm machine can, and
/// each lane gets the very result that a `double` would. Arithmetic and `?:` apply to each lane.
inline constexpr std::size_t lane_count = 2;
using Lanes [[gnu::vector_size(lane_count * sizeof(double))]] = double;

/// A velocity and a spin. In a solve for positions it is a shift and a turn.
struct Velocity {
    Vec2 linear{};
    double angular = 0;
};

struct InverseMass {
    double linear = 0;
    double angular = 0;
};

/// The `JacobianRow` of each lane.
struct WideRow {
    Lanes lever_a{};
    Lanes lever_b{};
    Lanes effective_mass{}; ///< 1 / K
    Lanes impulse{};
};

struct WidePoint : WideRow {
    Lanes gap{}; ///< At the start of the interval.
    Lanes allowed{};
};

/// The `ContactConstraint` of each lane. An empty lane joins the immovable body 0 to itself.
struct ContactBatch {
    std::array<std::uint32_t, lane_count> a{};
    std::array<std::uint32_t, lane_count> b{};
    std::uint32_t first_point = 0;
    std::uint32_t point_count = 0;
    Lanes normal_x{};
    Lanes normal_y{};
    WideRow tangent;
    Lanes friction{};
    Lanes earlier_impulse{}; ///< Along the normal, in the substeps before this one.
};

class WideImpulses {
public:
    /// Takes the island's contacts with `share` of their impulses, and warm starts `velocities` with those.
    void load(const Island& island, double share, std::span<Velocity> velocities);

    /// Keeps `share` of each impulse, and lets each point close, in `seconds`, what the bodies' `moves` so
    /// far have left of its gap.
    void begin_substep(double share, std::span<const Velocity> moves, double seconds);

    /// Writes each contact's impulses, times `factor`, and its `total_impulse` over all the substeps.
    void store(double factor);

    /// Starts a solve with no impulses and no friction, in which each point has its constraint's `allowed`.
    void begin_push(std::span<const Velocity> pushes);

    /// Returns the iterations that it made.
    int solve(std::span<Velocity> velocities, IterationLimit limit);

    /// One iteration: every contact, in turn.
    Residual iterate(std::span<Velocity> velocities);

private:
    void assign_lanes(const Island& island);
    void for_each_batch(const auto& visit);
    void accelerate(std::span<Velocity> velocities, double share);
    [[nodiscard]] std::span<WidePoint> points_of(const ContactBatch& batch) {
        return {&points_[batch.first_point], batch.point_count};
    }

    RestingContact no_contact_;          ///< Stands in an empty lane.
    std::vector<RestingContact*> lanes_; ///< The contacts, batch after batch.
    std::vector<ContactBatch> batches_;
    std::vector<WidePoint> points_;
    std::vector<InverseMass> inverse_masses_;
    std::vector<std::uint32_t> levels_;     ///< The next level at which each body is free.
    std::vector<std::uint32_t> kinds_;      ///< For each contact.
    std::vector<std::uint32_t> next_lanes_; ///< For each kind.
    SearchDirection<Lanes> impulse_direction_;
    SearchDirection<double> velocity_direction_;
};

} // namespace hitbox::solver
