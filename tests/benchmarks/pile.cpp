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

/// In ms a step. The engines take turns, so that a busy moment on the machine slows them all alike.
std::vector<double> race(const std::vector<Entrant>& all) {
    constexpr int turn = 20;
    std::vector<std::unique_ptr<Engine>> engines(all.size());
    std::ranges::transform(all, engines.begin(),
                           [](const Entrant& entrant) { return entrant.start(pile()); });
    std::vector<double> times(all.size());
    for (int done = 0; done < steps; done += turn) {
        for (std::size_t k = 0; k < all.size(); ++k) {
            times[k] += 1e3 / steps * seconds_for([&] {
                            for (int i = 0; i < turn; ++i) {
                                engines[k]->step();
                            }
                        });
        }
    }
    return times;
}

void run() {
    const std::vector<Entrant> all = entrants();
    const std::vector<double> times = race(all);
    std::vector<TableRow> rows{{"Engine", "ms a step", "× Hitbox", "Deepest overlap, px", "At the end, px",
                                "RMS speed at the end, px/s", "Lost time, s"}};
    for (std::size_t k = 0; k < all.size(); ++k) {
        // Once more, since looking at every step would have disturbed the timing.
        World world = pile();
        const std::unique_ptr<Engine> engine = all[k].start(world);
        double deepest = 0;
        for (int step = 0; step < steps; ++step) {
            engine->step();
            engine->read(world);
            deepest = std::max(deepest, max_penetration(world));
        }
        const double speed = std::sqrt(2 * kinetic_energy(world) / static_cast<double>(world.bodies.size()));
        rows.push_back({all[k].name, fmt::format("{:.2f}", times[k]),
                        fmt::format("{:.2f}", times[k] / times[0]), fmt::format("{:.2f}", deepest),
                        fmt::format("{:.2f}", max_penetration(world)), fmt::format("{:.1f}", speed),
                        fmt::format("{:.2f}", world.lost_time)});
    }
    print_table("Pile: 3,000 discs and boxes, the mean of the first 6 s", rows);
}

const Benchmark benchmark("pile", run);

} // namespace
} // namespace hitbox::bench
