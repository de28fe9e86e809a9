#include "sandbox/playback.hpp"

#include <chrono>
#include <utility>

namespace hitbox {
namespace {

constexpr double hold_seconds = 1.8;
constexpr std::size_t log_length = 1000;
/// Stepping gets this much of a frame. Past it the clock slows, rather than the window freezing.
constexpr std::chrono::milliseconds frame_budget{40};

} // namespace

Playback::Playback(World start) : world_(std::move(start)) { look_ahead(true); }

void Playback::look_ahead(bool from_scratch) {
    if (from_scratch || in_hand_) {
        ahead_.edit() = world_;
    }
    if (in_hand_) {
        ahead_.edit().bodies[*in_hand_].is_static = true;
    }
    next_ = ahead_.step();
    if (in_hand_) {
        ahead_.edit().bodies[*in_hand_] = world_.bodies[*in_hand_];
    }
}

World Playback::shown() const {
    World shown = world_;
    for (BodyId id = 0; id < shown.bodies.size(); ++id) {
        Motion& motion = shown.bodies[id].motion;
        if (id == in_hand_) {
            continue;
        }
        if (is_holding()) {
            motion = held_[id];
        } else if (fraction_ > 0) {
            // Toward where the body will be tested, so it glides into an overlap and not back from one.
            const Motion& next = next_.tested.empty() ? ahead_.world().bodies[id].motion : next_.tested[id];
            motion.position += (next.position - motion.position) * fraction_;
            motion.angle += (next.angle - motion.angle) * fraction_;
        }
    }
    return shown;
}

bool Playback::is_still() const {
    return !is_holding() && next_.events.empty() && world_.bodies == ahead_.world().bodies;
}

void Playback::take_step(bool hold_hits) {
    world_ = ahead_.world();
    settled_at_ = 0;
    for (const Event& event : next_.events) {
        if (event.type == Event::Type::begin) {
            ++hits_;
            if (hold_hits && !is_wall(event.b) && !in_hand_) {
                held_ = next_.tested;
                hold_left_ = hold_seconds;
            }
        }
        log_.push_back(event);
        if (log_.size() > log_length) {
            log_.pop_front();
        }
    }
    for (const Impact& impact : next_.impacts) {
        if (!is_wall(impact.pair.b)) {
            impacts_.push_back(impact);
        }
        if (impacts_.size() > log_length) {
            impacts_.pop_front();
        }
    }
    look_ahead(false);
}

std::size_t Playback::events_so_far() const {
    // A reset ends the contact in the step that began it; while the hit is held, that has yet to happen.
    std::size_t count = log_.size();
    while (is_holding() && count > 0 && log_[count - 1].type == Event::Type::end) {
        --count;
    }
    return count;
}

void Playback::advance(double seconds, double speed, bool hold_hits) {
    behind_ = false;
    if (is_holding()) {
        hold_left_ -= seconds;
        if (hold_left_ <= 0) {
            held_.clear();
        }
        return;
    }
    const auto deadline = std::chrono::steady_clock::now() + frame_budget;
    fraction_ += seconds * speed / world_.settings.timestep;
    while (fraction_ >= 1) {
        fraction_ -= 1;
        take_step(hold_hits);
        behind_ = fraction_ >= 1 && std::chrono::steady_clock::now() > deadline;
        if (is_holding() || behind_) {
            fraction_ = 0;
        }
    }
}

void Playback::step(bool hold_hits) {
    fraction_ = 0;
    if (is_holding()) {
        held_.clear();
    } else {
        take_step(hold_hits);
    }
}

void Playback::edit(const std::function<void(World&)>& change) {
    if (is_holding()) {
        World picture = shown();
        change(picture);
        held_.clear();
        for (const Body& body : picture.bodies) {
            held_.push_back(body.motion);
        }
    }
    change(world_);
    look_ahead(true);
}

void Playback::settle() {
    if (is_holding() || fraction_ > 0) {
        world_ = shown();
        held_.clear();
        settled_at_ = std::max(std::exchange(fraction_, 0), settled_at_);
        look_ahead(true);
    }
}

void Playback::remove(BodyId id) {
    in_hand_.reset();
    impacts_.clear();
    edit([id](World& world) { remove_body(world, id); });
    std::erase_if(log_, [id](const Event& event) { return event.a == id || event.b == id; });
    for (Event& event : log_) {
        event.a = id_after_removing(id, event.a);
        event.b = id_after_removing(id, event.b);
    }
}

void Playback::hold_in_hand(std::optional<BodyId> id) {
    if (id != in_hand_) {
        in_hand_ = id;
        look_ahead(true);
    }
}

} // namespace hitbox
