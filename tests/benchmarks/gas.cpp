#include "benchmarks/gas.hpp"

#include "benchmarks/engine.hpp"
#include "benchmarks/harness.hpp"
#include "physics/crowd.hpp"

#include <fmt/format.h>

namespace hitbox::bench {

World gas(std::uint32_t count) {
    const Crowd crowd{.count = count, .size = 30, .speed = 450};
    return make_world({.walls = walls_for(crowd)}, *crowd_bodies(crowd, walls_for(crowd)));
}

namespace {

constexpr int warm_steps = 30;
constexpr int timed_steps = 30;

struct Measured {
    double seconds = 0;
    std::string bytes = "?";
    double energy_change = 0;
    double overlap = 0;
};

Measured measure(const Entrant& entrant, World world) {
    const double energy = kinetic_energy(world);
    const std::optional<double> heap = heap_bytes();
    const std::unique_ptr<Engine> engine = entrant.start(world);
    for (int step = 0; step < warm_steps; ++step) {
        engine->step();
    }
    Measured measured{.seconds = median_seconds_for(timed_steps, [&] { engine->step(); })};
    if (heap) {
        measured.bytes =
            fmt::format("{:.0f}", (*heap_bytes() - *heap) / static_cast<double>(world.bodies.size()));
    }
    engine->read(world);
    measured.energy_change = kinetic_energy(world) / energy - 1;
    measured.overlap = max_penetration(world);
    return measured;
}

void run() {
    std::vector<Row> rows{{"Discs", "Engine", "ms a step", "× Hitbox", "× its 10,000", "Bytes a body",
                           "Energy change", "Overlap, px"}};
    std::vector<double> seconds;
    for (const int count : {10'000, 100'000}) {
        const std::size_t ours = seconds.size();
        for (const Entrant& entrant : entrants()) {
            if (count > 10'000 && entrant.name == "Box2D") {
                continue; // It would take minutes.
            }
            const Measured got = measure(entrant, gas(count));
            seconds.push_back(got.seconds);
            rows.push_back(
                {fmt::format("{},000", count / 1000), entrant.name, fmt::format("{:.2f}", got.seconds * 1e3),
                 fmt::format("{:.1f}", got.seconds / seconds[ours]),
                 fmt::format("{:.1f}", got.seconds / seconds[seconds.size() - 1 - ours]), got.bytes,
                 fmt::format("{:+.1e}", got.energy_change), fmt::format("{:.2g}", got.overlap)});
        }
    }
    print_table("Gas: the median of steps 31 to 60, and the state after them", rows);
}

const Benchmark benchmark("gas", run);

} // namespace
} // namespace hitbox::bench
