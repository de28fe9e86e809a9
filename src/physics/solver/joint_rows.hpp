// The rows of a joint (see ../joint.hpp), with its bodies somewhere along their paths.
#pragma once

#include "physics/sequential_impulses.hpp"
#include "physics/solver/islands.hpp"

#include <functional>

namespace hitbox::solver {

/// How far a body moves.
struct Displacement {
    Vec2 shift{};
    double turn = 0; ///< Radians.
};

struct JointRows {
    /// Each row's `allowed` holds its gap: by how much the row must close for the joint to be whole, or for a
    /// rope to be taut.
    std::array<JointRow, 3> rows;
    std::size_t count = 0;

    [[nodiscard]] JointRow* begin() { return rows.data(); }
    [[nodiscard]] JointRow* end() { return rows.data() + count; }
};

/// The rows, once the bodies have moved on so far from the times of their paths.
[[nodiscard]] JointRows rows_of(const SolverBodies& bodies, const GraphEdge& edge,
                                const Displacement& of_a = {}, const Displacement& of_b = {});

/// Sets `rows` to those of every pin, weld and taut rope that can pass on an impulse from the `members`. Each
/// is allowed no speed. `place_of(id)` gives a body's place among the members, and adds one that is new.
void find_rigid_rows(const SolverBodies& bodies, const std::vector<BodyId>& members,
                     const std::function<std::uint32_t(BodyId)>& place_of, std::vector<JointRow>& rows);

/// What an impulse of 1 does to bodies at rest.
struct ImpulseResponse {
    std::vector<BodyId> ids;
    std::vector<RigidState> bodies;
    double energy = 0; ///< That they gain. It is K / 2, where 1 / K is the effective mass.
};

/// The impulse is on b along a row, and the opposite one on a. Their joints pass it on.
[[nodiscard]] ImpulseResponse response_to(const SolverBodies& bodies, BodyPair pair, const JacobianRow& row,
                                          Vec2 direction, IterationLimit limit);

/// Makes a motor's row push toward its speed.
void drive(JointRow& row, const Motor& motor, double seconds);

/// Makes a spring's row give the steady force that suits the mean of its first and last closing speeds.
void soften(JointRow& row, const AttachedJoint& spring, double gap, double first_closing, double seconds,
            bool is_damped);

/// Sets a bumper's second and third rows: a damper that only weakens the rebound, and friction. `depth` is
/// the overlap by which its spring will push.
void resist(std::span<JointRow, 3> rows, const AttachedJoint& joint, double depth, double first_closing,
            double inverse_mass, double seconds);

/// Whether a spring would swing to and fro within an interval. It is then damped, and acts as a rod.
[[nodiscard]] bool is_too_stiff(const AttachedJoint& spring, const RigidState& a, const RigidState& b,
                                double seconds);

} // namespace hitbox::solver
