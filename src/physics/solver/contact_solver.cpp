#include "physics/solver/contact_solver.hpp"

namespace hitbox::solver {
namespace {

/// The most contacts that a small island has, in a small world and in a large one.
constexpr std::size_t small_island = 256;
constexpr std::size_t small_island_of_large_world = 4;

/// The iterations × contacts that one solve may spend if the masses are equal. It is also the most
/// iterations.
constexpr double work_of_a_solve = 4000;

/// A small island is allowed at least this many iterations.
constexpr int small_island_iterations = 50;

/// An island with fewer iterations than this is solved only roughly.
constexpr int rough_iterations = 8;

/// Units. Under gravity, a roughly solved island is pushed apart only if it has a deeper overlap than this.
constexpr double rough_slop = 0.2;

/// A pile so large that it gets only the least iterations also gets one substep fewer.
constexpr int least_iterations = 2;
constexpr int most_substeps = 4;

void fill_with_zeros(std::vector<Velocity>& list, std::size_t size) {
    resize_with_room(list, size);
    std::ranges::fill(list, Velocity{});
}

} // namespace

int LargeIslandSolver::solve(const Island& island, int iterations, IslandMotion& motion) {
    const std::size_t count = island.members.size();
    resize_with_room(inertias_, count);
    resize_with_room(free_, count);
    fill_with_zeros(kicks_, count);
    std::vector<Velocity>& velocities = motion.last;
    Vec2 frame{}; // The velocity of the platform that the island rests on, if any.
    for (std::size_t k = 1; k < count; ++k) {
        const RigidState& body = island.bodies[k];
        velocities[k] = {body.velocity, body.spin};
        inertias_[k] = {Vec2{body.inverse_mass > 0 ? 1 / body.inverse_mass : 0},
                        body.inverse_inertia > 0 ? 1 / body.inverse_inertia : 0};
        frame = body.inverse_mass > 0 ? frame : body.velocity;
    }
    const int substeps = iterations > least_iterations ? most_substeps : most_substeps - 1;
    solver_.load(island, 1.0 / substeps, kicks_);

    const double seconds = bodies_.interval().duration / substeps;
    const Vec2 fall = bodies_.gravity() * seconds;
    const IterationLimit limit{iterations, 2e-5 * glm::length(fall) + 1e-7 * island.contacts[0]->unit};
    int made = 0;
    for (int substep = 0; substep < substeps; ++substep) {
        const double share = warm_start(velocities, fall, frame, iterations < rough_iterations);
        solver_.begin_substep(share, motion.moves, seconds);
        made += solver_.solve(velocities, limit);
        for (std::size_t k = 1; k < count; ++k) {
            const Velocity now = velocities[k];
            kicks_[k] = {now.linear - free_[k].linear, now.angular - free_[k].angular};
            motion.moves[k] = {motion.moves[k].linear + now.linear * seconds,
                               motion.moves[k].angular + now.angular * seconds};
        }
    }
    solver_.store(substeps);
    return made;
}

/// The last impulses may have stopped a fall, or borne a weight that has gone. Given again in full they would
/// throw the bodies apart. So warm starting gives only the share of them that leaves the least kinetic
/// energy, as seen by someone who moves at the velocity `frame`. Adds `fall` and that share, and returns the
/// share.
double LargeIslandSolver::warm_start(std::span<Velocity> velocities, Vec2 fall, Vec2 frame, bool is_rough) {
    double slowing = 0;
    double strength = 0;
    for (std::size_t k = 1; k < kicks_.size(); ++k) {
        free_[k] = {velocities[k].linear + (inertias_[k].linear.x > 0 ? fall : Vec2{}),
                    velocities[k].angular};
        const Velocity kick{inertias_[k].linear * kicks_[k].linear, inertias_[k].angular * kicks_[k].angular};
        slowing -= glm::dot(kick.linear, free_[k].linear - frame) + kick.angular * free_[k].angular;
        strength += glm::dot(kick.linear, kicks_[k].linear) + kick.angular * kicks_[k].angular;
    }
    const double best = slowing < strength ? std::max(slowing, 0.0) / std::max(strength, 1e-300) : 1;
    // In a rough solve, loads take many substeps to build up. Dropped at once, they would set the pile
    // heaving.
    const double share = is_rough ? 1 - 0.3 * (1 - best) : best;
    for (std::size_t k = 1; k < kicks_.size(); ++k) {
        velocities[k] = {free_[k].linear + share * kicks_[k].linear,
                         free_[k].angular + share * kicks_[k].angular};
    }
    return share;
}

int LargeIslandSolver::push(IterationLimit limit, std::span<Velocity> pushes) {
    solver_.begin_push(pushes);
    return solver_.solve(pushes, limit);
}

std::int64_t ContactSolver::solve(std::span<RestingContact> contacts, UnionFind& groups,
                                  Trace<SupportProblem> trace) {
    std::int64_t work = 0;
    islands_.for_each(contacts, groups, [&](const Island& island) {
        for (std::vector<Velocity>* list : {&motion_.last, &motion_.moves, &pushes_}) {
            fill_with_zeros(*list, island.members.size());
        }
        const bool is_small =
            island.contacts.size() <=
            (bodies_.interval().in_small_world ? small_island : small_island_of_large_world);
        const int iterations =
            std::max(iterations_for(island, contacts.size()), is_small ? small_island_iterations : 0);
        int made = is_small ? small_.solve(island, iterations, motion_, trace)
                            : large_.solve(island, iterations, motion_);
        made += push_apart(island, is_small, iterations);
        set_paths(island, !is_small);
        work += made * std::ssize(island.contacts);
    });
    return work;
}

/// Unlike masses take more iterations, by the root of their ratio. Among many islands, each gets fewer.
int ContactSolver::iterations_for(const Island& island, std::size_t all_contacts) {
    Interval inverse_masses;
    for (std::size_t k = 1; k < island.members.size(); ++k) {
        const RigidState& body = island.bodies[k];
        if (body.inverse_mass == 0) {
            continue;
        }
        inverse_masses = {std::min(inverse_masses.min, body.inverse_mass),
                          std::max(inverse_masses.max, body.inverse_mass)};
    }
    const double work = work_of_a_solve * std::min(std::sqrt(inverse_masses.max / inverse_masses.min), 32.0);
    const auto contacts = static_cast<double>(std::max(island.contacts.size(), all_contacts / 2));
    return static_cast<int>(std::clamp(work / contacts, double{least_iterations}, work_of_a_solve));
}

/// How much of an overlap is pushed out in this interval. What a spinning AABB has grown into goes at once.
double ContactSolver::longest_push(BodyPair pair, double depth) const {
    const double share_of_a_frame = bodies_.interval().duration / tuning::longest_interval;
    return std::max(bodies_.push_length(pair), tuning::push_share * depth) * share_of_a_frame +
           bodies_[pair.a].growth + bodies_[pair.b].growth;
}

/// Sets each contact's `end_gap`, and `pushes_`. Returns the iterations that it made.
int ContactSolver::push_apart(const Island& island, bool is_small, int iterations) {
    double deepest = 0; // In units.
    double needed = 0;
    double least_unit = infinity;
    const double surely_pushed = tuning::push * bodies_.interval().duration / tuning::longest_interval;
    for (std::size_t k = 0; k < island.contacts.size(); ++k) {
        RestingContact* contact = &island.next_contact(k);
        ContactConstraint& constraint = contact->constraint;
        const Velocity& a = motion_.moves[constraint.a];
        const Velocity& b = motion_.moves[constraint.b];
        const double straight = glm::dot(a.linear - b.linear, constraint.normal);
        const auto gap_at = [&](std::size_t i) {
            const JacobianRow& point = constraint.points[i];
            return contact->gap[i] - (straight + a.angular * point.lever_a - b.angular * point.lever_b);
        };
        const std::array gaps{gap_at(0), gap_at(1)};
        const double depth = -std::min(gaps[0], gaps[1]);
        const double unit = contact->unit;
        contact->end_gap = -depth;
        contact->trusted = contact->trusted &&
                           -depth > std::min({contact->gap[0], contact->gap[1], 0.0}) - tuning::deep * unit;

        // Nearly every overlap is too shallow to be held to the longest push.
        const double most =
            depth > surely_pushed * unit ? longest_push(contact->cores.bodies, depth) : std::max(depth, 0.0);
        for (std::size_t i = 0; i < 2; ++i) {
            constraint.points[i].allowed = std::max(gaps[i] + tuning::slop * unit, -most);
        }
        needed += std::clamp(depth - tuning::slop * unit, 0.0, most);
        deepest = std::max(deepest, depth / unit);
        least_unit = std::min(least_unit, unit);
    }
    const bool is_pile = iterations < rough_iterations && bodies_.gravity() != Vec2{};
    if (deepest <= (is_pile ? rough_slop : 1.01 * tuning::slop)) {
        return 0;
    }
    // A deeper overlap gets more iterations: one for each 0.12 units.
    const IterationLimit limit{(is_pile ? iterations : std::min(2 * iterations, 200)) +
                                   static_cast<int>(std::min(deepest / 0.12, 20.0)),
                               0.01 * tuning::slop * least_unit};
    const int made = is_small ? small_.push(island, limit, pushes_) : large_.push(limit, pushes_);

    // A body that is squeezed from both sides may have only a very long way out.
    double farthest = 0;
    for (std::size_t k = 1; k < pushes_.size(); ++k) {
        const double swung = bodies_.proxy(island.members[k]).swing() * std::abs(pushes_[k].angular);
        farthest = std::max(farthest, glm::length(pushes_[k].linear) + swung);
    }
    const double share = std::min(1.0, 4 * needed / std::max(farthest, needed));
    for (Velocity& push : pushes_) {
        push = {share * push.linear, share * push.angular};
    }
    return made;
}

void ContactSolver::set_paths(const Island& island, bool is_rough) {
    const double seconds = bodies_.interval().duration;
    for (std::size_t k = 1; k < island.members.size(); ++k) {
        prefetch(&bodies_[island.members[std::min(k + prefetch_distance, island.members.size() - 1)]]);
        SolverBody& body = bodies_[island.members[k]];
        if (body.is_driven) {
            continue;
        }
        body.is_solved_roughly = is_rough;
        body.is_pushed_out = body.is_pushed_out || glm::length(pushes_[k].linear) > tuning::slop * body.unit;
        Path& path = body.path;
        path.rigid.velocity = motion_.last[k].linear - path.gravity * seconds;
        path.rigid.spin = motion_.last[k].angular;
        path.acceleration = {};
        path.drift = (motion_.moves[k].linear + pushes_[k].linear) / seconds - path.rigid.velocity;
        path.turn_rate = (motion_.moves[k].angular + pushes_[k].angular) / seconds;
    }
}

} // namespace hitbox::solver
