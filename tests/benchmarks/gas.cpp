#include "benchmarks/gas.hpp"

#include "benchmarks/engine.hpp"
#include "benchmarks/harness.hpp"
#include "physics/crowd.hpp"
#include "physics/readings.hpp"
#include "support/random_shapes.hpp"

#include <fmt/format.h>

namespace hitbox::bench {

World gas(std::uint32_t count) {
    const Crowd crowd{.count = count, .size = 30, .speed = 450};
    return make_world({.walls = walls_for(crowd)}, *crowd_bodies(crowd, walls_for(crowd)));
}

namespace {

constexpr int warm_steps = 20;
constexpr int turns = 8;
constexpr int steps_of_a_turn = 5;

/// Neighbours in the room are no longer neighbours in memory, as after a very long run.
World shuffled(World world) {
    test::Random random(1);
    for (std::size_t i = 1; i < world.bodies.size(); ++i) {
        std::swap(world.bodies[i], world.bodies[random.below(i + 1)]);
    }
    return world;
}

struct Runner {
    std::string scene;
    std::string name;
    World world;
    std::unique_ptr<Engine> engine;
    std::string bytes = "?";
    std::vector<double> medians; ///< Seconds a step, in each turn.
};

Runner warmed_up(const std::string& scene, const Entrant& entrant, const World& world) {
    Runner runner{scene, entrant.name, world};
    const std::optional<double> before = heap_bytes();
    runner.engine = entrant.start(world);
    for (int step = 0; step < warm_steps; ++step) {
        runner.engine->step();
    }
    if (const std::optional<double> after = heap_bytes(); before && after) {
        runner.bytes = fmt::format("{:.0f}", (*after - *before) / static_cast<double>(world.bodies.size()));
    }
    return runner;
}

void run() {
    std::vector<Runner> runners;
    for (const auto& [scene, world] : {std::pair{"10,000", gas(10'000)},
                                       {"100,000", gas(100'000)},
                                       {"100,000, shuffled", shuffled(gas(100'000))}}) {
        for (const Entrant& entrant : entrants()) {
            if (world.bodies.size() == 10'000 || entrant.name != "Box2D 2.4") {
                runners.push_back(warmed_up(scene, entrant, world));
            }
        }
    }
    // They take turns, so that a busy moment on the machine slows them all alike.
    for (int turn = 0; turn < turns; ++turn) {
        for (Runner& runner : runners) {
            runner.medians.push_back(median_seconds_for(steps_of_a_turn, [&] { runner.engine->step(); }));
        }
    }
    const auto seconds_of_first = [&](std::string Runner::* key, const Runner& like) {
        return std::ranges::min(std::ranges::find(runners, like.*key, key)->medians);
    };
    std::vector<TableRow> rows{{"Discs", "Engine", "ms a step", "× Hitbox", "× its 10,000", "Bytes a body",
                                "Energy change", "Overlap, px"}};
    for (Runner& runner : runners) {
        const double seconds = std::ranges::min(runner.medians);
        const double energy = kinetic_energy(runner.world);
        runner.engine->read(runner.world);
        rows.push_back({runner.scene, runner.name, fmt::format("{:.2f}", seconds * 1e3),
                        fmt::format("{:.1f}", seconds / seconds_of_first(&Runner::scene, runner)),
                        fmt::format("{:.1f}", seconds / seconds_of_first(&Runner::name, runner)),
                        runner.bytes, fmt::format("{:+.1e}", kinetic_energy(runner.world) / energy - 1),
                        fmt::format("{:.2g}", max_penetration(runner.world))});
    }
    print_table("Gas: the median step of the best turn, and the state after 1 s", rows);
}

const Benchmark benchmark("gas", run);

} // namespace
} // namespace hitbox::bench
