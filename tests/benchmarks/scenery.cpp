#include "benchmarks/harness.hpp"
#include "physics/simulation.hpp"
#include "support/random_shapes.hpp"

#include <fmt/format.h>

namespace hitbox::bench {
namespace {

/// 50 balls that fall on a floor of 200 static boxes. The other boxes lie under that floor as more rows, or
/// beside it as a row of sleepers.
World balls_over(int boxes, bool sleep) {
    constexpr int columns = 200;
    World world{
        .settings = {.gravity = {0, 300}, .walls = Bounds{{0, -600}, {40 * boxes, sleep ? 30 : 4000}}}};
    test::Random random(1);
    for (int i = 0; i < 50; ++i) {
        add_body(world, {.shape = {Circle{10}},
                         .motion = {{1000 + 30 * i, random.between(-500, -50)}, 0, random.within(50)},
                         .restitution = 0.8,
                         .friction = 0.5});
    }
    for (int i = 0; i < boxes; ++i) {
        const Vec2 cell = sleep ? Vec2{i, 0} : Vec2{i % columns, i / columns};
        const bool is_static = !sleep || i < columns;
        add_body(world, {.shape = {Obb{{is_static ? 40 : 30, 30}}},
                         .motion = {(cell + 0.5) * Vec2{40, 30}},
                         .restitution = is_static ? 0.8 : 0,
                         .friction = 0.5,
                         .is_static = is_static});
    }
    return world;
}

/// The two sizes take turns, so that a busy moment on the machine slows both alike.
std::array<double, 2> seconds_a_step(bool sleep) {
    constexpr int turns = 15;
    constexpr int steps = 20;
    std::array simulations{Simulation(balls_over(2000, sleep)), Simulation(balls_over(20'000, sleep))};
    const auto run = [&](std::size_t size, int count) {
        for (int i = 0; i < count; ++i) {
            simulations.at(size).step();
        }
    };
    run(0, 60);
    run(1, 60);
    std::array<double, 2> seconds{};
    for (int turn = 0; turn < turns; ++turn) {
        for (const std::size_t size : {0, 1}) {
            seconds.at(size) += seconds_for([&] { run(size, steps); }) / (turns * steps);
        }
    }
    return seconds;
}

void run() {
    std::vector<TableRow> rows{{"Boxes", "2,000", "20,000", "Ratio"}};
    for (const bool sleep : {false, true}) {
        const auto [few, many] = seconds_a_step(sleep);
        rows.push_back({sleep ? "Asleep" : "Static", fmt::format("{:.1f}", few * 1e6),
                        fmt::format("{:.1f}", many * 1e6), fmt::format("{:.2f}", many / few)});
    }
    print_table("Scenery: 50 balls among boxes, µs a step from 1 s to 6 s", rows);
}

const Benchmark benchmark("scenery", run);

} // namespace
} // namespace hitbox::bench
