#include "benchmarks/gas.hpp"
#include "benchmarks/harness.hpp"
#include "collision/broad/pair_finder.hpp"
#include "physics/detector.hpp"
#include "physics/simulation.hpp"

#include <fmt/format.h>

namespace hitbox::bench {
namespace {

std::vector<Bounds> boxes_of(const World& world) {
    std::vector<Bounds> boxes;
    for (const Body& body : world.bodies) {
        boxes.push_back(Collider(body.shape, pose_of(body)).bounds());
    }
    return boxes;
}

TableRow race(const std::string& name, const std::vector<Bounds>& boxes) {
    TableRow row{name};
    for (const BroadPhase method : {BroadPhase::all_pairs, BroadPhase::sweep, BroadPhase::grid,
                                    BroadPhase::tree, BroadPhase::automatic}) {
        if (!can_run(method, boxes.size())) {
            row.emplace_back("not run");
            continue;
        }
        PairFinder finder;
        const double seconds =
            median_seconds_for(boxes.size() > 5000 ? 5 : 51, [&] { finder.candidates(boxes, method); });
        row.push_back(fmt::format("{:.3g}", seconds * 1e3));
    }
    return row;
}

void run() {
    const World crowd = gas(100'000);
    const std::vector<Bounds> even = boxes_of(gas(10'000));
    std::vector<Bounds> with_giant = even;
    with_giant.back() = {{0, 0}, {2500, 2500}};
    std::vector<Bounds> far_apart = even;
    std::vector<Bounds> two_sizes = even;
    for (std::size_t i = 0; i < even.size(); ++i) {
        far_apart[i] = moved(even[i], Vec2{i / 1000, i / 1000 % 3} * 1e8);
        if (i % 3 != 0) {
            two_sizes[i] = around(center(even[i]), {0.5, 0.5});
        }
    }
    print_table("Broad phases: ms to list the overlapping boxes in order",
                {{"Boxes", "All pairs", "Sweep and prune", "Grid", "Tree", "Auto"},
                 race("100", boxes_of(gas(100))),
                 race("1,000", boxes_of(gas(1000))),
                 race("10,000", even),
                 race("100,000", boxes_of(crowd)),
                 race("10,000, of which one is 2,500 px", with_giant),
                 race("10,000 in ten groups, 1e8 px apart", far_apart),
                 race("10,000, of which two thirds are 1 px", two_sizes)});

    Simulation discrete(crowd);
    discrete.edit().settings.stepper = Stepper::discrete;
    discrete.record_impacts(false);
    const double step = median_seconds_for(9, [&] { discrete.step(); });
    Detector detector;
    const double contacts = median_seconds_for(9, [&] { detector.detect(discrete.world()); });
    print_table("100,000 discs",
                {{"Work", "ms"},
                 {"A step of the discrete stepper", fmt::format("{:.1f}", step * 1e3)},
                 {"Finding all the contacts after it", fmt::format("{:.1f}", contacts * 1e3)}});
}

const Benchmark benchmark("broad", run);

} // namespace
} // namespace hitbox::bench
