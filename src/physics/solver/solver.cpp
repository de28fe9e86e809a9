#include "physics/solver/solver.hpp"

#include "physics/solver/bumpers.hpp"
#include "physics/solver/bursts.hpp"
#include "physics/solver/contact_solver.hpp"
#include "physics/solver/inspect.hpp"
#include "physics/solver/sleep.hpp"
#include "physics/solver/time_of_impact.hpp"

namespace hitbox {
namespace solver {

/// Each phase's constructor names what it reads, and by a reference that is not const what it changes.
class SolverPhases {
public:
    void begin_step(World& world, StepReport& report) {
        may_be_another_world_ = world.bodies.is_all_edited() || world.solver.bodies.empty();
        bursts_ = may_be_another_world_ ? BurstFinder{} : bursts_;
        graph_.begin_step(world, report);
        bodies_.begin_frame(world, world.settings.timestep);
        take_in_edits(world, bodies_, graph_);
    }

    void step(World& world, StepReport& report) {
        begin_step(world, report);
        const std::int64_t budget = tuning::budget_of_a_step(world.bodies.size());
        work_left_ = budget;
        double seconds_left = world.settings.timestep;
        while (seconds_left > 0 && work_left_ > 0) {
            watch_.lap();
            begin_frame(world, seconds_left);
            report.cost.broad_seconds += watch_.lap();
            seconds_left -= run_frame(world, report.cost);
            report.cost.response_seconds += watch_.lap();
        }
        graph_.end_step();
        report.lost_time = seconds_left;
        report.cost.share_of_budget = static_cast<double>(budget - work_left_) / static_cast<double>(budget);
    }

    /// See `support_problem`. It leaves the world in the middle of a frame.
    std::vector<SupportProblem> trace_first_interval(World& world) {
        std::vector<SupportProblem> problems;
        StepReport report;
        begin_step(world, report);
        begin_frame(world, world.settings.timestep);
        solve_contacts(world.solver.awake_bodies, world.solver.awake_pairs, report.cost, Trace(problems));
        return problems;
    }

    /// See `surface_normal`.
    std::optional<Vec2> mended_normal(World& world, CoreIds cores) {
        trace_first_interval(world);
        const auto [a, b] = cores.bodies;
        const double scale = bodies_.scale(cores.bodies);
        const PlacedCores placed =
            narrow_phase_.collide(cores, bodies_[a].start, bodies_[b].start, tuning::near * scale);
        const std::optional<Touch> surface = narrow_phase_.true_surface(placed, tuning::deep * scale, 0);
        return surface ? std::optional(surface->separation.normal) : std::nullopt;
    }

private:
    void begin_frame(World& world, double seconds_left) {
        constexpr double instant = 1e-9; // Seconds. No frame is made for less.
        const double now = time_of(world) + (world.settings.timestep - seconds_left);
        const auto next_burst = [&] { return bursts_.next(world, now + seconds_left + instant); };
        AttachedJoint* weld = next_burst();
        for (; weld != nullptr && weld->burst->time <= now + instant; weld = next_burst()) {
            weld->has_burst = true;
            graph_.note_joint(*weld);
            load_frame(world, seconds_left, infinity);
            throw_apart(world, *weld, bodies_, graph_);
        }
        load_frame(world, seconds_left, infinity);
        const double whole = bodies_.frame().duration;
        double seconds = bodies_.may_stick_or_squeeze() ? whole / std::ceil(whole / longest_frame()) : whole;
        if (weld != nullptr && weld->burst->time < now + seconds - instant) {
            seconds = weld->burst->time - now;
        }
        if (seconds < whole) {
            load_frame(world, seconds_left, seconds);
        }
        bumpers_.begin_frame(world);
        islands_.find_piles();
    }

    /// Frames grow short as a sticky or a soft pair draws near. The weld then follows the hit closely, and
    /// the bumper's force is resolved.
    [[nodiscard]] double longest_frame() {
        const double whole = bodies_.frame().duration;
        double fastest = 0;
        for (const BodyId id : graph_.memory().awake_bodies) {
            fastest = std::max(fastest, bodies_[id].travel);
        }
        double longest = whole;
        for (const std::uint32_t index : graph_.memory().awake_pairs) {
            const NearPair& pair = graph_[index];
            if (!pair.is_soft && !pair.is_sticky) {
                continue;
            }
            const double fine =
                pair.is_soft ? bumpers_.longest_frame(pair.ids) : tuning::longest_frame / tuning::fine_frames;
            // A hit from a third body may speed either of them up within the frame.
            if (const double reach = bodies_.approach(pair.ids) + 2 * fastest; fine < longest && reach > 0) {
                longest =
                    std::clamp(whole * narrow_phase_.least_gap(pair.ids, 0, reach) / reach, fine, longest);
            }
        }
        return longest;
    }

