#include "physics/history.hpp"

#include "physics/simulation.hpp"

#include <algorithm>
#include <bit>

namespace hitbox {
namespace {

/// The most steps between keyframes. With more, a replay would be too slow to follow the mouse.
constexpr std::int64_t widest_spacing = 64;

/// So many keyframes before the present are never thinned out, unless they are half of all.
constexpr std::ptrdiff_t recent_keyframes = 12;

/// A crowd is slow to replay, so its keyframes start closer together.
std::int64_t spacing_for(const World& world) {
    const std::size_t steps = std::clamp<std::size_t>(8192 / (world.bodies.size() + 1), 4, widest_spacing);
    return static_cast<std::int64_t>(std::bit_floor(steps));
}

/// A world's bytes, with the allocator's overhead, which counts when the worlds are tiny.
std::size_t cost_of(const World& world) { return bytes_of(world) + 256; }

/// They may have moved.
bool has_same_bodies(const World& earlier, const World& later) {
    return earlier.starts == later.starts && earlier.slots == later.slots &&
           std::ranges::equal(earlier.bodies, later.bodies, [](Body one, const Body& other) {
               one.motion = other.motion;
               return one == other;
           });
}

/// A copy with no bodies, starts or slots. It names every member, so a new one cannot be forgotten.
World without_body_lists(const World& world) {
    const auto& [settings, bodies, starts, touching, steps, lost_time, solver, input, clock_timestep, slots,
                 leaving, free_ids, joints, joint_ends, last_joint, exceptions, slide_hits, lives_lost,
                 life_lost_at, answers] = world;
    return {settings,       {},         {},           touching, steps,  lost_time,  solver,     input,
            clock_timestep, {},         leaving,      free_ids, joints, joint_ends, last_joint, exceptions,
            slide_hits,     lives_lost, life_lost_at, answers};
}

} // namespace

History::History(const World& start, std::size_t budget) : budget_(budget), spacing_(spacing_for(start)) {
    keep(start, true);
}

void History::passed(const World& world) {
    if (world.steps % spacing_ == 0 && nearest_step(world.steps) < world.steps) {
        keep(world, false);
    }
}

void History::edited(const World& world) {
    std::erase_if(keyframes_, [&](const Keyframe& keyframe) { return keyframe.step >= world.steps; });
    keep(world, true);
}

void History::keep(const World& world, bool is_edit) {
    const auto place = std::ranges::upper_bound(keyframes_, world.steps, {}, &Keyframe::step);
    Keyframe keyframe{world.steps, is_edit};
    const std::size_t bytes_if_whole = cost_of(world);
    const bool is_mostly_bodies = 2 * world.bodies.size() * sizeof(Body) > bytes_if_whole;
    if (is_edit || !is_mostly_bodies || !has_same_bodies(*(place - 1)->whole, world)) {
        keyframe.whole = std::make_shared<const World>(world);
        keyframe.whole_bytes = bytes_if_whole;
    } else {
        Difference difference{without_body_lists(world), std::vector<Motion>(world.bodies.size())};
        std::ranges::transform(world.bodies, difference.motions.begin(), &Body::motion);
        keyframe.whole = (place - 1)->whole;
        keyframe.whole_bytes = (place - 1)->whole_bytes;
        keyframe.difference_bytes = cost_of(difference.rest) + world.bodies.size() * sizeof(Motion);
        keyframe.difference = std::make_shared<const Difference>(std::move(difference));
    }
    keyframes_.insert(place, std::move(keyframe));
    while (keyframes_.size() > 1 && bytes() > budget_) {
        drop_one(world.steps);
    }
}

/// Thins out the keyframes, apart from the recent ones. If they are thin already, a run that goes on
/// forgets its oldest, and a replay does without those that it has added.
void History::drop_one(std::int64_t now) {
    const auto is_spare = [](const Keyframe& keyframe) {
        return !keyframe.is_edit && keyframe.step % widest_spacing != 0;
    };
    const auto future = before(now) + 1;
    const auto recent =
        future - std::min({recent_keyframes, future - keyframes_.cbegin(), (std::ssize(keyframes_) - 1) / 2});
    auto dropped = std::find_if(keyframes_.cbegin(), recent, is_spare);
    if (dropped == recent) {
        dropped = std::find_if(future, keyframes_.cend(), is_spare);
    }
    if (dropped == keyframes_.cend() && future != keyframes_.cend()) {
        dropped = std::find_if(recent, keyframes_.cend(), is_spare);
    }
    keyframes_.erase(dropped != keyframes_.cend() ? dropped : keyframes_.cbegin());
}

std::size_t History::bytes() const {
    std::size_t sum = 0;
    for (const World* last = nullptr; const Keyframe& keyframe : keyframes_) {
        sum += keyframe.difference_bytes + (keyframe.whole.get() != last ? keyframe.whole_bytes : 0);
        last = keyframe.whole.get();
    }
    return sum;
}

std::deque<History::Keyframe>::const_iterator History::before(std::int64_t step) const {
    const auto after = std::ranges::upper_bound(keyframes_, step, {}, &Keyframe::step);
    return after == keyframes_.begin() ? after : after - 1;
}

World History::nearest(std::int64_t step) const {
    const Keyframe& keyframe = *before(step);
    if (!keyframe.difference) {
        return *keyframe.whole;
    }
    World world = keyframe.difference->rest;
    world.bodies = keyframe.whole->bodies;
    world.starts = keyframe.whole->starts;
    world.slots = keyframe.whole->slots;
    for (std::size_t id = 0; Body& body : world.bodies) {
        body.motion = keyframe.difference->motions[id++];
    }
    return world;
}

bool History::has_edit_at(std::int64_t step) const {
    return before(step)->is_edit && before(step)->step == step;
}

void History::replay(std::int64_t first, std::int64_t last,
                     const std::function<void(const World&)>& visit) const {
    Simulation simulation(nearest(first));
    for (std::int64_t step = simulation.world().steps; step <= last; ++step) {
        if (has_edit_at(step)) {
            simulation.edit() = nearest(step);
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
