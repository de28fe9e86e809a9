// The solver's broad phase: which bodies are near each other?
//
// Each body has a fat box, which holds its path and leaves room for the next few. Two bodies whose fat boxes
// overlap are a pair, and stay one from step to step. Only a body whose path leaves its box gets a new one,
// and asks the world's tree for new neighbours. So a pile at rest searches for nothing.
#pragma once

#include "physics/contact_tracker.hpp"
#include "physics/solver/bodies.hpp"

namespace hitbox::solver {

class PairGraph {
public:
    explicit PairGraph(SolverBodies& bodies) : bodies_(bodies) {}

    void begin_step(World& world, StepReport& report);
    void end_step() { tracker_.store(*world_); }

    [[nodiscard]] SolverMemory& memory() { return world_->solver; }
    [[nodiscard]] const SolverMemory& memory() const { return world_->solver; }
    [[nodiscard]] NearPair& operator[](std::uint32_t index) { return memory().pairs[index]; }
    [[nodiscard]] const NearPair& operator[](std::uint32_t index) const { return memory().pairs[index]; }
    [[nodiscard]] RestingContact& contact(std::uint32_t slot) { return memory().contacts[slot]; }
    /// Where the solver may write the joint's forces.
    [[nodiscard]] std::span<double> forces_of(std::uint32_t joint) {
        return std::span(world_->joints[joint].forces).first(row_count(world_->joints[joint].type));
    }

    /// Brings the pairs up to date for a new frame, and wakes the sleepers near a moving or edited body.
    void update();

    /// Call it when a body's path has changed. New pairs go at the end of the awake list.
    void follow(BodyId id);

    /// Makes the flags of the body's pairs agree with `World::touching`, which an editor may have changed.
    void reload_touching(BodyId id);
    /// Ends each contact of `World::touching` whose bodies are no pair.
    void end_stray_contacts();

    // Each of these gives its event, unless the pair is in that state already.
    void begin_contact(NearPair& pair, double time, const Meeting& meeting);
    void end_contact(NearPair& pair, double time);
    /// Makes the pair solid no more: see crush.hpp.
    void crush(NearPair& pair, double time);

    /// Welds the sticky pairs that have begun a contact in the frame that has just ended.
    void add_welds();
    /// Call it between two frames, when a joint has come or gone. Its bodies' pairs are then reviewed.
    void note_joint(const AttachedJoint& joint);

    /// Fills in the time, the pair and the angles from the bodies' paths at the impact, and reports it.
    void report_impact(Impact impact, BodyPair pair, const Path& a, const Path& b);

private:
    [[nodiscard]] bool renew_box(BodyId id);
    void find_near(BodyId id);
    [[nodiscard]] std::uint32_t heap_mask_of(BodyId id);
    std::uint64_t add_pairs(BodyId id);
    [[nodiscard]] bool apply_rule(NearPair& pair) const;
    [[nodiscard]] bool review(std::uint32_t index);
    [[nodiscard]] bool boxes_meet(BodyPair pair) const;
    void wake(BodyId id);

    SolverBodies& bodies_;
    World* world_ = nullptr;
    StepReport* report_ = nullptr;
    ContactTracker tracker_;
    std::vector<AttachedJoint> welds_;   ///< They wait for the end of the frame.
    std::vector<BodyId> moved_;          ///< The bodies that have new boxes.
    std::vector<BodyId> near_;           ///< The bodies and walls that are near one of those.
    std::vector<std::uint8_t> is_known_; ///< Whether each body and wall has a pair with the one in hand.
};

} // namespace hitbox::solver
