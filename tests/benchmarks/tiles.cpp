#include "benchmarks/harness.hpp"
#include "physics/simulation.hpp"

#include <fmt/format.h>

namespace hitbox::bench {
namespace {

/// A solid map with one room of 38 by 18 cells, in which a player runs and 20 discs bounce.
World room_in_map(std::size_t side, Stepper stepper) {
    std::vector<std::string> rows(side, std::string(side, '#'));
    for (std::size_t y = 1; y < 19; ++y) {
        rows[y].replace(1, 38, 38, '.');
    }
    World world = make_world({.stepper = stepper, .gravity = {0, 600}},
                             {{.shape = {TileMap(32, rows)}, .is_static = true},
                              {.shape = {Aabb{{22, 30}}}, .motion = {{100, 500}}, .player = Player{}}});
    world.input = {{.x = 1}};
    for (int i = 0; i < 20; ++i) {
        add_body(world, {.shape = {Circle{10}}, .motion = {{100 + 50 * i, 100 + 15 * i}, 0, {90, 0}}});
    }
    return world;
}

void run() {
    constexpr int steps = 600;
    std::vector<TableRow> rows{{"Stepper", "100 × 100", "1,000 × 1,000", "Ratio"}};
    for (const auto& [name, stepper] :
         {std::pair{"discrete", Stepper::discrete}, {"solver", Stepper::solver}}) {
        const auto seconds = [](const World& world) {
            return median_seconds_for(21,
                                      [&] {
                                          Simulation simulation(world);
                                          for (int i = 0; i < steps; ++i) {
                                              simulation.step();
                                          }
                                      }) /
                   steps;
        };
        const double small = seconds(room_in_map(100, stepper));
        const double large = seconds(room_in_map(1000, stepper));
        rows.push_back({name, fmt::format("{:.1f}", small * 1e6), fmt::format("{:.1f}", large * 1e6),
                        fmt::format("{:.2f}", large / small)});
    }
    print_table("A player and 20 discs in a tile map: µs a step", rows);
}

const Benchmark benchmark("tiles", run);

} // namespace
} // namespace hitbox::bench
