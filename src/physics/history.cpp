#include "physics/history.hpp"

#include "physics/simulation.hpp"

#include <algorithm>
#include <bit>

namespace hitbox {
namespace {

/// The most steps between keyframes. With more, a replay would be too slow to follow the mouse.
constexpr std::int64_t widest_spacing = 64;

/// A crowd is slow to replay, so its keyframes start closer together.
std::int64_t spacing_for(const World& world) {
    const std::size_t steps = std::clamp<std::size_t>(8192 / (world.bodies.size() + 1), 4, widest_spacing);
    return static_cast<std::int64_t>(std::bit_floor(steps));
}

/// A keyframe's bytes, with the allocator's overhead, which counts when the worlds are tiny.
std::size_t cost_of(const World& world) { return bytes_of(world) + 256; }

} // namespace

History::History(const World& start, std::size_t budget) : budget_(budget), spacing_(spacing_for(start)) {
    keep(start, true);
}

void History::passed(const World& world) {
    if (world.steps % spacing_ == 0 && world.steps > keyframes_.back().world->steps) {
        keep(world, false);
    }
}

void History::edited(const World& world) {
    while (!keyframes_.empty() && keyframes_.back().world->steps >= world.steps) {
        bytes_ -= cost_of(*keyframes_.back().world);
        keyframes_.pop_back();
    }
    keep(world, true);
}

void History::keep(const World& world, bool is_edit) {
    keyframes_.push_back({std::make_shared<const World>(world), is_edit});
    bytes_ += cost_of(*keyframes_.back().world);
    while (bytes_ > budget_ && spacing_ < widest_spacing) {
        spacing_ *= 2;
        std::erase_if(keyframes_, [this](const Keyframe& keyframe) {
            const bool spare = !keyframe.is_edit && keyframe.world->steps % spacing_ != 0;
            bytes_ -= spare ? cost_of(*keyframe.world) : 0;
            return spare;
        });
    }
    while (bytes_ > budget_ && keyframes_.size() > 1) {
        bytes_ -= cost_of(*keyframes_.front().world);
        keyframes_.pop_front();
    }
}

const History::Keyframe& History::before(std::int64_t step) const {
    assert(!keyframes_.empty());
    const auto after = std::ranges::upper_bound(
        keyframes_, step, {}, [](const Keyframe& keyframe) { return keyframe.world->steps; });
    return after == keyframes_.begin() ? *after : *(after - 1);
}

const World& History::nearest(std::int64_t step) const { return *before(step).world; }

const World* History::edit_at(std::int64_t step) const {
    const Keyframe& keyframe = before(step);
    return keyframe.is_edit && keyframe.world->steps == step ? keyframe.world.get() : nullptr;
}

void History::replay(std::int64_t first, std::int64_t last,
                     const std::function<void(const World&)>& visit) const {
    Simulation simulation(nearest(first));
    for (std::int64_t step = simulation.world().steps; step <= last; ++step) {
        if (const World* edit = edit_at(step)) {
            simulation.edit() = *edit;
        }
        if (step >= first) {
            visit(simulation.world());
        }
        if (step < last) {
            simulation.step();
        }
    }
}

} // namespace hitbox
