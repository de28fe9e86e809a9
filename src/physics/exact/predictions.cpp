// Steps 1 and 3 of stepper.hpp: predicting when each pair will meet or part, which fills the event queue.
#include "collision/broad/hot_path.hpp"
#include "physics/exact/depenetration.hpp"
#include "physics/exact/stepper.hpp"
#include "physics/walls.hpp"

namespace hitbox {
namespace {

constexpr std::size_t batch_of_pairs = 64;
constexpr std::size_t batch_of_events = 16;
constexpr std::size_t bodies_that_fit_the_cache = 15'000;

} // namespace

void ExactStepper::predict_all() {
    queue_.clear();
    overlapping_.clear();
    swept_.resize(linear_.bodies.size());
    std::ranges::transform(linear_.bodies, swept_.begin(),
                           [this](const LinearBody& body) { return swept_bounds(body, now_, end_); });
    const auto candidates =
        finder_.unsorted_candidates(swept_, world_->settings.broad_phase, linear_heap_tests(linear_));
    report_->cost.broad = finder_.counts();
    report_->cost.broad_seconds += watch_.lap();

    // Pairs go in batches, so that a batch's bodies are fetched together and stay in the cache.
    for (std::size_t first = 0; first < candidates.size(); first += batch_of_pairs) {
        const auto batch = candidates.subspan(first, std::min(batch_of_pairs, candidates.size() - first));
        for (const auto [a, b] : batch) {
            prefetch(&linear_.bodies[a].center);
            prefetch(&linear_.bodies[b].center);
        }
        for (const auto [a, b] : batch) {
            consider({a, b});
        }
        predict_shortlist();
    }
    for (BodyId id = 0; id < swept_.size(); ++id) {
        consider_walls(id, swept_[id], id);
    }
    predict_shortlist();
    report_->cost.narrow_seconds += watch_.lap();
}

/// Predicts the events of a body whose velocity has changed, apart from those with the body `except`.
void ExactStepper::predict_again(BodyId id, BodyId except) {
    if (!can_be_pushed(linear_, id)) {
        return;
    }
    const Bounds path = swept_bounds(linear_.bodies[id], now_, end_);
    finder_.move(id, path);
    const std::span<const BodyId> near = finder_.near(path);
    work_ += near.size();
    for (const BodyId other : near) {
        if (other != id && other != except && !finder_.heaps().skips({id, other})) {
            consider({std::min(id, other), std::max(id, other)});
        }
    }
    consider_walls(id, path, except);
    predict_shortlist();
}

/// Puts the pair on the shortlist for `predict`, unless a quick test shows that the two stay apart.
inline void ExactStepper::consider(BodyPair pair) {
    const RelativeMotion motion = relative_motion(linear_.bodies[pair.a], linear_.bodies[pair.b], now_);
    shortlist_.offer(pair, !stays_clear(motion, end_ - now_));
}

inline void ExactStepper::consider_walls(BodyId id, const Bounds& path, BodyId except) {
    if (linear_.walls() && !contains(*linear_.walls(), path)) {
        for (const BodyId wall : all_walls) {
            shortlist_.offer({id, wall}, wall != except);
        }
    }
}

void ExactStepper::predict_shortlist() {
    for (const BodyPair pair : shortlist_.kept()) {
        if (pair_action(linear_, pair, now_) != PairAction::ignore) {
            predict(pair);
        }
    }
    shortlist_.clear();
}

void ExactStepper::predict(BodyPair pair) {
    const RelativeMotion motion = relative_motion(linear_, pair, now_);
    if (is_touching(motion)) {
        predict_touching(pair, motion);
        return;
    }
    const double time = now_ + time_of_impact(motion);
    // Bodies that all but touch at the step's end meet in this step, so that the end cannot part two impacts
    // of one instant.
    if (time <= end_ || (time <= end_ + tolerance::instant &&
                         (time - end_) * glm::length(motion.velocity) <= motion.touch / 2)) {
        queue_.add(linear_, pair, std::min(time, end_));
    }
}

/// Events come in order of time, so each one's bodies are somewhere else in memory. This fetches the bodies
/// of the next several events at once.
void ExactStepper::prefetch_upcoming() {
    const std::span<const PredictedEvent> sorted = queue_.sorted();
    if (linear_.bodies.size() <= bodies_that_fit_the_cache || sorted.size() > not_fetched_ ||
        sorted.size() < batch_of_events) {
        return;
    }
    std::array<BodyId, 2 * batch_of_events> ids{};
    std::size_t count = 0;
    for (const PredictedEvent& event : sorted.last(batch_of_events)) {
        for (const BodyId id : {event.pair.a, is_wall(event.pair.b) ? event.pair.a : event.pair.b}) {
            prefetch(&linear_.bodies[id]);
            ids.at(count++) = id;
        }
    }
    finder_.prefetch_near(ids);
    not_fetched_ = sorted.size() - batch_of_events;
}

/// Predicts the next event of two bodies that touch now: an impact or a begin at once, or else their end.
void ExactStepper::predict_touching(BodyPair pair, const RelativeMotion& motion) {
    const ContactMotion contact = contact_motion(motion);
    const bool overlaps = contact.gap < -motion.touch;
    const bool bounces = pair_action(linear_, pair, now_) == PairAction::bounce;
    if (overlaps && bounces && work_ == 0) {
        overlapping_.push_back(pair);
    }
    const bool leaves = contact.closing_speed < 0 && !overlaps;
    const bool has_begun = tracker_.is_touching(pair);
    if ((bounces && contact.closing_speed > 0) || (!has_begun && !leaves)) {
        queue_.add(linear_, pair, now_);
    } else if (has_begun) {
        const double stay = leaves ? 0 : std::max(times_within(motion, motion.touch).max, 0.0);
        if (now_ + stay <= end_) {
            queue_.add(linear_, pair, now_ + stay, true);
        }
    }
}

} // namespace hitbox