    void load_frame(World& world, double seconds_left, double longest) {
        bodies_.begin_frame(world, seconds_left, longest);
        for (const BodyId id : world.solver.awake_bodies) {
            bodies_.load_motion(id);
        }
        work_left_ -= tuning::work_of_a_test * (std::ssize(world.solver.awake_bodies) + 1);
        graph_.update();
        if (std::exchange(may_be_another_world_, false)) {
            graph_.end_stray_contacts();
        }
    }

    /// Returns the seconds that it covered: the whole frame, unless the work ran out.
    double run_frame(World& world, StepCost& cost) {
        SolverMemory& memory = world.solver;
        const std::size_t first_awake = memory.awake_bodies.size();
        impact_loop_.begin_frame();
        solve_contacts(memory.awake_bodies, memory.awake_pairs, cost);
        for (const std::uint32_t index : memory.awake_pairs) {
            impact_loop_.queue_next_impact(index, 0);
        }
        // A frame may always go a little over budget: the work so far would be wasted if it came nowhere.
        const std::int64_t most_work = std::max(work_left_, impact_loop_.work() + tuning::work_in_a_step / 4);

        short_bodies_.clear();
        std::ranges::copy_if(memory.awake_bodies, std::back_inserter(short_bodies_),
                             [&](BodyId id) { return bodies_[id].has_short_intervals; });
        const double time = run_intervals(most_work, cost);
        work_left_ -= impact_loop_.work();

        for (const std::uint32_t index : memory.awake_pairs) {
            impact_loop_.close_interval(graph_[index], time);
        }
        // The sleepers that were hit are each a neighbourhood of their own.
        islands_.neighbourhoods().reset(bodies_.count(), std::span(memory.awake_bodies).subspan(first_awake));
        bumpers_.end_frame(world, time);
        store_and_sleep(world, bodies_, islands_.neighbourhoods(), time);
        graph_.add_welds();
        return time;
    }

    /// Returns the time that it reached.
    double run_intervals(std::int64_t most_work, StepCost& cost) {
        for (int number = 1; number < tuning::short_intervals && !short_bodies_.empty(); ++number) {
            const double end = bodies_.frame().next_time;
            if (const double time = impact_loop_.run_until(end, most_work); time < end) {
                return time;
            }
            run_short_interval(number, cost);
        }
        return impact_loop_.run_until(bodies_.frame().duration, most_work);
    }

    void solve_contacts(std::span<const BodyId> ids, std::span<const std::uint32_t> pairs, StepCost& cost,
                        Trace<SupportProblem> trace = {}) {
        cost.response_seconds += watch_.lap();
        std::vector<GraphEdge>& contacts = contact_finder_.find(pairs);
        cost.narrow_seconds += watch_.lap();
        islands_.for_each(ids, contacts, [&](Island& island) {
            work_left_ -= contact_solver_.solve(island, trace);
            for (const BodyId id : island.members) {
                if (is_dynamic(bodies_[id])) {
                    graph_.follow(id);
                }
            }
        });
        bumpers_.record_forces();
    }

    void list_short_pairs() {
        short_pairs_.clear();
        for (const BodyId id : short_bodies_) {
            graph_.memory().for_pairs_of(id, [&](std::uint32_t index) {
                if (const BodyId other = other_of(graph_[index], id);
                    id < other || !bodies_[other].has_short_intervals) {
                    short_pairs_.push_back(index);
                }
            });
        }
    }

