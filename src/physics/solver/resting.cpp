#include "physics/solver/resting.hpp"

#include "physics/solver/tuning.hpp"

namespace hitbox::solver {
namespace {

double least(std::array<double, 2> pair) { return std::min(pair[0], pair[1]); }

std::array<double, 2> gaps_after(const Hold& hold, const Seat& seat, std::span<const Twist> moves) {
    const Twist& a = moves[seat.a];
    const Twist& b = moves[seat.b];
    const double straight = glm::dot(a.linear - b.linear, hold.normal);
    const auto gap = [&](std::size_t i) {
        return hold.gap[i] - (straight + a.angular * hold.lever_a[i] - b.angular * hold.lever_b[i]);
    };
    return {gap(0), gap(1)};
}

/// The hold's impulse along the normal, over all the substeps.
double impulse_of(const Rows& all, const Seat& seat) {
    const Row& row = all.rows[seat.row];
    double impulse = row.earlier[seat.lane];
    for (std::size_t i = 0; i < row.prop_count; ++i) {
        impulse += all.props[row.first_prop + i].impulse[seat.lane];
    }
    return impulse;
}

} // namespace

void RestingSolver::solve(Stage& stage) {
    islands_.for_each(stage, [&](Island& island) {
        run_substeps(stage, island);
        const bool evenly = accelerates_evenly(stage, island);
        const bool lifts = push_apart(stage, island);
        set_paths(stage, island, evenly, lifts);
    });
}

void RestingSolver::run_substeps(Stage& stage, Island& island) {
    const std::size_t count = island.members.size();
    for (std::vector<Twist>* list : {&inertias_, &speeds_, &free_speeds_, &kicks_, &moves_}) {
        list->assign(count, {});
    }
    for (std::size_t k = 1; k < count; ++k) {
        const Rigid& body = stage.actors[island.members[k]].path.rigid;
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
    spare_.assign(island.members.size(), {});
    for (std::size_t k = 1; k < island.members.size(); ++k) {
        const Rigid& before = stage.actors[island.members[k]].path.rigid;
        spare_[k] = {(before.velocity + speeds_[k].linear) * (stage.duration / 2),
                     (before.spin + speeds_[k].angular) * (stage.duration / 2)};
    }
    for (const Seat& seat : island.seats) {
        const Hold& hold = stage.holds[seat.hold];
        const double stepped = least(gaps_after(hold, seat, moves_));
        const double even = least(gaps_after(hold, seat, spare_));
        if (std::abs(even - stepped) > tuning::slop / 4 && (impulse_of(island.rows, seat) > 0 || even < 0)) {
            return false;
        }
    }
    moves_.swap(spare_);
    return true;
}

/// The same problem as for speeds, but in pixels. Leaves the pushes in `spare_`. Returns whether some overlap
/// was inherited, so that the bodies have a right to the height that they gain.
bool RestingSolver::push_apart(Stage& stage, Island& island) {
    spare_.assign(island.members.size(), {});
    bool inherited = false;
    double needed = 0;
    double deepest = 0;
    const double per_second = tuning::substeps / stage.duration;
    for (const Seat& seat : island.seats) {
        Hold& hold = stage.holds[seat.hold];
        Row& row = island.rows.rows[seat.row];
        const std::uint32_t lane = seat.lane;
        const std::array<double, 2> gaps = gaps_after(hold, seat, moves_);
        hold.end_gap = least(gaps);
        hold.impulse = impulse_of(island.rows, seat);
        hold.load.friction = row.grip.impulse[lane] * per_second;
        row.friction[lane] = 0;
        row.grip.impulse[lane] = 0;

        const double depth = -hold.end_gap;
        const double most = std::max(tuning::push, tuning::push_share * depth);
        for (std::size_t i = 0; i < hold.count; ++i) {
            Prop& prop = island.rows.props_of(row)[i];
            hold.load.normal[i] = prop.impulse[lane] * per_second;
            prop.impulse[lane] = 0;
            prop.allowed[lane] = std::max(gaps[i] + tuning::slop, -most);
            if (depth > tuning::push) { // Levers only hold for small turns.
                prop.allowed[lane] = std::max(tuning::slop - depth, -most);
                prop.lever_a[lane] = 0;
                prop.lever_b[lane] = 0;
                prop.mass[lane] =
                    1 / (island.rows.bodies[seat.a].inverse_mass + island.rows.bodies[seat.b].inverse_mass);
            }
        }
        needed += std::clamp(depth - tuning::slop, 0.0, most);
        deepest = std::max(deepest, depth);
        inherited = inherited || depth > (hold.is_new ? tuning::slop : tuning::deep);
        hold.trusted = hold.trusted && hold.end_gap > std::min(least(hold.gap), 0.0) - tuning::deep;
    }
    if (is_crowd(island) ? deepest > tuning::sink : needed > tuning::slop / 100) {
        const int sweeps = std::min(2 * island.sweeps, 200) +
                           static_cast<int>(std::min(deepest / tuning::depth_for_a_sweep, 12.0));
        stage.work_left -=
            std::ssize(island.seats) * strider_.solve(island.rows, spare_, sweeps, tuning::slop / 100);
        // A body that is squeezed from both sides may have only a very long way out.
        double farthest = 0;
        for (std::size_t k = 1; k < island.members.size(); ++k) {
            const double swung = stage.figure(island.members[k]).swing() * std::abs(spare_[k].angular);
            farthest = std::max(farthest, glm::length(spare_[k].linear) + swung);
        }
        const double share = std::min(1.0, 4 * needed / std::max(farthest, needed));
        for (Twist& push : spare_) {
            push = {share * push.linear, share * push.angular};
        }
    }
    return inherited;
}

void RestingSolver::set_paths(Stage& stage, const Island& island, bool evenly, bool lifts) {
    const double duration = stage.duration;
    for (std::size_t k = 1; k < island.members.size(); ++k) {
        Actor& actor = stage.actors[island.members[k]];
        actor.crowded = is_crowd(island);
        Path& path = actor.path;
        Rigid& rigid = path.rigid;
        if (!evenly) {
            // It was stopped or knocked on the way. A straight line at least stays clear of its neighbours.
            rigid.velocity = speeds_[k].linear;
            rigid.spin = speeds_[k].angular;
        }
        path.acceleration = (speeds_[k].linear - rigid.velocity) / duration;
        path.spin_gain = (speeds_[k].angular - rigid.spin) / duration;
        path.drift =
            (moves_[k].linear + spare_[k].linear) / duration - (rigid.velocity + speeds_[k].linear) / 2.0;
        path.turn_rate = (moves_[k].angular + spare_[k].angular) / duration;
        actor.lift = lifts ? -glm::dot(stage.gravity(), spare_[k].linear) / rigid.inverse_mass : 0;
    }
}

} // namespace hitbox::solver
