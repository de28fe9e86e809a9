#include "physics/exact/stepper.hpp"

#include "physics/exact/untangle.hpp"

namespace hitbox {
namespace {

// The budget is counted in looks at a pair, and not in seconds, so that every replay runs out at the same
// hit.
constexpr std::size_t budget_of_a_step = 1'500'000;
constexpr std::size_t budget_of_a_puck = 500;
constexpr std::size_t work_of_a_hit = 10;

/// A puck caught between a wall and a heavier one sends that back only if 1 - e, summed over its hits, stays
/// below about 4π. Beyond that, it is collapsing.
constexpr float damping_of_collapse = 16;

/// Counts a step that covered `seconds`: the timestep, or less if it ran out of budget.
void advance_clock(World& world, StepReport& report, double seconds) {
    const double reached = time_of(world) + seconds;
    ++world.steps;
    report.lost_time = world.settings.timestep - seconds;
    if (report.lost_time > 0) {
        world.lost_time = static_cast<double>(world.steps) * world.settings.timestep - reached;
        if (time_of(world) < reached) {
            world.lost_time = std::nextafter(world.lost_time, 0); // Rounding must not turn the clock back.
        }
    }
}

} // namespace

void ExactStepper::step(World& world, StepReport& report) {
    world_ = &world;
    report_ = &report;
    start();

    const std::size_t budget = budget_of_a_step + budget_of_a_puck * world.bodies.size();
    while (const std::optional<Forecast> next = agenda_.next(table_)) {
        now_ = next->time;
        if (next->urgency == parting_urgency) {
            end(next->pair);
        } else if (work_ < budget) {
            prefetch_upcoming();
            meet(next->pair);
        } else {
            end_ = now_;
            break;
        }
    }

    read_table(table_, end_, world);
    touches_.copy_to(world.touching);
    world.solver = {};
    advance_clock(world, report, end_);
    report.cost.share_of_budget = static_cast<double>(work_) / static_cast<double>(budget);
    report.cost.response_seconds += watch_.lap();
}

void ExactStepper::start() {
    watch_.lap();
    now_ = 0;
    end_ = world_->settings.timestep;
    not_fetched_ = std::numeric_limits<std::size_t>::max();
    work_ = 0;
    set_table(table_, *world_);
    touches_.clear(table_.pucks.size());
    for (const BodyPair pair : world_->touching) {
        touches_.insert(pair);
    }

    forecast_all();
    if (!overlapping_.empty()) {
        std::ranges::sort(overlapping_);
        for (const BodyPair pair : overlapping_) {
            begin(pair);
        }
        untangle(table_, world_->settings.broad_phase, finder_, paths_);
        report_->cost.response_seconds += watch_.lap();
        const auto end_if_apart = [this](BodyPair pair) {
            if (!is_touching(encounter_of(table_, pair, 0))) {
                end(pair);
            }
        };
        std::ranges::for_each(overlapping_, end_if_apart);
        forecast_all();
    }

    // An edit may have parted a pair, or made it one that is not tested.
    for (const BodyPair pair : world_->touching) {
        const bool tested =
            (can_move(table_, pair.a) || can_move(table_, pair.b)) && (table_.walls || !is_wall(pair.b));
        if (!tested || !is_touching(encounter_of(table_, pair, 0))) {
            end(pair);
        }
    }
}

void ExactStepper::meet(BodyPair pair) {
    begin(pair);
    const Encounter encounter = encounter_of(table_, pair, now_);
    if (const Approach approach = approach_of(encounter); approach.closing_speed > 0) {
        hit(pair, approach.normal);
    } else {
        forecast_contact(pair, encounter);
    }
}

void ExactStepper::hit(BodyPair pair, Vec2 normal) {
    const double restitution = std::min(table_.pucks[pair.a].restitution,
                                        table_.pucks[is_wall(pair.b) ? pair.a : pair.b].restitution);
    const RigidState a = rigid(pair.a);
    const RigidState b = rigid(pair.b);
    const Vec2 impulse = normal_impulse(a, b, {}, normal, restitution) * normal;
    if (report_->records_impacts) {
        record(bounce(a, b, {}, normal, {restitution, 0}), pair);
    }

    bool rattling = false;
    const auto send_off = [&](BodyId id, Vec2 velocity) {
        if (can_move(table_, id)) {
            change_velocity(table_.pucks[id], velocity, now_);
            Rattle& rattle = table_.pucks[id].rattle;
            rattle.damping += static_cast<float>(1 - restitution);
            rattling = ++rattle.hits >= rattle.patience || rattling;
        }
    };
    send_off(pair.a, a.velocity - a.inverse_mass * impulse);
    send_off(pair.b, b.velocity + b.inverse_mass * impulse);
    work_ += work_of_a_hit;

    follow_new_path(pair.a, pair.b);
    follow_new_path(pair.b, pair.a);
    forecast_contact(pair, encounter_of(table_, pair, now_));
    if (rattling) {
        end_rattling(pair);
    }
}

void ExactStepper::end_rattling(BodyPair pair) {
    cluster_.gather(table_, pair, now_, finder_);
    const auto collapses = [this](BodyId id) {
        return !is_wall(id) && table_.pucks[id].rattle.damping >= damping_of_collapse;
    };
    if (collapses(pair.a) || collapses(pair.b) || cluster_.is_jammed(pair)) {
        cluster_.settle(table_);
        for (std::size_t i = 0; i < cluster_.contacts().size(); ++i) {
            if (report_->records_impacts && cluster_.link(i).impulse > 0) {
                record_joint(cluster_.contacts()[i], cluster_.link(i));
            }
        }
        for (const BodyId id : cluster_.members()) {
            change_velocity(table_.pucks[id], cluster_.velocity(id), now_);
            table_.pucks[id].rattle = {};
        }
        for (const BodyId id : cluster_.members()) {
            follow_new_path(id, id);
        }
    } else {
        // These hits will end by themselves, so every one of them is taken.
        const std::uint32_t hits = std::max(table_.pucks[pair.a].rattle.hits,
                                            is_wall(pair.b) ? 0 : table_.pucks[pair.b].rattle.hits);
        for (const BodyId id : cluster_.members()) {
            table_.pucks[id].rattle.patience = std::max(table_.pucks[id].rattle.patience, 2 * hits);
        }
    }
    work_ += cluster_.work() / 4; // Most of those looks are only a few multiplications.
}

} // namespace hitbox
