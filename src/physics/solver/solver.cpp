#include "physics/solver/solver.hpp"

#include "physics/solver/contact_solver.hpp"
#include "physics/solver/inspect.hpp"
#include "physics/solver/landings.hpp"
#include "physics/solver/sleep.hpp"
#include "physics/solver/time_of_impact.hpp"

namespace hitbox {
namespace solver {
namespace {

/// The next interval, with `seconds_left` of the step to go. A small world cuts 1/60 s into as many as eight,
/// which lets rolling and rocking bodies keep their energy.
TimeInterval next_interval(const World& world, double start, double seconds_left) {
    const std::size_t loaded = world.solver.cached_impulses.size() + world.solver.sleeping_impulses.size();
    // A body that cannot move counts for an eighth, and a moving one of several pieces for three.
    auto size = static_cast<double>(std::max(world.touching.size(), loaded)) +
                static_cast<double>(world.bodies.size()) / 8;
    for (auto body = world.bodies.begin(); body != world.bodies.end() && size <= tuning::small_world;
         ++body) {
        size += can_move(*body) ? (has_pieces(body->shape) ? 3 : 1) - 1.0 / 8 : 0;
    }
    const bool is_small = size <= tuning::small_world;
    const bool can_rest = world.settings.gravity != Vec2{} || loaded > 0;
    const double cuts =
        is_small && can_rest ? std::min(std::floor(2 * tuning::small_world / (size + 1)), 8.0) : 1;
    const double count = std::max(std::ceil(seconds_left * cuts / tuning::longest_interval - 1e-6), 1.0);
    return {start, seconds_left / count, is_small};
}

} // namespace

/// Each phase's constructor names what it reads, and by a reference that is not const what it changes.
class SolverPhases {
public:
    /// Returns the seconds that it covered: the whole interval, unless `work_left` ran out.
    double run(World& world, const TimeInterval& interval, StepReport& report, std::int64_t& work_left,
               Trace<SupportProblem> trace = {}) {
        Stopwatch watch;
        if (world.solver.sleep_states.size() > world.bodies.size()) {
            world.solver = {};
        }
        world.solver.sleep_states.resize(world.bodies.size());
        bodies_.load(world, interval);
        work_left -= tuning::work_of_a_test * (bodies_.count() + 1);
        groups_.reset(bodies_.count(), bodies_.loaded());
        const bool has_work = sleep_.begin_interval(world);
        broad_phase_.keep_idle_boxes();
        if (!has_work) {
            return interval.duration;
        }
        broad_phase_.find_pairs();
        if (sleep_.wake_those_approached(world, broad_phase_.pairs())) {
            broad_phase_.find_pairs();
        }
        reporter_.load(broad_phase_.pairs(), report);
        report.cost.broad = broad_phase_.counts();
        report.cost.broad_seconds += watch.lap();

        const std::span<RestingContact> contacts = contact_finder_.find(broad_phase_.pairs());
        report.cost.narrow_seconds += watch.lap();

        work_left -= contact_solver_.solve(contacts, groups_, trace);
        report_landings(contact_finder_.landings(), contacts, broad_phase_.pairs(), bodies_, reporter_);
        contact_finder_.cache_impulses(world.solver);
        for (const BodyId id : bodies_.awake()) {
            if (is_active(bodies_[id])) {
                broad_phase_.follow(id);
            }
        }

        const double seconds = impact_loop_.run(contacts, groups_, work_left);
        sleep_.wake_those_hit(world, broad_phase_.disturbed_sleepers(), groups_);
        bodies_.store(world, seconds);
        reporter_.store(world);
        sleep_.end_interval(world, groups_, seconds);
        report.cost.response_seconds += watch.lap();
        return seconds;
    }

    void expect_edits() { bodies_.expect_edits(); }

