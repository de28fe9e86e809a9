#include "benchmarks/engine.hpp"
#include "benchmarks/harness.hpp"
#include "support/random_shapes.hpp"

#include <fmt/format.h>

namespace hitbox::bench {
namespace {

constexpr int steps = 360;

/// 3,000 discs and boxes of 30 px, on a shaken lattice of 100 columns and 30 rows, 40 px apart.
World pile() {
    constexpr int columns = 100;
    constexpr int rows = 30;
    constexpr double spacing = 40;
    test::Random random(1);
    World world{.settings = {.gravity = {0, 300}, .walls = Bounds{{0, 0}, Vec2{columns, rows} * spacing}}};
    for (int i = 0; i < columns * rows; ++i) {
        const Vec2 place = (Vec2{i % columns, i / columns} + 0.5) * spacing + random.within(4);
        const Form form = random.below(2) == 0 ? Form{Circle{15}} : Form{Obb{{30, 30}}};
        add_body(world, {.shape = {form}, .motion = {.position = place}, .restitution = 0, .friction = 0.5});
    }
    return world;
}

void run() {
    struct Runner {
        std::unique_ptr<Engine> engine;
        World world = pile();
        double seconds = 0;
        double deepest = 0;
    };
    const std::vector<Entrant> all = entrants();
    std::vector<Runner> runners;
    runners.reserve(all.size());
    for (const Entrant& entrant : all) {
        runners.push_back({entrant.start(pile())});
    }
    // They take turns, so that a busy moment on the machine slows them all alike.
    constexpr int turn = 10;
    for (int done = 0; done < steps; done += turn) {
        for (Runner& runner : runners) {
            runner.seconds += seconds_for([&] {
                for (int i = 0; i < turn; ++i) {
                    runner.engine->step();
                }
            });
            runner.engine->read(runner.world);
            runner.deepest = std::max(runner.deepest, max_penetration(runner.world));
        }
    }
    std::vector<Row> rows{{"Engine", "ms a step", "× Hitbox", "Deepest overlap, px", "At the end, px",
                           "Speed at the end, px/s", "Lost time, s"}};
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto& [engine, world, seconds, deepest] = runners[i];
        const double speed = std::sqrt(2 * kinetic_energy(world) / static_cast<double>(world.bodies.size()));
        rows.push_back({all[i].name, fmt::format("{:.2f}", seconds / steps * 1e3),
                        fmt::format("{:.2f}", seconds / runners[0].seconds), fmt::format("{:.2f}", deepest),
                        fmt::format("{:.2f}", max_penetration(world)), fmt::format("{:.1f}", speed),
                        fmt::format("{:.2f}", world.lost_time)});
    }
    print_table("Pile: 3,000 discs and boxes, the mean of the first 6 s", rows);
}

const Benchmark benchmark("pile", run);

} // namespace
} // namespace hitbox::bench
