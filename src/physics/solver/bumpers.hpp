// Soft contacts, by the penalty method: the bodies overlap, and are pushed apart with a force of k × depth.
//
//   1. As a frame begins, each contact point of a soft pair gets a joint: a spring that only pushes.
//   2. The contact solver solves those with all the other joints.
//   3. As the frame ends, the joints go. What must last is in the pair's `Squeeze`.
//
// The way in is a plain spring, so the greatest squeeze is that of the textbook, ½ k x² = ½ μ u². On the way
// out, a damper takes just so much energy that the bodies part at e times the speed at which they met.
#pragma once

#include "physics/solver/joint_rows.hpp"

namespace hitbox::solver {

class Bumpers {
public:
    Bumpers(SolverBodies& bodies, PairGraph& graph, NarrowPhase& narrow_phase)
        : bodies_(bodies), graph_(graph), narrow_phase_(narrow_phase) {}

    /// The longest frame that resolves the pair's hit. Once the two have settled, any frame does.
    [[nodiscard]] double longest_frame(BodyPair pair) const;

    void begin_frame(World& world);
    /// Call it after each solve of the contacts.
    void record_forces();
    void end_frame(World& world, double time);

private:
    struct SoftPoint {
        Vec2 position{};
        Vec2 normal{};
        double gap = 0;
    };

    /// A squeeze of this frame, and which of the world's joints are its own.
    struct PressedPair {
        Squeeze squeeze;
        std::uint32_t first_joint = 0;
        std::uint32_t joint_count = 0;
    };

    [[nodiscard]] const Squeeze* squeeze_of(BodyPair pair) const;
    [[nodiscard]] bool has_settled(const Squeeze& squeeze) const;
    void find_points(BodyPair pair, const Squeeze* old, double reach);
    void press(World& world, BodyPair pair);
    [[nodiscard]] JointRow spring_row(std::uint32_t joint, double time) const;
    void report(const Squeeze& squeeze, double time);

    SolverBodies& bodies_;
    PairGraph& graph_;
    NarrowPhase& narrow_phase_;
    std::vector<SoftPoint> points_;
    std::vector<PressedPair> pressed_;
    JointHandle last_lasting_joint_ = JointHandle::none;
};

} // namespace hitbox::solver
