#include "physics/solver/contact_solver.hpp"

#include "physics/solver/step_context.hpp"

namespace hitbox::solver {
namespace {

// Position correction (split impulses). Overlap that the substeps leave is pushed out by moving the bodies
// and leaving their speeds alone. The problem is the same as for speeds, but in pixels and without friction.

/// Each point's gap, once the island's bodies have made their `moves`.
[[nodiscard]] inline std::array<double, 2>
gaps_after(const ContactConstraint& constraint, const ConstraintSlot& slot, std::span<const Velocity> moves) {
    const Velocity& a = moves[slot.a];
    const Velocity& b = moves[slot.b];
    const double straight = glm::dot(a.linear - b.linear, constraint.normal);
    const auto gap = [&](std::size_t i) {
        return constraint.gap[i] -
               (straight + a.angular * constraint.lever_a[i] - b.angular * constraint.lever_b[i]);
    };
    return {gap(0), gap(1)};
}

constexpr double tolerance = tuning::slop / 100;

/// Makes a contact ask for its push, and returns how long that is.
double ask_for_push(ConstraintSystem& all, const ConstraintSlot& slot, std::array<double, 2> gaps) {
    const std::size_t lane = slot.lane;
    const double depth = -std::min(gaps[0], gaps[1]);
    const double most = std::max(tuning::push, tuning::push_share * depth);
    ConstraintBatch& batch = all.batches[slot.batch];
    batch.friction[lane] = 0;
    batch.tangent.impulse[lane] = 0;
    for (std::size_t i = 0; i < slot.points; ++i) {
        ConstraintPoint& point = all.points_of(batch)[i];
        point.impulse[lane] = 0;
        point.allowed[lane] = std::max(gaps[i] + tuning::slop, -most);
        if (depth > tuning::push) { // Levers only hold for small turns.
            point.allowed[lane] = std::max(tuning::slop - depth, -most);
            point.lever_a[lane] = 0;
            point.lever_b[lane] = 0;
            point.mass[lane] = 1 / (all.bodies[slot.a].inverse_mass + all.bodies[slot.b].inverse_mass);
        }
    }
    return std::clamp(depth - tuning::slop, 0.0, most);
}

/// Fills `pushes`, which start at zero. `deepest` is the depth of the worst overlap after the `moves`.
void push_apart(StepContext& context, Island& island, std::span<const Velocity> moves, double deepest,
                ConjugateGradient& accelerator, std::span<Velocity> pushes) {
    const bool is_pile = is_crowd(island) && context.gravity() != Vec2{};
    if (deepest <= (is_pile ? tuning::crowd_slop : tuning::slop + tolerance)) {
        return;
    }
    double needed = 0;
    for (const ConstraintSlot& slot : island.slots) {
        needed +=
            ask_for_push(island.system, slot, gaps_after(context.constraints[slot.constraint], slot, moves));
    }
    const int iterations = std::min(2 * island.iterations, 200) +
                           static_cast<int>(std::min(deepest / tuning::depth_for_an_iteration, 20.0));
    context.work_left -=
        std::ssize(island.slots) * accelerator.solve(island.system, pushes, iterations, tolerance);

    // A body that is squeezed from both sides may have only a very long way out.
    double farthest = 0;
    for (std::size_t k = 1; k < pushes.size(); ++k) {
        const double swung = context.proxy(island.members[k]).swing() * std::abs(pushes[k].angular);
        farthest = std::max(farthest, glm::length(pushes[k].linear) + swung);
    }
    const double share = std::min(1.0, 4 * needed / std::max(farthest, needed));
    for (Velocity& push : pushes) {
        push = {share * push.linear, share * push.angular};
    }
}

double least(std::array<double, 2> pair) { return std::min(pair[0], pair[1]); }

/// The constraint's impulse along the normal, over all the substeps.
double impulse_of(const ConstraintSystem& all, const ConstraintSlot& slot) {
    const ConstraintBatch& batch = all.batches[slot.batch];
    double impulse = batch.earlier[slot.lane];
    for (std::size_t i = 0; i < batch.point_count; ++i) {
        impulse += all.points[batch.first_point + i].impulse[slot.lane];
    }
    return impulse;
}

struct RemainingOverlap {
    double deepest = 0;
    bool inherited = false; ///< The overlap is not the solver's own, so a push may add potential energy.
};

/// Copies each constraint's solved impulses and end gap back to the context.
RemainingOverlap update_constraints(StepContext& context, const Island& island,
                                    std::span<const Velocity> moves) {
    const double per_second = tuning::substeps / context.duration;
    RemainingOverlap overlap;
    for (const ConstraintSlot& slot : island.slots) {
        ContactConstraint& constraint = context.constraints[slot.constraint];
        const ConstraintBatch& batch = island.system.batches[slot.batch];
        for (std::size_t i = 0; i < slot.points; ++i) {
            constraint.cached.normal[i] =
                island.system.points[batch.first_point + i].impulse[slot.lane] * per_second;
        }
        constraint.cached.friction = batch.tangent.impulse[slot.lane] * per_second;
        constraint.impulse = impulse_of(island.system, slot);
        constraint.end_gap = least(gaps_after(constraint, slot, moves));
        constraint.trusted =
            constraint.trusted && constraint.end_gap > std::min(least(constraint.gap), 0.0) - tuning::deep;
        overlap.deepest = std::max(overlap.deepest, -constraint.end_gap);
        overlap.inherited =
            overlap.inherited || -constraint.end_gap > (constraint.is_new ? tuning::slop : tuning::deep);
    }
    return overlap;
}

} // namespace

void ContactSolver::solve(StepContext& context) {
    islands_.for_each(context, [&](Island& island) {
        run_substeps(context, island);
        const bool evenly = accelerates_evenly(context, island);
        const RemainingOverlap overlap = update_constraints(context, island, moves_);
        fill_with_zeros(pushes_, island.members.size());
        push_apart(context, island, moves_, overlap.deepest, accelerator_, pushes_);
        set_paths(context, island, evenly, overlap.inherited);
    });
}

void ContactSolver::run_substeps(StepContext& context, Island& island) {
    const std::size_t count = island.members.size();
    for (std::vector<Velocity>* list : {&inertias_, &speeds_, &free_speeds_, &contact_changes_, &moves_}) {
        fill_with_zeros(*list, count);
    }
    for (std::size_t k = 1; k < count; ++k) {
        const RigidState& body = context.bodies[island.members[k]].path.rigid;
        speeds_[k] = {body.velocity, body.spin};
        inertias_[k] = {Vec2{1 / body.inverse_mass}, body.inverse_inertia > 0 ? 1 / body.inverse_inertia : 0};
    }
    prepare(island.system, contact_changes_);

    const double substep = context.duration / tuning::substeps;
    const Vec2 fall = context.gravity() * substep;
    const double tolerance = 1e-7 * std::max(glm::length(context.gravity()), 1.0); // px/s
    for (int i = 0; i < tuning::substeps; ++i) {
        for (std::size_t k = 1; k < count; ++k) {
            free_speeds_[k] = {speeds_[k].linear + fall, speeds_[k].angular};
        }
        begin_substep(island.system, warm_start(island), moves_, substep);
        context.work_left -= std::ssize(island.slots) *
                             accelerator_.solve(island.system, speeds_, island.iterations, tolerance);
        for (std::size_t k = 1; k < count; ++k) {
            contact_changes_[k] = {speeds_[k].linear - free_speeds_[k].linear,
                                   speeds_[k].angular - free_speeds_[k].angular};
            moves_[k].linear += speeds_[k].linear * substep;
            moves_[k].angular += speeds_[k].angular * substep;
        }
    }
}

/// Warm starting. The last impulses may have stopped a fall, or borne a weight that has gone, and given again
/// in full they would throw the bodies apart. This applies the share of them that leaves the least kinetic
/// energy, and returns that share.
double ContactSolver::warm_start(const Island& island) {
    double slowing = 0;
    double strength = 0;
    for (std::size_t k = 1; k < contact_changes_.size(); ++k) {
        const Velocity impulse{inertias_[k].linear * contact_changes_[k].linear,
                               inertias_[k].angular * contact_changes_[k].angular};
        slowing -=
            glm::dot(impulse.linear, free_speeds_[k].linear) + impulse.angular * free_speeds_[k].angular;
        strength += glm::dot(impulse.linear, contact_changes_[k].linear) +
                    impulse.angular * contact_changes_[k].angular;
    }
    double share = slowing < strength ? std::max(slowing, 0.0) / std::max(strength, 1e-300) : 1;
    if (is_crowd(island)) {
        // Impulses build up slowly through a crowd, and dropping them at once would set it heaving.
        share = 1 - (1 - share) * tuning::crowd_unloading;
    }
    for (std::size_t k = 1; k < contact_changes_.size(); ++k) {
        speeds_[k] = {free_speeds_[k].linear + share * contact_changes_[k].linear,
                      free_speeds_[k].angular + share * contact_changes_[k].angular};
    }
    return share;
}

/// Under a steady force, as on a slope, a body moves at the mean of its first and last speeds. That is exact
/// where the substeps are only close, so take it if every contact agrees.
bool ContactSolver::accelerates_evenly(const StepContext& context, const Island& island) {
    fill_with_zeros(even_moves_, island.members.size());
    for (std::size_t k = 1; k < island.members.size(); ++k) {
        const RigidState& before = context.bodies[island.members[k]].path.rigid;
        even_moves_[k] = {(before.velocity + speeds_[k].linear) * (context.duration / 2),
                          (before.spin + speeds_[k].angular) * (context.duration / 2)};
    }
    for (const ConstraintSlot& slot : island.slots) {
        const ContactConstraint& constraint = context.constraints[slot.constraint];
        const double stepped = least(gaps_after(constraint, slot, moves_));
        const double even = least(gaps_after(constraint, slot, even_moves_));
        if (std::abs(even - stepped) > tuning::slop / 4 &&
            (impulse_of(island.system, slot) > 0 || even < 0)) {
            return false;
        }
    }
    moves_.swap(even_moves_);
    return true;
}

void ContactSolver::set_paths(StepContext& context, const Island& island, bool evenly, bool lifts) {
    const double duration = context.duration;
    for (std::size_t k = 1; k < island.members.size(); ++k) {
        SolverBody& solver_body = context.bodies[island.members[k]];
        solver_body.crowded = is_crowd(island);
        Path& path = solver_body.path;
        RigidState& rigid = path.rigid;
        if (!evenly) {
            // The body was knocked on the way. A straight line at least stays clear of its neighbours.
            rigid.velocity = speeds_[k].linear;
            rigid.spin = speeds_[k].angular;
        }
        path.acceleration = (speeds_[k].linear - rigid.velocity) / duration;
        path.spin_gain = (speeds_[k].angular - rigid.spin) / duration;
        path.drift =
            (moves_[k].linear + pushes_[k].linear) / duration - (rigid.velocity + speeds_[k].linear) / 2.0;
        path.turn_rate = (moves_[k].angular + pushes_[k].angular) / duration;
        solver_body.lift = lifts ? -glm::dot(context.gravity(), pushes_[k].linear) / rigid.inverse_mass : 0;
    }
}

} // namespace hitbox::solver