    /// See `surface_normal`.
    std::optional<Vec2> mended_normal(const World& world, CoreIds cores) {
        bodies_.load(world, next_interval(world, 0, world.settings.timestep));
        broad_phase_.keep_idle_boxes();
        broad_phase_.find_pairs();
        const BodyPair pair = cores.bodies;
        broad_phase_.disturb(pair.a);
        broad_phase_.disturb(pair.b);
        const double unit = bodies_.unit(pair);
        const PlacedCores placed =
            narrow_phase_.collide(cores, bodies_[pair.a].start, bodies_[pair.b].start, tuning::near * unit);
        const std::optional<Touch> surface = placed.touch.points.empty()
                                                 ? std::nullopt
                                                 : narrow_phase_.true_surface(placed, tuning::deep * unit, 0);
        return surface ? std::optional(surface->separation.normal) : std::nullopt;
    }

private:
    SolverBodies bodies_;
    UnionFind groups_; ///< The moving bodies that have pressed on each other in this interval.
    PairReporter reporter_{bodies_};
    SweptBroadPhase broad_phase_{bodies_};
    NarrowPhase narrow_phase_{bodies_, broad_phase_};
    RestingContactFinder contact_finder_{bodies_, narrow_phase_, reporter_};
    ContactSolver contact_solver_{bodies_, narrow_phase_};
    TimeOfImpactLoop impact_loop_{bodies_, broad_phase_, narrow_phase_, reporter_};
    Sleep sleep_{bodies_};
};

std::optional<SupportProblem> support_problem(World world, std::array<BodyId, 2> bodies) {
    world.settings.response = Response::bounce;
    wake_all(world);
    const auto run_interval = [](World& copy) {
        std::vector<SupportProblem> problems;
        StepReport report;
        std::int64_t work_left = 0;
        SolverPhases().run(copy, next_interval(copy, time_of(copy), copy.settings.timestep), report,
                           work_left, Trace(problems));
        return problems;
    };
    if (world.solver.cached_impulses.empty() && world.solver.sleeping_impulses.empty()) {
        World trial = world;
        run_interval(trial);
        world.solver.cached_impulses = trial.solver.cached_impulses;
    }
    const auto is_asked_for = [&](BodyId id) {
        return (id == bodies[0] || id == bodies[1]) && is_dynamic(world.bodies[id]);
    };
    for (SupportProblem& problem : run_interval(world)) {
        if (std::ranges::any_of(
                problem.pairs, [&](BodyPair pair) { return is_asked_for(pair.a) || is_asked_for(pair.b); })) {
            return std::move(problem);
        }
    }
    return std::nullopt;
}

std::optional<Vec2> surface_normal(const World& world, CoreIds cores) {
    return SolverPhases().mended_normal(world, cores);
}

bool is_resting(const World& world, BodyPair pair, double distance) {
    const auto unit_of = [&](BodyId id) {
        ShapeProxy proxy;
        proxy.fit(world.bodies[id].shape);
        return proxy.unit();
    };
    const auto is_in = [pair](const std::vector<CachedImpulse>& list) {
        return std::ranges::binary_search(list, pair, {},
                                          [](const CachedImpulse& cached) { return cached.cores.bodies; });
    };
    return (is_in(world.solver.cached_impulses) || is_in(world.solver.sleeping_impulses)) &&
           std::abs(distance) <= tuning::near * std::min(unit_of(pair.a), unit_of(pair.b));
}

} // namespace solver

SolverStepper::SolverStepper() : phases_(std::make_unique<solver::SolverPhases>()) {}
SolverStepper::~SolverStepper() = default;

void SolverStepper::expect_edits() { phases_->expect_edits(); }

void SolverStepper::step(World& world, StepReport& report) {
    using namespace solver;
    const std::int64_t budget = tuning::budget_of_a_step(world.bodies.size());
    const double timestep = world.settings.timestep;
    std::int64_t work_left = budget;
    double seconds_left = timestep;
    while (seconds_left > 0 && work_left > 0) {
        const TimeInterval interval =
            next_interval(world, time_of(world) + (timestep - seconds_left), seconds_left);
        seconds_left -= phases_->run(world, interval, report, work_left);
    }
    report.lost_time = seconds_left;
    world.lost_time += seconds_left;
    ++world.steps;
    report.cost.share_of_budget = static_cast<double>(budget - work_left) / static_cast<double>(budget);

    // Landings were reported for the whole interval, which may since have been cut short.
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