    /// Ends one short interval and begins the next, for the bodies that have them.
    void run_short_interval(int number, StepCost& cost) {
        list_short_pairs();
        for (const std::uint32_t index : short_pairs_) {
            impact_loop_.close_interval(graph_[index], bodies_.frame().next_time);
        }
        bodies_.begin_interval(number);
        const auto restart_if_driven = [&](BodyId id) {
            if (bodies_[id].role == Role::driven) {
                bodies_.restart(id);
            }
        };
        for (const BodyId id : short_bodies_) {
            bodies_.restart(id);
            graph_.memory().for_pairs_of(
                id, [&](std::uint32_t index) { restart_if_driven(other_of(graph_[index], id)); });
            for_joints_of(bodies_.world(), id, [&](const AttachedJoint& joint) {
                std::ranges::for_each(joint.bodies, restart_if_driven);
            });
        }
        solve_contacts(short_bodies_, short_pairs_, cost);
        for (const BodyId id : short_bodies_) {
            if (bodies_[id].path.acceleration == bodies_.gravity()) {
                graph_.follow(id); // It was in no island.
            }
        }
        list_short_pairs();
        for (const std::uint32_t index : short_pairs_) {
            impact_loop_.queue_next_impact(index, bodies_.frame().now);
        }
    }

    SolverBodies bodies_;
    PairGraph graph_{bodies_};
    NarrowPhase narrow_phase_{bodies_};
    RestingContactFinder contact_finder_{bodies_, graph_, narrow_phase_};
    IslandFinder islands_{bodies_, graph_};
    ContactSolver contact_solver_{bodies_, graph_, narrow_phase_};
    TimeOfImpactLoop impact_loop_{bodies_, graph_, narrow_phase_};
    BurstFinder bursts_;
    Bumpers bumpers_{bodies_, graph_, narrow_phase_};
    std::vector<BodyId> short_bodies_; ///< Those that have short intervals in this frame.
    std::vector<std::uint32_t> short_pairs_;
    std::int64_t work_left_ = 0;
    bool may_be_another_world_ = true;
    Stopwatch watch_;
};

std::optional<SupportProblem> support_problem(World world, std::array<BodyId, 2> bodies) {
    world.settings.response = Response::bounce;
    const auto is_asked_for = [&](BodyId id) {
        return (id == bodies[0] || id == bodies[1]) && is_dynamic(world.bodies[id]);
    };
    if (world.solver.contacts.slots.empty()) {
        World trial = world;
        SolverPhases().trace_first_interval(trial);
        world.solver = trial.solver;
        for (std::size_t k = 0; k < world.joints.size(); ++k) {
            world.joints[k].forces = trial.joints[k].forces;
        }
    }
    for (const BodyId id : bodies) {
        if (is_asleep(world, id)) {
            world.solver.wake(id);
        }
    }
    for (SupportProblem& problem : SolverPhases().trace_first_interval(world)) {
        const auto has_joint = [&](const AttachedJoint& joint) {
            return std::ranges::any_of(joint.bodies, is_asked_for);
        };
        const auto has_pair = [&](BodyPair pair) { return is_asked_for(pair.a) || is_asked_for(pair.b); };
        if (std::ranges::any_of(problem.joints, has_joint) || std::ranges::any_of(problem.pairs, has_pair)) {
            return std::move(problem);
        }
    }
    return std::nullopt;
}

std::optional<Vec2> surface_normal(World world, CoreIds cores) {
    return SolverPhases().mended_normal(world, cores);
}

bool is_resting(const World& world, BodyPair pair, double distance) {
    const auto scale_of = [&](BodyId id) {
        ShapeProxy proxy;
        proxy.fit(world.bodies[id].shape);
        return proxy.scale;
    };
    bool bears_load = false;
    if (const SolverMemory& memory = world.solver; pair.a < memory.bodies.size()) {
        memory.for_pairs_of(pair.a, [&](std::uint32_t index) {
            bears_load = bears_load || (memory.pairs[index].ids == pair && memory.pairs[index].bears_load);
        });
    }
    return bears_load && std::abs(distance) <= tuning::near * std::min(scale_of(pair.a), scale_of(pair.b));
}

} // namespace solver

SolverStepper::SolverStepper() : phases_(std::make_unique<solver::SolverPhases>()) {}
SolverStepper::~SolverStepper() = default;

void SolverStepper::step(World& world, StepReport& report) {
    const double start = time_of(world);
    phases_->step(world, report);
    world.lost_time += report.lost_time;
    ++world.steps;

    // Rounding must not put an event into another step. Nor must a landing, if its frame was cut short.
    const auto keep_in_step = [&](auto& list) {
        for (auto& item : list) {
            item.time = std::min(std::max(item.time, start), time_of(world));
        }
    };
    keep_in_step(report.events);
    keep_in_step(report.impacts);
    report.cost.hits =
        world.touching.size() + std::ranges::count(report.events, Event::Type::end, &Event::type);
}

} // namespace hitbox
