// Sequential impulses (projected Gauss-Seidel). Each contact must push just hard enough that its points close
// no faster than they may, but never pull. A push at one contact disturbs the others, so they are solved in
// turn:
//
//   1. Start from the last answer (warm starting). A stack at rest then needs no correction at all.
//   2. Iterate: give each contact the change of impulse that would be right if it were alone. The accumulated
//      impulse is clamped, and not the change, so a later iteration can take back an earlier one's excess.
//
// A pile spends much of its time here, so a batch has two contacts that share no body, one in each SIMD lane.
// Read `SimdDouble` as `double`, and the formulas are those of one contact.
#pragma once

#include "geometry/vec2.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace hitbox::solver {

// Two numbers that the processor works on with one instruction. Every x86-64 and 64-bit Arm machine can, and
// each lane gets the very result that a `double` would. Arithmetic and `?:` apply to each lane.

inline constexpr std::size_t lane_count = 2;
using SimdDouble [[gnu::vector_size(lane_count * sizeof(double))]] = double;

[[nodiscard]] inline SimdDouble min(SimdDouble a, SimdDouble b) { return a < b ? a : b; }
[[nodiscard]] inline SimdDouble max(SimdDouble a, SimdDouble b) { return a > b ? a : b; }
[[nodiscard]] inline SimdDouble abs(SimdDouble a) { return SimdDouble{std::abs(a[0]), std::abs(a[1])}; }
[[nodiscard]] inline SimdDouble positive_part(SimdDouble a) { return max(a, SimdDouble{}); }

/// 1 / a where a is above `least`, and elsewhere zero.
[[nodiscard]] inline SimdDouble inverse_above(double least, SimdDouble a) {
    return a > least ? 1 / a : SimdDouble{};
}

/// A linear and an angular velocity. The position solver keeps a shift and a rotation in one.
struct Velocity {
    Vec2 linear{};
    double angular = 0;
};

struct InverseMass {
    double inverse_mass = 0;
    double inverse_inertia = 0;
};

/// One row of the Jacobian: a line along which two bodies push each other.
struct JacobianRow {
    SimdDouble lever_a{}; ///< r × its direction.
    SimdDouble lever_b{};
    SimdDouble mass{}; ///< The effective mass, 1 / K, with K as in impulse.hpp.
    SimdDouble impulse{};
};

/// A contact point.
struct ConstraintPoint : JacobianRow {
    SimdDouble gap{};     ///< The gap at the start of the interval.
    SimdDouble allowed{}; ///< The greatest closing speed that the point may have.
};

/// Two contact constraints, one in each SIMD lane. Bodies are numbered within their island. Body 0 stands for
/// all that cannot move, and an empty lane joins body 0 to itself.
struct ConstraintBatch {
    std::array<std::uint32_t, lane_count> a{};
    std::array<std::uint32_t, lane_count> b{};
    std::uint32_t first_point = 0;
    std::uint32_t point_count = 0;
    SimdDouble normal_x{};
    SimdDouble normal_y{};
    JacobianRow tangent; ///< The friction row, along the surface.
    SimdDouble friction{};
    SimdDouble earlier{}; ///< The impulse along the normal in the substeps before this one.
};

struct ConstraintSystem {
    std::vector<ConstraintBatch> batches;
    std::vector<ConstraintPoint> points;
    std::vector<InverseMass> bodies;

    [[nodiscard]] std::span<ConstraintPoint> points_of(const ConstraintBatch& batch) {
        return {&points[batch.first_point], batch.point_count};
    }
};

/// Works out each Jacobian row's effective mass, and applies its impulse to `speeds`.
void prepare(ConstraintSystem& all, std::span<Velocity> speeds);

/// Keeps this share of each impulse, and lets each point close the rest of its gap in `seconds`.
void begin_substep(ConstraintSystem& all, double share, std::span<const Velocity> moves, double seconds);

struct IterationProgress {
    double worst = 0;  ///< The largest change of speed that a contact needed.
    double energy = 0; ///< The sum of each change of impulse times its change of speed.
};

IterationProgress iterate(ConstraintSystem& all, std::span<Velocity> speeds);

// Conjugate-gradient acceleration (nonsmooth nonlinear conjugate gradients). An iteration passes on only a
// thousandth of a box's weight through a box that is a thousand times lighter. So while iterations keep
// changing the impulses the same way, extrapolate that way.

class ConjugateGradient {
public:
    /// Iterates until every error is within `tolerance`, at most `iterations` times. Returns the count.
    int solve(ConstraintSystem& all, std::span<Velocity> speeds, int iterations, double tolerance);

private:
    template <class Value>
    struct Extrapolated {
        Value before{}; ///< The value before the last iteration.
        Value extrapolation{};
    };

    void extrapolate(ConstraintSystem& all, std::span<Velocity> speeds, double share);

    std::vector<Extrapolated<SimdDouble>> impulses_;
    std::vector<Extrapolated<Velocity>> speeds_;
};

} // namespace hitbox::solver
