// The stepper that takes hits in the order in which they happen, each at its true time.
//
//     1. Put a box round each puck's path through the step, and forecast when the pairs in them meet.
//     2. Go to the soonest forecast, and bounce the pair.
//     3. Those two have new paths: their old forecasts are void, so make new ones.
//     4. Repeat from 2 until the step is over.
//
// Nothing moves except in a straight line to a computed contact, so nothing overlaps or tunnels. All is
// worked out afresh from the world at each step. encounter.hpp has the geometry, and cluster.hpp the way out
// of endless hits.
#pragma once

#include "physics/exact/agenda.hpp"
#include "physics/exact/cluster.hpp"
#include "physics/exact/encounter.hpp"
#include "physics/exact/touches.hpp"
#include "physics/step_report.hpp"

namespace hitbox {

class ExactStepper {
public:
    /// For a world in which `obstacle_to_exact` finds nothing.
    void step(World& world, StepReport& report);

private:
    void start();
    void forecast_all();
    void forecast(BodyPair pair);
    void forecast_contact(BodyPair pair, const Encounter& encounter);
    void consider(BodyPair pair);
    void consider_walls(BodyId id, const Bounds& path, BodyId except);
    void forecast_shortlist();
    void follow_new_path(BodyId id, BodyId except);
    void prefetch_upcoming();

    void meet(BodyPair pair);
    void hit(BodyPair pair, Vec2 normal);
    void end_rattling(BodyPair pair);

    void begin(BodyPair pair);
    void end(BodyPair pair);
    [[nodiscard]] double clock() const;
    [[nodiscard]] RigidState rigid(BodyId id) const;
    void record(Impact impact, BodyPair pair);
    void record_joint(BodyPair pair, const Squeeze::Link& link);

    // These last for one step.
    const World* world_ = nullptr;
    StepReport* report_ = nullptr;
    double now_ = 0;
    double end_ = 0;
    std::size_t work_ = 0;
    std::size_t not_fetched_ = 0; ///< How many of the planned forecasts.
    Stopwatch watch_;

    Table table_;
    Agenda agenda_;
    Touches touches_;
    PairFinder finder_;
    Cluster cluster_;
    BranchlessList<BodyPair> shortlist_;
    std::vector<Bounds> paths_;
    std::vector<BodyPair> overlapping_;
};

} // namespace hitbox
