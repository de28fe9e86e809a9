#include "benchmarks/harness.hpp"
#include "physics/detector.hpp"
#include "physics/simulation.hpp"

#include <fmt/format.h>

namespace hitbox::bench {
namespace {

/// The slowest of the first 30 steps, the slowest search for the picture's contacts, and the most memory.
TableRow measure(const Form& form, Stepper stepper) {
    const std::optional<double> before = heap_bytes();
    const Body body{.shape = {form}, .motion = {.position = {2000, 2000}}};
    Simulation simulation(
        make_world({.stepper = stepper, .walls = Bounds{{0, 0}, {4000, 4000}}}, {3000, body}));
    Detector detector;
    double step = 0;
    double picture = 0;
    double bytes = 0;
    for (int i = 0; i < 30; ++i) {
        picture = std::max(picture, seconds_for([&] { detector.detect(simulation.world()); }));
        step = std::max(step, seconds_for([&] { simulation.step(); }));
        bytes = std::max(bytes, heap_bytes().value_or(0) - before.value_or(0));
    }
    return {fmt::format("{:.2f}", step), fmt::format("{:.2f}", picture),
            before ? fmt::format("{:.0f}", bytes / 1e6) : "unknown"};
}

void run() {
    std::vector<TableRow> rows{
        {"Stepper", "Shapes", "Slowest step, s", "Slowest picture's contacts, s", "MB"}};
    for (const auto& [name, stepper] :
         {std::pair{"discrete", Stepper::discrete}, {"exact", Stepper::exact}, {"solver", Stepper::solver}}) {
        const Form box = stepper == Stepper::exact ? Form{Aabb{{30, 30}}} : Form{Obb{{30, 30}}};
        for (const auto& [shapes, form] : {std::pair{"Discs", Form{Circle{15}}}, {"Boxes", box}}) {
            rows.push_back({name, shapes});
            std::ranges::copy(measure(form, stepper), std::back_inserter(rows.back()));
        }
    }
    print_table("Heap: 3,000 bodies on one spot, the first 30 steps", rows);
}

const Benchmark benchmark("heap", run);

} // namespace
} // namespace hitbox::bench
