#include "physics/solver/resting.hpp"

#include "physics/solver/tuning.hpp"

namespace hitbox::solver {
namespace {

/// A small island is solved to the end. A large one gets a few sweeps, and warm starting does the rest over
/// the substeps that follow. Unlike masses take longer, by the root of their ratio.
int sweeps_for(std::size_t rows, double mass_ratio) {
    const double work = 4000 * std::min(std::sqrt(mass_ratio), 32.0);
    return static_cast<int>(std::clamp(work / static_cast<double>(rows), 2.0, 4000.0));
}

double least(std::array<double, 2> pair) { return std::min(pair[0], pair[1]); }

std::array<double, 2> gaps_after(const Hold& hold, const Row& row, std::span<const Twist> moves) {
    const std::array<double, 2> closed = closing(row, moves);
    return {hold.gap[0] - closed[0], hold.gap[1] - closed[1]};
}

} // namespace

void RestingSolver::solve(Stage& stage) {
    sort_into_islands(stage);
    slots_.assign(stage.actors.size(), 0);
    std::uint32_t begin = 0;
    for (const std::uint32_t end : ends_) {
        if (end > begin) {
            const auto island = std::span(order_).subspan(begin, end - begin);
            gather(stage, island);
            run_substeps(stage, island);
            const bool evenly = accelerates_evenly(stage, island);
            const bool lifts = push_apart(stage, island);
            set_paths(stage, evenly, lifts);
        }
        begin = end;
    }
}

/// A counting sort, by the leader of each hold's group.
void RestingSolver::sort_into_islands(Stage& stage) {
    for (const Hold& hold : stage.holds) {
        join(stage, hold.load.cores.bodies);
    }
    const auto leader = [&](const Hold& hold) {
        const auto [a, b] = hold.load.cores.bodies;
        return stage.groups.leader(is_fixed(stage.actors[a]) ? b : a);
    };
    ends_.assign(stage.actors.size(), 0);
    for (const Hold& hold : stage.holds) {
        ++ends_[leader(hold)];
    }
    std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
    order_.resize(stage.holds.size());
    for (std::uint32_t i = 0; i < stage.holds.size(); ++i) {
        order_[ends_[leader(stage.holds[i])]++] = i;
    }
}

void RestingSolver::gather(const Stage& stage, std::span<const std::uint32_t> island) {
    members_.assign(1, first_wall);
    speeds_.assign(1, {});
    inertias_.assign(1, {});
    Interval masses;
    const auto slot_of = [&](BodyId id, const Rigid& body) {
        std::uint32_t& slot = slots_[stage.index(id)];
        if (slot == 0 && body.inverse_mass > 0) {
            const double mass = 1 / body.inverse_mass;
            slot = static_cast<std::uint32_t>(members_.size());
            members_.push_back(id);
            speeds_.push_back({body.velocity, body.spin});
            inertias_.push_back({Vec2{mass}, body.inverse_inertia > 0 ? 1 / body.inverse_inertia : 0});
            masses = {std::min(masses.min, mass), std::max(masses.max, mass)};
        }
        return slot;
    };
    const double substep = stage.duration / tuning::substeps;
    rows_.clear();
    for (const std::uint32_t index : island) {
        const Hold& hold = stage.holds[index];
        const Load& load = hold.load;
        const Rigid& a = stage.actor(load.cores.bodies.a).path.rigid;
        const Rigid& b = stage.actor(load.cores.bodies.b).path.rigid;
        rows_.push_back(
            {.a = slot_of(load.cores.bodies.a, a),
             .b = slot_of(load.cores.bodies.b, b),
             .normal = hold.normal,
             .lever_a = hold.lever_a,
             .lever_b = hold.lever_b,
             .grip_a = hold.grip_a,
             .grip_b = hold.grip_b,
             .inverse_mass_a = a.inverse_mass,
             .inverse_mass_b = b.inverse_mass,
             .inverse_inertia_a = a.inverse_inertia,
             .inverse_inertia_b = b.inverse_inertia,
             .friction = hold.friction,
             .impulses = {{load.normal[0] * substep, load.normal[1] * substep}, load.friction * substep}});
        weigh(rows_.back(), hold.count == 2);
    }
    moves_.assign(members_.size(), {});
    sweeps_ = sweeps_for(rows_.size(), masses.max / masses.min);
}

void RestingSolver::run_substeps(Stage& stage, std::span<const std::uint32_t> island) {
    const double substep = stage.duration / tuning::substeps;
    const double tolerance = 1e-7 * std::max(glm::length(stage.gravity()), 1.0); // px/s
    for (int i = 0; i < tuning::substeps; ++i) {
        for (Twist& speed : std::span(speeds_).subspan(1)) {
            speed.linear += stage.gravity() * substep;
        }
        for (std::size_t k = 0; k < rows_.size(); ++k) {
            const std::array<double, 2> gaps = gaps_after(stage.holds[island[k]], rows_[k], moves_);
            rows_[k].allowed = {std::max(gaps[0], 0.0) / substep, std::max(gaps[1], 0.0) / substep};
        }
        warm_start();
        stage.work_left -= std::ssize(rows_) * row_solver_.solve(rows_, speeds_, sweeps_, tolerance);
        for (std::size_t k = 1; k < members_.size(); ++k) {
            moves_[k].linear += speeds_[k].linear * substep;
            moves_[k].angular += speeds_[k].angular * substep;
        }
        for (std::size_t k = 0; k < rows_.size(); ++k) {
            stage.holds[island[k]].impulse += rows_[k].impulses.normal[0] + rows_[k].impulses.normal[1];
        }
    }
    for (std::size_t k = 0; k < rows_.size(); ++k) {
        const auto& [normal, friction] = rows_[k].impulses;
        Load& load = stage.holds[island[k]].load;
        load.normal = {normal[0] / substep, normal[1] / substep};
        load.friction = friction / substep;
    }
}

/// The last impulses may have stopped a fall, or borne a weight that has gone. Given again in full they would
/// throw the bodies apart. So take only the share of them that leaves the least kinetic energy.
void RestingSolver::warm_start() {
    spare_.assign(members_.size(), {});
    for (const Row& row : rows_) {
        apply(row, row.impulses, spare_[row.a], spare_[row.b]);
    }
    double slowing = 0;
    double strength = 0;
    for (std::size_t k = 1; k < members_.size(); ++k) {
        const Twist kick{inertias_[k].linear * spare_[k].linear, inertias_[k].angular * spare_[k].angular};
        slowing -= glm::dot(kick.linear, speeds_[k].linear) + kick.angular * speeds_[k].angular;
        strength += glm::dot(kick.linear, spare_[k].linear) + kick.angular * spare_[k].angular;
    }
    const double share = slowing < strength ? std::max(slowing, 0.0) / std::max(strength, 1e-300) : 1;
    for (std::size_t k = 1; k < members_.size(); ++k) {
        speeds_[k].linear += share * spare_[k].linear;
        speeds_[k].angular += share * spare_[k].angular;
    }
    for (std::size_t k = 0; share < 1 && k < rows_.size(); ++k) {
        auto& [normal, friction] = rows_[k].impulses;
        normal = {share * normal[0], share * normal[1]};
        friction *= share;
    }
}

/// Under a steady force, as on a slope, a body moves at the mean of its first and last speeds. That is exact
/// where the substeps are only close, so take it if every contact agrees.
bool RestingSolver::accelerates_evenly(const Stage& stage, std::span<const std::uint32_t> island) {
    spare_.assign(members_.size(), {});
    for (std::size_t k = 1; k < members_.size(); ++k) {
        const Rigid& before = stage.actors[members_[k]].path.rigid;
        spare_[k] = {(before.velocity + speeds_[k].linear) * (stage.duration / 2),
                     (before.spin + speeds_[k].angular) * (stage.duration / 2)};
    }
    for (std::size_t k = 0; k < rows_.size(); ++k) {
        const Hold& hold = stage.holds[island[k]];
        const double stepped = least(gaps_after(hold, rows_[k], moves_));
        const double even = least(gaps_after(hold, rows_[k], spare_));
        if (std::abs(even - stepped) > tuning::slop / 4 && (hold.impulse > 0 || even < 0)) {
            return false;
        }
    }
    moves_.swap(spare_);
    return true;
}

/// The same problem as for speeds, but in pixels. Leaves the pushes in `spare_`. Returns whether some overlap
/// was inherited, so that the bodies have a right to the height that they gain.
bool RestingSolver::push_apart(Stage& stage, std::span<const std::uint32_t> island) {
    spare_.assign(members_.size(), {});
    bool inherited = false;
    double needed = 0;
    for (std::size_t k = 0; k < rows_.size(); ++k) {
        Hold& hold = stage.holds[island[k]];
        Row& row = rows_[k];
        const std::array<double, 2> gaps = gaps_after(hold, row, moves_);
        hold.end_gap = least(gaps);
        const double depth = -hold.end_gap;
        const double most = std::max(tuning::push, tuning::push_share * depth);
        row.allowed = {std::max(gaps[0] + tuning::slop, -most), std::max(gaps[1] + tuning::slop, -most)};
        row.friction = 0;
        row.impulses = {};
        if (depth > tuning::push) {
            // Levers only hold for small turns.
            row.allowed[0] = least(row.allowed);
            row.lever_a = row.lever_b = {};
            weigh(row, false);
        }
        needed += std::max(-least(row.allowed), 0.0);
        inherited = inherited || depth > (hold.is_new ? tuning::slop : tuning::deep);
        hold.trusted = hold.trusted && hold.end_gap > std::min(least(hold.gap), 0.0) - tuning::deep;
    }
    if (needed > tuning::slop / 100) {
        stage.work_left -= std::ssize(rows_) *
                           row_solver_.solve(rows_, spare_, std::min(2 * sweeps_, 200), tuning::slop / 100);
        // A body that is squeezed from both sides may have only a very long way out.
        double farthest = 0;
        for (std::size_t k = 1; k < members_.size(); ++k) {
            const double swung = stage.figures[members_[k]].swing() * std::abs(spare_[k].angular);
            farthest = std::max(farthest, glm::length(spare_[k].linear) + swung);
        }
        const double share = std::min(1.0, 4 * needed / std::max(farthest, needed));
        for (Twist& push : spare_) {
            push = {share * push.linear, share * push.angular};
        }
    }
    return inherited;
}

void RestingSolver::set_paths(Stage& stage, bool evenly, bool lifts) {
    const double duration = stage.duration;
    for (std::size_t k = 1; k < members_.size(); ++k) {
        Actor& actor = stage.actors[members_[k]];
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
