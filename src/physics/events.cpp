#include "physics/step_report.hpp"

#include <algorithm>

namespace hitbox {

void update_touching(World& world, std::span<const BodyPair> now, double time, std::vector<Event>& events) {
    const auto report_missing = [&](std::span<const BodyPair> pairs, std::span<const BodyPair> from,
                                    Event::Type type) {
        auto other = from.begin();
        for (const BodyPair pair : pairs) {
            other = std::find_if(other, from.end(), [pair](BodyPair later) { return later >= pair; });
            if (other == from.end() || *other != pair) {
                events.push_back({time, type, pair.a, pair.b});
            }
        }
    };
    report_missing(world.touching, now, Event::Type::end);
    report_missing(now, world.touching, Event::Type::begin);
    world.touching.resize(now.size()); // Unlike `assign`, this leaves room to grow.
    std::ranges::copy(now, world.touching.begin());
}

} // namespace hitbox
