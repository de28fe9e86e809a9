#include "physics/solver/resting.hpp"

#include "physics/solver/push.hpp"
#include "physics/solver/reuse.hpp"

namespace hitbox::solver {
namespace {

double least(std::array<double, 2> pair) { return std::min(pair[0], pair[1]); }

/// The hold's impulse along the normal, over all the substeps.
double impulse_of(const Rows& all, const Seat& seat) {
    const Row& row = all.rows[seat.row];
    double impulse = row.earlier[seat.lane];
    for (std::size_t i = 0; i < row.prop_count; ++i) {
        impulse += all.props[row.first_prop + i].impulse[seat.lane];
    }
    return impulse;
}

struct Overlap {
    double deepest = 0;
    bool inherited = false; ///< Then the bodies have a right to the height that a push gives them.
};

/// Tells each hold how it has fared.
Overlap update_holds(Stage& stage, const Island& island, std::span<const Twist> moves) {
    const double per_second = tuning::substeps / stage.duration;
    Overlap overlap;
    for (const Seat& seat : island.seats) {
        Hold& hold = stage.holds[seat.hold];
        const Row& row = island.rows.rows[seat.row];
        for (std::size_t i = 0; i < seat.points; ++i) {
            hold.load.normal[i] = island.rows.props[row.first_prop + i].impulse[seat.lane] * per_second;
        }
        hold.load.friction = row.grip.impulse[seat.lane] * per_second;
        hold.impulse = impulse_of(island.rows, seat);
        hold.end_gap = least(gaps_after(hold, seat, moves));
        hold.trusted = hold.trusted && hold.end_gap > std::min(least(hold.gap), 0.0) - tuning::deep;
        overlap.deepest = std::max(overlap.deepest, -hold.end_gap);
        overlap.inherited = overlap.inherited || -hold.end_gap > (hold.is_new ? tuning::slop : tuning::deep);
    }
    return overlap;
}

} // namespace

void RestingSolver::solve(Stage& stage) {
    islands_.for_each(stage, [&](Island& island) {
        run_substeps(stage, island);
        const bool evenly = accelerates_evenly(stage, island);
        const Overlap overlap = update_holds(stage, island, moves_);
        fill_with_zeros(pushes_, island.members.size());
        push_apart(stage, island, moves_, overlap.deepest, strider_, pushes_);
        set_paths(stage, island, evenly, overlap.inherited);
    });
}

void RestingSolver::run_substeps(Stage& stage, Island& island) {
    const std::size_t count = island.members.size();
    for (std::vector<Twist>* list : {&inertias_, &speeds_, &free_speeds_, &kicks_, &moves_}) {
        fill_with_zeros(*list, count);
    }
    for (std::size_t k = 1; k < count; ++k) {
        const RigidState& body = stage.actors[island.members[k]].path.rigid;
        speeds_[k] = {body.velocity, body.spin};
        inertias_[k] = {Vec2{1 / body.inverse_mass}, body.inverse_inertia > 0 ? 1 / body.inverse_inertia : 0};
    }
    prepare(island.rows, kicks_);

    const double substep = stage.duration / tuning::substeps;
    const Vec2 fall = stage.gravity() * substep;
    const double tolerance = 1e-7 * std::max(glm::length(stage.gravity()), 1.0); // px/s
    for (int i = 0; i < tuning::substeps; ++i) {
        for (std::size_t k = 1; k < count; ++k) {
            free_speeds_[k] = {speeds_[k].linear + fall, speeds_[k].angular};
        }
        begin_substep(island.rows, warm_start(island), moves_, substep);
        stage.work_left -=
            std::ssize(island.seats) * strider_.solve(island.rows, speeds_, island.sweeps, tolerance);
        for (std::size_t k = 1; k < count; ++k) {
            kicks_[k] = {speeds_[k].linear - free_speeds_[k].linear,
                         speeds_[k].angular - free_speeds_[k].angular};
            moves_[k].linear += speeds_[k].linear * substep;
            moves_[k].angular += speeds_[k].angular * substep;
        }
    }
}

/// The last impulses may have stopped a fall, or borne a weight that has gone. Given again in full they would
/// throw the bodies apart. So give only the share of them that leaves the least kinetic energy, and return
/// it.
double RestingSolver::warm_start(const Island& island) {
    double slowing = 0;
    double strength = 0;
    for (std::size_t k = 1; k < kicks_.size(); ++k) {
        const Twist kick{inertias_[k].linear * kicks_[k].linear, inertias_[k].angular * kicks_[k].angular};
        slowing -= glm::dot(kick.linear, free_speeds_[k].linear) + kick.angular * free_speeds_[k].angular;
        strength += glm::dot(kick.linear, kicks_[k].linear) + kick.angular * kicks_[k].angular;
    }
    double share = slowing < strength ? std::max(slowing, 0.0) / std::max(strength, 1e-300) : 1;
    if (is_crowd(island)) {
        // Loads take many substeps to build up through a crowd. Dropped at once, they would set it heaving.
        share = 1 - (1 - share) * tuning::crowd_unloading;
    }
    for (std::size_t k = 1; k < kicks_.size(); ++k) {
        speeds_[k] = {free_speeds_[k].linear + share * kicks_[k].linear,
                      free_speeds_[k].angular + share * kicks_[k].angular};
    }
    return share;
}

/// Under a steady force, as on a slope, a body moves at the mean of its first and last speeds. That is exact
/// where the substeps are only close, so take it if every contact agrees.
bool RestingSolver::accelerates_evenly(const Stage& stage, const Island& island) {
    fill_with_zeros(even_moves_, island.members.size());
    for (std::size_t k = 1; k < island.members.size(); ++k) {
        const RigidState& before = stage.actors[island.members[k]].path.rigid;
        even_moves_[k] = {(before.velocity + speeds_[k].linear) * (stage.duration / 2),
                          (before.spin + speeds_[k].angular) * (stage.duration / 2)};
    }
    for (const Seat& seat : island.seats) {
        const Hold& hold = stage.holds[seat.hold];
        const double stepped = least(gaps_after(hold, seat, moves_));
        const double even = least(gaps_after(hold, seat, even_moves_));
        if (std::abs(even - stepped) > tuning::slop / 4 && (impulse_of(island.rows, seat) > 0 || even < 0)) {
            return false;
        }
    }
    moves_.swap(even_moves_);
    return true;
}

void RestingSolver::set_paths(Stage& stage, const Island& island, bool evenly, bool lifts) {
    const double duration = stage.duration;
    for (std::size_t k = 1; k < island.members.size(); ++k) {
        Actor& actor = stage.actors[island.members[k]];
        actor.crowded = is_crowd(island);
        Path& path = actor.path;
        RigidState& rigid = path.rigid;
        if (!evenly) {
            // It was stopped or knocked on the way. A straight line at least stays clear of its neighbours.
            rigid.velocity = speeds_[k].linear;
            rigid.spin = speeds_[k].angular;
        }
        path.acceleration = (speeds_[k].linear - rigid.velocity) / duration;
        path.spin_gain = (speeds_[k].angular - rigid.spin) / duration;
        path.drift =
            (moves_[k].linear + pushes_[k].linear) / duration - (rigid.velocity + speeds_[k].linear) / 2.0;
        path.turn_rate = (moves_[k].angular + pushes_[k].angular) / duration;
        actor.lift = lifts ? -glm::dot(stage.gravity(), pushes_[k].linear) / rigid.inverse_mass : 0;
    }
}

} // namespace hitbox::solver
