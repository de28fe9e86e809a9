// Readings at each step around the present one, for the plots and the trails. They are only a cache: when
// the pair changes or the timeline jumps, they are taken again from a replay.
#pragma once

#include "physics/history.hpp"
#include "physics/world.hpp"

namespace hitbox {

struct BodySample {
    BodyId id = 0;
    Vec2 center{};
    Vec2 momentum{};
};

struct Sample {
    Readings readings;
    std::vector<BodySample> bodies; ///< Every body, or in a crowd just the pair.
};

class Series {
public:
    /// Starts or stops taking readings. `now` must be a world that the history can reach.
    void follow(bool on, std::optional<BodyPair> pair, const World& now, const History& history);
    /// Call whenever the present step has changed.
    void arrive(const World& now, const History& history);
    void forget_from(std::int64_t step);

    /// One for each step, with no gaps.
    [[nodiscard]] const std::deque<Sample>& samples() const { return samples_; }

private:
    void add(const World& world);

    bool on_ = false;
    std::optional<BodyPair> pair_;
    std::int64_t first_step_ = 0;
    std::deque<Sample> samples_;
};

} // namespace hitbox
