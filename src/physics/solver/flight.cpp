#include "physics/solver/flight.hpp"

#include "physics/solver/approach.hpp"
#include "physics/solver/strike.hpp"

#include <functional>

namespace hitbox::solver {
namespace {

/// A ball that fits exactly between two walls would bounce for ever in no time. This many hits within
/// `burst_time` seconds are a jam, and the body stops rebounding.
constexpr std::uint32_t longest_burst = 4096;
constexpr double burst_time = 1e-7;

/// A hold takes its normal and its levers as fixed. Bodies that both turn and travel make that wrong, by
/// about this many pixels.
double error_of_holds(const Actor& a, const Actor& b) { return (a.turn + b.turn) * (a.travel + b.travel); }

std::uint32_t hits_on(const Stage& stage, BodyPair pair) {
    return stage.actor(pair.a).hits + stage.actor(pair.b).hits;
}

} // namespace

/// A body that is caught in a heap, while that is pushed apart, would be hit without end.
inline bool Flight::is_given_up(const Stage& stage, BodyPair pair) const {
    const Actor& a = stage.actor(pair.a);
    const Actor& b = stage.actor(pair.b);
    return stage.work_left < patience_ && (a.tangled || b.tangled) && !is_fixed(a) && !is_fixed(b);
}

/// Most links need no sweep, and this is all that they cost.
inline void Flight::foresee(Stage& stage, std::uint32_t index, double time) {
    --stage.work_left;
    const Link& link = stage.links[index];
    const Actor& a = stage.actor(link.pair.a);
    const Actor& b = stage.actor(link.pair.b);
    const bool untouched = a.hits + b.hits == 0;
    if (link.tangled || is_given_up(stage, link.pair) || (untouched && !is_active(a) && !is_active(b))) {
        return;
    }
    const bool calm = untouched && error_of_holds(a, b) <= tuning::deep;
    const auto is_enough = [&](const Hold& hold) { return calm && hold.trusted; };
    if (a.travel + b.travel >= link.clearance || !std::ranges::all_of(stage.holds_of(link), is_enough)) {
        sweep(stage, index, time, calm);
    }
}

double Flight::run(Stage& stage, Linker& linker) {
    queue_.clear();
    bursts_.assign(stage.bodies(), {});
    patience_ = stage.work_left - tuning::work_for_tangles;

    for (std::uint32_t index = 0; index < stage.links.size(); ++index) {
        foresee(stage, index, 0);
    }
    // A slice may always go a little over budget: the work so far would be wasted if it came nowhere.
    const std::int64_t limit = std::min<std::int64_t>(stage.work_left - tuning::work_in_a_step / 4, 0);

    while (!queue_.empty()) {
        std::ranges::pop_heap(queue_, std::greater{});
        const Meeting next = queue_.back();
        queue_.pop_back();
        const BodyPair pair = stage.links[next.link].pair;
        if (next.hits_so_far != hits_on(stage, pair) || is_given_up(stage, pair)) {
            continue;
        }
        if (stage.work_left < limit) {
            return next.time;
        }

        if (!next.hits) {
            foresee(stage, next.link, next.time);
            continue;
        }
        strike(stage, stage.links[next.link], {pair, next.core_a, next.core_b}, next.time,
               is_jammed(stage, pair, next.time), room_);
        for (const BodyId id : {pair.a, pair.b}) {
            if (!is_fixed(stage.actor(id))) {
                ++stage.actors[id].hits;
                linker.follow(stage, id);
            }
        }
        foresee(stage, next.link, next.time);
        for (const BodyId id : {pair.a, pair.b}) {
            if (!is_fixed(stage.actor(id))) {
                for_links_of(stage, id, [&](std::uint32_t index) {
                    if (index != next.link) {
                        foresee(stage, index, next.time);
                    }
                });
            }
        }
    }
    return stage.duration;
}

/// Queues the link's next meeting. If it is `calm`, cores with a trusted hold are left to that.
void Flight::sweep(Stage& stage, std::uint32_t index, double time, bool calm) {
    const Link& link = stage.links[index];
    const BodyPair pair = link.pair;
    const Actor& a = stage.actor(pair.a);
    const Actor& b = stage.actor(pair.b);
    const std::span<const Hold> holds = stage.holds_of(link);
    Meeting first{.time = infinity};
    for_near_cores(stage, pair, a.start, b.start, a.travel + b.travel, [&](CoreIds cores) {
        const auto hold = std::ranges::find(holds, cores, [](const Hold& h) { return h.load.cores; });
        if (hold != holds.end() && calm && hold->trusted) {
            return;
        }
        const bool in_contact = link.touching || hold != holds.end();
        const Approach found =
            next_hit(stage, cores, in_contact, time, std::min(first.time, stage.duration), room_);
        stage.work_left -= tuning::work_of_a_look * found.looks;
        if (found.time < first.time) {
            first = {found.time, index, cores.core_a, cores.core_b, a.hits + b.hits, found.hits};
        }
    });
    if (first.time <= stage.duration) {
        queue_.push_back(first);
        std::ranges::push_heap(queue_, std::greater{});
    }
}

bool Flight::is_jammed(const Stage& stage, BodyPair pair, double time) {
    bool jammed = false;
    for (const BodyId id : {pair.a, pair.b}) {
        if (!is_fixed(stage.actor(id))) {
            Burst& burst = bursts_[id];
            burst = time - burst.since > burst_time ? Burst{time, 1} : Burst{burst.since, burst.count + 1};
            jammed = jammed || burst.count > longest_burst;
        }
    }
    return jammed;
}

void Flight::end_contacts(Stage& stage, double time) {
    for (Link& link : stage.links) {
        const BodyPair pair = link.pair;
        if (!link.touching) {
            continue;
        }
        const auto is_close = [](const Hold& hold) { return hold.end_gap <= tuning::parted; };
        const bool dormant = !is_active(stage.actor(pair.a)) && !is_active(stage.actor(pair.b));
        if (hits_on(stage, pair) == 0 && (dormant || std::ranges::any_of(stage.holds_of(link), is_close))) {
            continue;
        }
        const Transform a = placement_of(stage, pair.a, at_time(stage.actor(pair.a).path, time));
        const Transform b = placement_of(stage, pair.b, at_time(stage.actor(pair.b).path, time));
        bool close = false;
        for_near_cores(stage, pair, a, b, tuning::parted, [&](CoreIds cores) {
            close = close ||
                    touch_at(stage, cores, a, b, tuning::parted, room_).separation.distance <= tuning::parted;
        });
        set_touching(stage, link, close, time);
    }
}

} // namespace hitbox::solver
