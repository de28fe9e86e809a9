#include "sandbox/series.hpp"

namespace hitbox {
namespace {

constexpr std::size_t most_samples = 18'000; // Five minutes at the usual timestep, and under 20 MB.
constexpr std::size_t most_followed = 20;

/// As many as can be replayed without a noticeable wait.
std::int64_t steps_to_catch_up(const World& world) {
    return std::min<std::int64_t>(1200, 60'000 / (std::ssize(world.bodies) + 1));
}

} // namespace

void Series::follow(bool on, std::optional<BodyPair> pair, const World& now, const History& history) {
    if (on != on_ || pair != pair_) {
        on_ = on;
        pair_ = pair;
        samples_.clear();
        arrive(now, history);
    }
}

void Series::arrive(const World& now, const History& history) {
    const std::int64_t end = first_step_ + std::ssize(samples_);
    if (!on_ || (now.steps >= first_step_ && now.steps < end)) {
        return;
    }
    if (samples_.empty() || now.steps != end) {
        samples_.clear();
        first_step_ = std::max(history.first_step(), now.steps - steps_to_catch_up(now));
        if (first_step_ < now.steps) {
            history.replay(first_step_, now.steps - 1, [this](const World& world) { add(world); });
        }
    }
    add(now);
}

void Series::forget_from(std::int64_t step) {
    samples_.resize(std::clamp<std::int64_t>(step - first_step_, 0, std::ssize(samples_)));
}

void Series::add(const World& world) {
    Sample& sample = samples_.emplace_back(Sample{readings_of(world, pair_)});
    const auto follow_body = [&](BodyId id) {
        sample.bodies.push_back({id, center_of_mass(world.bodies[id]), momentum(world.bodies[id])});
    };
    if (world.bodies.size() <= most_followed) {
        for (BodyId id = 0; id < world.bodies.size(); ++id) {
            follow_body(id);
        }
    } else if (pair_) {
        follow_body(pair_->a);
        follow_body(pair_->b);
    }
    if (samples_.size() > most_samples) {
        samples_.pop_front();
        ++first_step_;
    }
}

} // namespace hitbox
