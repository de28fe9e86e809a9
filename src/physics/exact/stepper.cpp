#include "physics/exact/stepper.hpp"

#include "physics/exact/depenetration.hpp"

namespace hitbox {
namespace {

// The budget is counted in tests of a pair, and not in seconds, so that every replay runs out at the same
// impact.
constexpr std::size_t budget_of_a_step = 1'500'000;
constexpr std::size_t budget_of_a_body = 500;
constexpr std::size_t work_of_an_impact = 10;
constexpr std::size_t solves_to_a_test = 4; ///< Solving one contact once is far cheaper than testing a pair.

/// A body caught between a wall and a heavier body sends the heavier one back only if 1 - e, summed over the
/// impacts, stays below about 4π. A larger sum means an inelastic collapse.
constexpr float damping_of_collapse = 16;

/// A body that a platform or a player closes in on would rattle ever faster. So each such hit counts for much
/// toward a collapse, and after that none of them bounces.
bool is_closing_in(const LinearWorld& linear, BodyPair pair) {
    const auto is_driven = [&](BodyId id) {
        return !is_wall(id) && !can_be_pushed(linear, id) &&
               (linear.bodies[id].filter.is_player || linear.bodies[id].velocity != Vec2{});
    };
    return is_driven(pair.a) || is_driven(pair.b);
}

std::size_t budget_for(const World& world) {
    return budget_of_a_step + budget_of_a_body * world.bodies.size();
}

/// Advances the clock by a step that covered `seconds`: the timestep, or less if the budget ran out.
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

/// Where a touches b, if b lies along `normal`. On a flat side, it is the middle of the stretch they share.
Vec2 point_of_contact(const LinearWorld& linear, BodyPair pair, Vec2 normal, double time) {
    const LinearBody& a = linear.bodies[pair.a];
    const Bounds box = around(center_at(a, time), a.half);
    if (is_wall(pair.b)) {
        return center(box) + normal * (a.half + a.radius);
    }
    const LinearBody& b = linear.bodies[pair.b];
    const Vec2 between = center(shared(box, around(center_at(b, time), b.half)));
    return glm::clamp(between, box.min, box.max) + normal * a.radius;
}

} // namespace

void ExactStepper::step(World& world, StepReport& report, bool is_as_left) {
    world_ = &world;
    report_ = &report;
    start(is_as_left);

    const std::size_t budget = budget_for(world);
    while (const std::optional<PredictedEvent> next =
               queue_.next(linear_, [](const auto&) { return true; })) {
        assert(now_ <= next->time && next->time <= end_);
        now_ = next->time;
        if (next->is_end) {
            end(next->pair);
        } else if (work_ < budget) {
            prefetch_upcoming();
            handle_instant(next->pair);
        } else {
            end_ = now_;
            break;
        }
    }

    store_bodies(linear_, end_, world);
    tracker_.store(world);
    advance_clock(world, report, end_);
    report.cost.share_of_budget = static_cast<double>(work_) / static_cast<double>(budget);
    report.cost.response_seconds += watch_.lap();
}

void ExactStepper::start(bool is_as_left) {
    watch_.lap();
    now_ = 0;
    end_ = world_->settings.timestep;
    not_fetched_ = std::numeric_limits<std::size_t>::max();
    work_ = 0;
    if (!is_as_left || linear_.source != world_) {
        load_bodies(linear_, *world_);
    }
    tracker_.load(*world_, *report_);

    predict_all();
    if (!overlapping_.empty()) {
        std::ranges::sort(overlapping_);
        for (const BodyPair pair : overlapping_) {
            begin(pair, separation_of(relative_motion(linear_, pair, 0)).normal);
        }
        depenetrate(linear_, world_->settings.broad_phase, finder_, swept_);
        report_->cost.response_seconds += watch_.lap();
        const auto end_if_apart = [this](BodyPair pair) {
            if (!is_touching(relative_motion(linear_, pair, 0))) {
                end(pair);
            }
        };
        std::ranges::for_each(overlapping_, end_if_apart);
        predict_all();
    }

    // An edit may have parted a pair, or made it an ignored one.
    for (const BodyPair pair : world_->touching) {
        if (pair_action(linear_, pair, now_) == PairAction::ignore ||
            !is_touching(relative_motion(linear_, pair, 0))) {
            end(pair);
        }
    }
}

/// One round of impacts: those that are closing now. The impacts that they lead to make the next round.
void ExactStepper::handle_instant(BodyPair first) {
    take_contacts_of_instant(first);
    const bool hits_a_side = std::ranges::any_of(
        met_, [](const auto& met) { return met.second.closing_speed > 0 && !met.second.corner_to_corner; });
    closing_.clear();
    for (const auto& [pair, contact] : met_) {
        // On a row of tiles, the flat side of one is hit at the same instant as the corner of the next.
        if (contact.corner_to_corner && hits_a_side) {
            postponed_.push_back(pair);
            continue;
        }
        begin(pair, contact.normal);
        if (contact.closing_speed > 0 && pair_action(linear_, pair, now_) == PairAction::bounce) {
            closing_.push_back(pair);
        } else {
            postponed_.push_back(pair);
        }
    }
    to_check_.clear();
    if (met_.size() == 1 && closing_.size() == 1) {
        resolve_impact(met_[0].first, met_[0].second.normal);
    } else {
        resolve_groups();
    }
    for (const BodyPair pair : postponed_) {
        predict(pair);
    }
    for (const BodyPair pair : to_check_) {
        if (work_ < budget_for(*world_)) {
            check_for_endless_impacts(pair);
        }
    }
}

void ExactStepper::take_contacts_of_instant(BodyPair first) {
    postponed_.clear();
    met_.assign(1, {first, contact_motion(relative_motion(linear_, first, now_))});
    const auto is_now = [this](const PredictedEvent& event) {
        return !event.is_end && event.time <= now_ + tolerance::instant;
    };
    while (const std::optional<PredictedEvent> next = queue_.next(linear_, is_now)) {
        if (const RelativeMotion motion = relative_motion(linear_, next->pair, now_); is_touching(motion)) {
            met_.emplace_back(next->pair, contact_motion(motion));
        } else {
            postponed_.push_back(next->pair);
        }
    }
    // A pair is queued twice when both of its bodies were predicted again.
    constexpr auto pair_of = &std::pair<BodyPair, ContactMotion>::first;
    std::ranges::sort(met_, {}, pair_of);
    met_.erase(std::ranges::unique(met_, {}, pair_of).begin(), met_.end());
    std::erase_if(met_, [this](const auto& met) {
        return pair_action(linear_, met.first, now_) == PairAction::ignore;
    });
}

double ExactStepper::restitution_of(BodyPair pair) const {
    const auto has_collapsed = [this](BodyId id) {
        return !is_wall(id) && linear_.bodies[id].tally.damping >= damping_of_collapse;
    };
    if ((has_collapsed(pair.a) || has_collapsed(pair.b)) && is_closing_in(linear_, pair)) {
        return 0;
    }
    return mixed_surface(pair, [this](BodyId id) { return Surface{linear_.bodies[id].restitution}; })
        .restitution;
}

void ExactStepper::resolve_impact(BodyPair pair, Vec2 normal) {
    const double restitution = restitution_of(pair);
    const RigidState a = rigid(pair.a);
    const RigidState b = rigid(pair.b);
    const double size = normal_impulse(a, b, {}, normal, restitution);
    const Vec2 impulse = size * normal;
    tracker_.add_impulse(pair, clock(), size);
    if (report_->records_impacts) {
        record(bounce(a, b, {}, normal, {restitution, 0}), pair);
    }
    if (can_be_pushed(linear_, pair.a)) {
        change_velocity(linear_.bodies[pair.a], a.velocity - a.inverse_mass * impulse, now_);
    }
    if (can_be_pushed(linear_, pair.b)) {
        change_velocity(linear_.bodies[pair.b], b.velocity + b.inverse_mass * impulse, now_);
    }
    count_impact(pair, restitution);
    predict_again(pair.a, pair.b);
    predict_again(pair.b, pair.a);
    predict_touching(pair, relative_motion(linear_, pair, now_));
}

/// Closing contacts that share a moving body bounce together, and any other by itself.
void ExactStepper::resolve_groups() {
    cluster_.take(linear_, closing_, now_);
    cluster_.list_groups(groups_);
    for (auto next = groups_.begin(); next != groups_.end();) {
        closing_.clear();
        restitutions_.clear();
        for (const std::uint32_t group = next->group; next != groups_.end() && next->group == group; ++next) {
            closing_.push_back(next->pair);
            restitutions_.push_back(restitution_of(next->pair));
        }
        if (closing_.size() == 1) {
            resolve_impact(closing_[0], contact_motion(relative_motion(linear_, closing_[0], now_)).normal);
            continue;
        }
        cluster_.take(linear_, closing_, now_);
        if (!cluster_.bounce(restitutions_) && crush_cluster()) {
            continue;
        }
        for (std::size_t k = 0; k < closing_.size(); ++k) {
            count_impact(closing_[k], restitutions_[k]);
        }
        apply_cluster(restitutions_);
        work_ += cluster_.work() / solves_to_a_test;
    }
}

void ExactStepper::count_impact(BodyPair pair, double restitution) {
    bool needs_check = false;
    for (const BodyId id : {pair.a, pair.b}) {
        if (can_be_pushed(linear_, id)) {
            ImpactTally& tally = linear_.bodies[id].tally;
            tally.damping += is_closing_in(linear_, pair) ? 4 : static_cast<float>(1 - restitution);
            needs_check = ++tally.impacts >= tally.next_check || needs_check;
        }
    }
    if (needs_check) {
        to_check_.push_back(pair);
    }
    work_ += work_of_an_impact;
}

/// Reports the impacts of the solved cluster, and gives its members their new paths.
void ExactStepper::apply_cluster(std::span<const double> restitutions) {
    for (std::size_t k = 0; k < cluster_.contacts().size(); ++k) {
        const BodyPair pair = cluster_.contacts()[k];
        const ContactConstraint& solved = cluster_.constraint(k);
        tracker_.add_impulse(pair, clock(), normal_impulse(solved));
        if (report_->records_impacts && normal_impulse(solved) > 0) {
            Impact impact = bounce(rigid(pair.a), rigid(pair.b), {}, solved.normal, {restitutions[k], 0});
            impact.a_after.velocity =
                can_be_pushed(linear_, pair.a) ? cluster_.velocity(pair.a) : impact.a_before.velocity;
            impact.b_after.velocity =
                can_be_pushed(linear_, pair.b) ? cluster_.velocity(pair.b) : impact.b_before.velocity;
            impact.normal_impulse = normal_impulse(solved);
            impact.simultaneous = true;
            record(impact, pair);
        }
    }
    for (const BodyId id : cluster_.members()) {
        change_velocity(linear_.bodies[id], cluster_.velocity(id), now_);
    }
    for (const BodyId id : cluster_.members()) {
        predict_again(id, id);
    }
}

/// Ends a collapse or a jam around the pair by a simultaneous solve.
void ExactStepper::check_for_endless_impacts(BodyPair pair) {
    const auto is_due = [this](BodyId id) {
        return !is_wall(id) && linear_.bodies[id].tally.impacts >= linear_.bodies[id].tally.next_check;
    };
    if (!is_due(pair.a) && !is_due(pair.b)) {
        return; // The check of another pair of this round has covered it.
    }
    cluster_.gather(linear_, pair, now_, finder_);
    const auto collapses = [this](BodyId id) {
        return !is_wall(id) && linear_.bodies[id].tally.damping >= damping_of_collapse;
    };
    if (collapses(pair.a) || collapses(pair.b) || cluster_.is_jammed(pair)) {
        if (cluster_.settle() || !crush_cluster()) {
            restitutions_.assign(cluster_.contacts().size(), 0);
            apply_cluster(restitutions_);
        }
        for (const BodyId id : cluster_.members()) {
            linear_.bodies[id].tally = {};
        }
    } else {
        // These impacts will end by themselves, so each is resolved in turn, and the next check is put off.
        const std::uint32_t impacts = std::max(linear_.bodies[pair.a].tally.impacts,
                                               is_wall(pair.b) ? 0 : linear_.bodies[pair.b].tally.impacts);
        for (const BodyId id : cluster_.members()) {
            linear_.bodies[id].tally.next_check = std::max(linear_.bodies[id].tally.next_check, 2 * impacts);
        }
    }
    work_ += cluster_.work() / solves_to_a_test;
}

/// For a cluster that cannot be solved. Nothing stops a kinematic body, so it passes through the bodies that
/// it has left no room, and those stop. Returns false if there is none.
bool ExactStepper::crush_cluster() {
    bool any = false;
    for (std::size_t k = 0; k < cluster_.contacts().size(); ++k) {
        if (cluster_.constraint(k).points[0].allowed < 0) {
            tracker_.crush(cluster_.contacts()[k], clock());
            any = true;
        }
    }
    for (const BodyId id : cluster_.members().first(any ? cluster_.members().size() : 0)) {
        change_velocity(linear_.bodies[id], {}, now_);
        predict_again(id, id);
    }
    return any;
}

/// The time on the world's clock. Rounding must not put an event after the next step's first.
double ExactStepper::clock() const {
    const double next_step =
        static_cast<double>(world_->steps + 1) * world_->settings.timestep - world_->lost_time;
    return std::min(time_of(*world_) + now_, next_step);
}

void ExactStepper::begin(BodyPair pair, Vec2 normal) {
    const Meeting meeting{point_of_contact(linear_, pair, normal, now_), normal};
    report_->cost.hits += tracker_.begin(pair, clock(), meeting) && !is_wall(pair.b) ? 1 : 0;
}

RigidState ExactStepper::rigid(BodyId id) const {
    if (is_wall(id)) {
        return {};
    }
    const LinearBody& body = linear_.bodies[id];
    return {.center = center_at(body, now_), .velocity = body.velocity, .inverse_mass = body.inverse_mass};
}

/// Reports an impact, adding its point and the spins, which the bounce did not need.
void ExactStepper::record(Impact impact, BodyPair pair) {
    impact.time = clock();
    impact.pair = pair;
    impact.point = point_of_contact(linear_, pair, impact.normal, now_);
    const auto add_turning = [this](BodyId id, RigidState& before, RigidState& after, double& angle) {
        const Body& body = world_->bodies[id];
        const RigidState whole = rigid_of(body);
        before.spin = after.spin = whole.spin;
        before.inverse_inertia = after.inverse_inertia = whole.inverse_inertia;
        angle = body.motion.angle + (can_move(body) ? body.motion.spin * now_ : 0);
    };
    add_turning(pair.a, impact.a_before, impact.a_after, impact.a_angle);
    if (!is_wall(pair.b)) {
        add_turning(pair.b, impact.b_before, impact.b_after, impact.b_angle);
    }
    report_->impacts.push_back(impact);
}

} // namespace hitbox
