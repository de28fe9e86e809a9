#include "physics/solver/solver.hpp"

#include "physics/solver/contact_constraints.hpp"
#include "physics/solver/contact_solver.hpp"
#include "physics/solver/sleep.hpp"
#include "physics/solver/time_of_impact.hpp"

namespace hitbox::solver {

// The energy audit. Contacts cannot make energy, but approximations can: a lever arm is taken as fixed while
// the body turns, and a floor goes on bearing a box until the end of the interval in which the box is knocked
// away. So each group of bodies that have pressed on each other gives back any energy that it has gained.
//
// The energy comes out of the bodies' motion about their common centre, which leaves their momentum alone. A
// group that has touched the ground may also give from its rise or fall.
class EnergyAudit {
public:
    /// Call it with every path at the end of the interval.
    void run(StepContext& context);

private:
    struct EnergyBalance {
        double gain = 0;
        double mass = 0;
        Vec2 momentum{};
        double kinetic = 0;
        bool grounded = false;
    };
    std::vector<EnergyBalance> balances_;
};

void EnergyAudit::run(StepContext& context) {
    const Vec2 gravity = context.gravity();
    balances_.assign(context.body_count, {});
    for (BodyId id = 0; id < context.body_count; ++id) {
        const SolverBody& solver_body = context.bodies[id];
        if (is_active(solver_body)) {
            const RigidState& body = solver_body.path.rigid;
            const double mass = 1 / body.inverse_mass;
            const double kinetic = kinetic_energy(body);
            const double fallen = mass * glm::dot(gravity, body.center - solver_body.start.center);
            EnergyBalance& balance = balances_[context.groups.leader(id)];
            balance.gain += kinetic - solver_body.start_energy - fallen - solver_body.lift;
            balance.mass += mass;
            balance.momentum += mass * body.velocity;
            balance.kinetic += kinetic;
            balance.grounded = balance.grounded || solver_body.grounded;
        }
    }
    const Vec2 level = perpendicular(direction_of(gravity, {}));
    for (BodyId id = 0; id < context.body_count; ++id) {
        const EnergyBalance& balance = balances_[context.groups.leader(id)];
        if (!is_active(context.bodies[id]) ||
            balance.gain <= 1e-13 * balance.kinetic) { // No more than rounding.
            continue;
        }
        const Vec2 mean = balance.momentum / balance.mass;
        const Vec2 kept = balance.grounded ? level * glm::dot(mean, level) : mean;
        const double spare = balance.kinetic - balance.mass * length_squared(kept) / 2;
        const double share = spare > balance.gain ? std::sqrt(1 - balance.gain / spare) : 0;
        RigidState& body = context.bodies[id].path.rigid;
        body.velocity = kept + share * (body.velocity - kept);
        body.spin *= share;
    }
}

struct SolverPhases {
    StepContext context;
    SweptBroadPhase broad_phase;
    ConstraintBuilder constraints;
    ContactSolver resting;
    TimeOfImpactLoop impact_loop;
    EnergyAudit audit;
    Sleep sleep;
    std::vector<CachedImpulse> cached_impulses;

    /// Returns the seconds that it covered.
    double run_interval(World& world);
    void cache_impulses(World& world);
    void move_bodies(World& world, double seconds) const;
};

double SolverPhases::run_interval(World& world) {
    StepCost& cost = context.report->cost;
    Stopwatch watch;
    load_context(context, world);
    context.work_left -= tuning::work_of_a_test * std::ssize(context.bodies);
    if (!Sleep::begin_interval(context, world)) {
        return context.duration;
    }
    context.tracker.load(world, *context.report);
    broad_phase.find_pairs(context);
    sleep.wake_those_approached(context);
    cost.broad_seconds += watch.lap();

    constraints.find(context);
    cost.narrow_seconds += watch.lap();

    resting.solve(context);
    constraints.report(context);
    cache_impulses(world);
    for (BodyId id = 0; id < context.body_count; ++id) {
        if (is_active(context.bodies[id])) {
            broad_phase.follow(context, id);
        }
    }
    const double seconds = impact_loop.run(context, broad_phase);
    impact_loop.end_contacts(context, seconds);
    sleep.wake_those_hit(context);

    for (SolverBody& solver_body : context.bodies) {
        solver_body.path = at_time(solver_body.path, seconds);
    }
    audit.run(context);
    move_bodies(world, seconds);
    context.tracker.store(world);
    sleep.end_interval(context, world, seconds);
    cost.response_seconds += watch.lap();
    return seconds;
}

/// Sleepers keep the cached impulses that they had, so that they wake without sagging.
void SolverPhases::cache_impulses(World& world) {
    cached_impulses.clear();
    auto old = world.solver.cached_impulses.begin();
    const auto keep_sleepers_until = [&](const CoreIds& limit) {
        for (; old != world.solver.cached_impulses.end() && old->cores < limit; ++old) {
            if (context.body(old->cores.bodies.a).asleep || context.body(old->cores.bodies.b).asleep) {
                cached_impulses.push_back(*old);
            }
        }
    };
    for (const ContactConstraint& constraint : context.constraints) {
        if (constraint.cached.normal[0] + constraint.cached.normal[1] > 0) {
            keep_sleepers_until(constraint.cached.cores);
            cached_impulses.push_back(constraint.cached);
        }
    }
    keep_sleepers_until({{first_wall, first_wall}});
    world.solver.cached_impulses.swap(cached_impulses);
}

void SolverPhases::move_bodies(World& world, double seconds) const {
    for (BodyId id = 0; id < context.body_count; ++id) {
        const SolverBody& solver_body = context.bodies[id];
        if (is_active(solver_body)) {
            Body& body = world.bodies[id];
            const ShapeProxy& proxy = context.proxy(id);
            const double turn = proxy.turns() ? degrees(solver_body.path.turned) : body.motion.spin * seconds;
            displace(body.motion, proxy.spread().center,
                     solver_body.path.rigid.center - solver_body.start.center, turn);
            take_velocity(body, solver_body.path.rigid);
        }
    }
}

} // namespace hitbox::solver

namespace hitbox {

SolverStepper::SolverStepper() : parts_(std::make_unique<solver::SolverPhases>()) {}
SolverStepper::~SolverStepper() = default;

void SolverStepper::step(World& world, StepReport& report) {
    const double timestep = world.settings.timestep;
    const double intervals = std::max(std::ceil(timestep / solver::tuning::interval - 1e-6), 1.0);
    solver::StepContext& context = parts_->context;
    context.report = &report;
    context.duration = timestep / intervals;
    const std::int64_t budget =
        solver::tuning::work_in_a_step + solver::tuning::work_for_each_body * std::ssize(world.bodies);
    context.work_left = budget;
    for (int done = 0; done < intervals; ++done) {
        context.start_time = time_of(world) + done * context.duration;
        const double seconds = context.work_left > 0 ? parts_->run_interval(world) : 0;
        if (seconds < context.duration) {
            report.lost_time = timestep - (done * context.duration + seconds);
            break;
        }
    }
    world.lost_time += report.lost_time;
    ++world.steps;
    report.cost.share_of_budget =
        static_cast<double>(budget - context.work_left) / static_cast<double>(budget);

    // Resting contacts were reported on for the whole interval, which may since have been cut short.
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
