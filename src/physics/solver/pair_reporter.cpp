#include "physics/solver/pair_reporter.hpp"

#include <utility>

namespace hitbox::solver {

void PairReporter::load(std::span<CandidatePair> pairs, StepReport& report) {
    report_ = &report;
    changes_.clear();
    if (std::exchange(awake_version_, bodies_.awake_version()) != bodies_.awake_version()) {
        const World& world = bodies_.world();
        const auto is_idle = [&](BodyId id) { return is_asleep(world, id) || !bodies_[id].can_move; };
        watched_.clear();
        std::ranges::copy_if(world.touching, std::back_inserter(watched_), [&](BodyPair pair) {
            return !(is_asleep(world, pair.a) && is_idle(pair.b)) &&
                   !(is_asleep(world, pair.b) && is_idle(pair.a));
        });
    }
    auto pair = pairs.begin();
    for (const BodyPair touching : watched_) {
        while (pair != pairs.end() && pair->ids != touching && pair->ids < touching) {
            ++pair;
        }
        if (pair != pairs.end() && pair->ids == touching) {
            pair++->touching = true;
        } else {
            add_event(Event::Type::end, touching, 0);
        }
    }
}

void PairReporter::store(World& world) {
    if (!changes_.empty()) {
        std::ranges::sort(changes_);
        apply_changes(world.touching);
        apply_changes(watched_);
    }
}

/// Each change takes its pair out of the sorted list if it is there, and otherwise puts it in. Only the
/// stretch from the first change to the last is rewritten, since the rest may be thousands of sleepers.
void PairReporter::apply_changes(std::vector<BodyPair>& touching) {
    changed_.clear();
    const auto first = std::ranges::lower_bound(touching, changes_.front());
    auto next = first;
    for (const BodyPair pair : changes_) {
        const auto after = std::upper_bound(next, touching.end(), pair);
        changed_.insert(changed_.end(), std::exchange(next, after), after);
        if (!changed_.empty() && changed_.back() == pair) {
            changed_.pop_back();
        } else {
            changed_.push_back(pair);
        }
    }
    const auto overflow = changed_.begin() + std::min(next - first, std::ssize(changed_));
    const auto rewritten = std::copy(changed_.begin(), overflow, first);
    touching.insert(touching.erase(rewritten, next), overflow, changed_.end());
}

void PairReporter::add_event(Event::Type type, BodyPair pair, double time, const Meeting& meeting) {
    changes_.push_back(pair);
    insert_by_time(report_->events, {bodies_.interval().start + time, type, pair.a, pair.b, meeting.point,
                                     meeting.normal, meeting.impulse});
}

void PairReporter::begin(CandidatePair& pair, double time, const Meeting& meeting) {
    if (!std::exchange(pair.touching, true)) {
        add_event(Event::Type::begin, pair.ids, time, meeting);
    }
}

void PairReporter::end(CandidatePair& pair, double time) {
    if (std::exchange(pair.touching, false)) {
        add_event(Event::Type::end, pair.ids, time);
    }
}

void PairReporter::add_impact(Impact impact, BodyPair pair, const Path& a, const Path& b) {
    if (!report_->records_impacts) {
        return;
    }
    const auto angle = [&](BodyId id, const Path& path) {
        return is_wall(id) ? 0 : bodies_.world().bodies[id].motion.angle + degrees(path.turned);
    };
    impact.time = bodies_.interval().start + a.time;
    impact.pair = pair;
    impact.a_angle = angle(pair.a, a);
    impact.b_angle = angle(pair.b, b);
    insert_by_time(report_->impacts, impact);
}

} // namespace hitbox::solver
