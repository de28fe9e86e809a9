// Tells the step's report what happens to the pairs, and keeps `World::touching` true. It does the job of
// ../contact_tracker.hpp, but passes over the contacts of sleepers, which may be most of them.
#pragma once

#include "physics/contact_tracker.hpp"
#include "physics/solver/broad_phase.hpp"

namespace hitbox::solver {

/// Times are from the start of the interval.
class PairReporter {
public:
    explicit PairReporter(const SolverBodies& bodies) : bodies_(bodies) {}

    /// Marks the pairs that touch already, and ends any contact whose bodies have been moved apart.
    void load(std::span<CandidatePair> pairs, StepReport& report);
    void store(World& world);

    // Each of these gives its event, unless the pair is in that state already.
    void begin(CandidatePair& pair, double time, const Meeting& meeting);
    void end(CandidatePair& pair, double time);

    /// Fills in the time, the pair and the angles from the bodies' paths at the impact, and reports it.
    void add_impact(Impact impact, BodyPair pair, const Path& a, const Path& b);

private:
    void add_event(Event::Type type, BodyPair pair, double time, const Meeting& meeting = {});
    void apply_changes(std::vector<BodyPair>& touching);

    const SolverBodies& bodies_;
    StepReport* report_ = nullptr;
    std::vector<BodyPair> watched_;   ///< `World::touching`, without the pairs that sleep.
    std::uint64_t awake_version_ = 0; ///< The one for which `watched_` was made.
    std::vector<BodyPair> changes_;   ///< The pair of each event of this interval.
    std::vector<BodyPair> changed_;   ///< A scratch buffer for `apply_changes`.
};

} // namespace hitbox::solver
