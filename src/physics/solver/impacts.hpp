// Resolving the impacts of one instant.
//
//   1. Gather every contact that is closing at this instant.
//   2. If none of them will bounce, gather the contacts that they lean on too. A box that lands on a stack is
//      then stopped by the whole stack at once, and not by endless small impacts with the top box.
//   3. One contact takes the formula of ../impulse.hpp. Several, or one on a body with joints, are solved
//      together by ../simultaneous_impacts.hpp. Bodies that stick have a weld's rows in that solve.
//   4. Give the bodies their new paths.
//
// A contact does not bounce if the rebound would be too slow to see, or if time would otherwise stand still:
//
//     inelastic collapse   ->O o|    Each impact takes some speed away and the next comes sooner, so there
//                                    are endlessly many in a finite time.
//     jam                  |o o o|   There is no room, so each impact leads straight to the next.
#pragma once

#include "physics/simultaneous_impacts.hpp"
#include "physics/solver/conservative_advancement.hpp"
#include "physics/solver/crush.hpp"
#include "physics/solver/joint_rows.hpp"

namespace hitbox::solver {

class ImpactResolver {
public:
    ImpactResolver(SolverBodies& bodies, PairGraph& graph, NarrowPhase& narrow_phase)
        : bodies_(bodies), graph_(graph), narrow_phase_(narrow_phase) {}

    /// Resolves and reports the impacts of the `due` pairs at `time`. Returns the work that it did.
    std::int64_t resolve(std::span<const std::uint32_t> due, double time);

    /// The moving bodies that the last `resolve` gave a new path.
    [[nodiscard]] std::span<const BodyId> affected() const { return std::span(members_).subspan(1); }

private:
    struct ImpactContact {
        std::uint32_t pair = 0;
        BodyPair ids;
        Vec2 normal{};
        Manifold points;                   ///< In the world's coordinates.
        Surface surface;                   ///< With no restitution, if the contact does not bounce.
        std::optional<std::size_t> weld{}; ///< If the bodies stick here: the first of its rows in `problem_`.
    };

    /// What has happened to a body so far in this interval.
    struct ImpactHistory {
        double loss = 0;         ///< The sum of 1 - e over the body's impacts.
        double flurry_start = 0; ///< A flurry is a run of impacts with next to no time between them.
        std::uint32_t flurry_count = 0;
    };

    void clear_members();
    std::uint32_t add_member(BodyId id);
    [[nodiscard]] bool is_in_pile() const {
        return std::ranges::any_of(members_, [&](BodyId id) { return bodies_[id].is_in_pile; });
    }
    [[nodiscard]] double closing_of(const ImpactContact& contact) const;
    void gather(std::uint32_t pair, bool closing_only);
    [[nodiscard]] bool stalls_time(BodyPair pair, double restitution);
    void gather_neighbours(std::span<const std::uint32_t> due, double speed);
    void gather_joints();
    void add_weld_rows();
    [[nodiscard]] bool has_met(const ImpactContact& contact) const;
    void set_up_problem();
    void exchange_impulses();
    void report(const ImpactContact& contact, const Impact& impact);
    void set_paths();

    SolverBodies& bodies_;
    PairGraph& graph_;
    NarrowPhase& narrow_phase_;
    SimultaneousImpacts simultaneous_;
    SequentialImpulses solver_;
    CrushTest crush_;
    std::vector<ImpactHistory> histories_;

    // The instant in hand.
    double time_ = 0;
    std::int64_t work_ = 0;
    std::vector<ImpactContact> contacts_;
    std::vector<std::uint32_t> gathered_pairs_;
    std::vector<BodyId> members_{first_wall};   ///< The first stands for all the scenery.
    std::vector<std::uint32_t> member_indices_; ///< Each body's place in `members_`, or zero.
    ContactProblem problem_; ///< A body for each member, and a constraint for each contact.
    std::vector<double> restitutions_;
};

} // namespace hitbox::solver
