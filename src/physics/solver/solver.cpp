#include "physics/solver/solver.hpp"

#include "physics/solver/energy.hpp"
#include "physics/solver/flight.hpp"
#include "physics/solver/holds.hpp"
#include "physics/solver/resting.hpp"
#include "physics/solver/sleep.hpp"

namespace hitbox {

using namespace solver;

struct SolverStepper::Parts {
    Stage stage;
    Linker linker;
    HoldFinder holds;
    RestingSolver resting;
    Flight flight;
    EnergyAudit audit;
    Sleep sleep;
    std::vector<Load> loads;

    /// Returns the seconds that it covered.
    double run_slice(World& world);
    void remember_loads(World& world);
    void move_bodies(World& world, double seconds) const;
};

double SolverStepper::Parts::run_slice(World& world) {
    StepCost& cost = stage.report->cost;
    Stopwatch watch;
    set_stage(stage, world);
    stage.work_left -= tuning::work_of_a_look * std::ssize(stage.actors);
    if (!Sleep::begin_slice(stage, world)) {
        return stage.duration;
    }
    stage.tracker.load(world, *stage.report);
    linker.link_all(stage);
    sleep.wake_those_approached(stage);
    cost.broad_seconds += watch.lap();

    holds.find(stage);
    cost.narrow_seconds += watch.lap();

    resting.solve(stage);
    holds.report(stage);
    remember_loads(world);
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        if (is_active(stage.actors[id])) {
            linker.follow(stage, id);
        }
    }
    const double seconds = flight.run(stage, linker);
    flight.end_contacts(stage, seconds);
    sleep.wake_those_hit(stage);

    for (Actor& actor : stage.actors) {
        actor.path = at_time(actor.path, seconds);
    }
    audit.run(stage);
    move_bodies(world, seconds);
    stage.tracker.store(world);
    sleep.end_slice(stage, world, seconds);
    cost.response_seconds += watch.lap();
    return seconds;
}

/// Sleepers keep the loads that they had, so that they wake without sagging.
void SolverStepper::Parts::remember_loads(World& world) {
    loads.clear();
    auto old = world.solver.loads.begin();
    const auto keep_sleepers_until = [&](const CoreIds& limit) {
        for (; old != world.solver.loads.end() && old->cores < limit; ++old) {
            if (stage.actor(old->cores.bodies.a).asleep || stage.actor(old->cores.bodies.b).asleep) {
                loads.push_back(*old);
            }
        }
    };
    for (const Hold& hold : stage.holds) {
        if (hold.load.normal[0] + hold.load.normal[1] > 0) {
            keep_sleepers_until(hold.load.cores);
            loads.push_back(hold.load);
        }
    }
    keep_sleepers_until({{first_wall, first_wall}});
    world.solver.loads.swap(loads);
}

void SolverStepper::Parts::move_bodies(World& world, double seconds) const {
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        const Actor& actor = stage.actors[id];
        if (is_active(actor)) {
            Body& body = world.bodies[id];
            const ShapeProxy& figure = stage.figure(id);
            const double turn = figure.turns() ? degrees(actor.path.turned) : body.motion.spin * seconds;
            displace(body.motion, figure.spread().center, actor.path.rigid.center - actor.start.center, turn);
            take_velocity(body, actor.path.rigid);
        }
    }
}

SolverStepper::SolverStepper() : parts_(std::make_unique<Parts>()) {}
SolverStepper::~SolverStepper() = default;

void SolverStepper::step(World& world, StepReport& report) {
    const double timestep = world.settings.timestep;
    const double slices = std::max(std::ceil(timestep / tuning::slice - 1e-6), 1.0);
    Stage& stage = parts_->stage;
    stage.report = &report;
    stage.duration = timestep / slices;
    const std::int64_t budget =
        tuning::work_in_a_step + tuning::work_for_each_body * std::ssize(world.bodies);
    stage.work_left = budget;
    for (int done = 0; done < slices; ++done) {
        stage.start_time = time_of(world) + done * stage.duration;
        const double seconds = stage.work_left > 0 ? parts_->run_slice(world) : 0;
        if (seconds < stage.duration) {
            report.lost_time = timestep - (done * stage.duration + seconds);
            break;
        }
    }
    world.lost_time += report.lost_time;
    ++world.steps;
    report.cost.share_of_budget = static_cast<double>(budget - stage.work_left) / static_cast<double>(budget);

    // Resting contacts were reported on for the whole slice, which may since have been cut short.
    for (Event& event : report.events) {
        event.time = std::min(event.time, time_of(world));
    }
    for (Impact& impact : report.impacts) {
        impact.time = std::min(impact.time, time_of(world));
    }
    report.cost.hits = world.touching.size();
    for (const Event& event : report.events) {
        report.cost.hits += event.type == Event::Type::end ? 1 : 0;
    }
}

} // namespace hitbox
