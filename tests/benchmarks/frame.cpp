// What the window does for one frame of a large crowd, short of painting it.
#include "benchmarks/harness.hpp"
#include "physics/crowd.hpp"
#include "sandbox/picture.hpp"
#include "support/sandboxes.hpp"

#include <fmt/format.h>

namespace hitbox::bench {
namespace {

constexpr int frames = 21;

double median_ms(std::vector<double> seconds) {
    std::ranges::sort(seconds);
    return 1e3 * seconds[seconds.size() / 2];
}

TableRow measure(Stepper stepper, double zoom, Drawer drawer) {
    Sandbox sandbox = test::built_in("Crowd");
    perform(sandbox, command::SetCrowd{{.count = 100'000, .size = 30, .speed = 450}});
    perform(sandbox, command::SetStepper{stepper});
    perform(sandbox, command::OpenDrawer{drawer});
    perform(sandbox, command::Zoom{sandbox.camera().size / 2.0, zoom});
    perform(sandbox, command::Play{});
    test::play_for(sandbox, 0.1);

    std::vector<double> steps;
    std::vector<double> pictures;
    for (int frame = 0; frame < frames; ++frame) {
        steps.push_back(seconds_for([&] { perform(sandbox, command::Tick{1.0 / 60}); }));
        pictures.push_back(seconds_for([&] { std::ignore = picture_of(sandbox); }));
    }

    return {stepper == Stepper::exact ? "exact" : "discrete", zoom == 1 ? "All of it" : "Close up",
            drawer == Drawer::crowd ? "shown" : "hidden", fmt::format("{:.1f}", median_ms(steps)),
            fmt::format("{:.1f}", median_ms(pictures))};
}

/// Plays until the history is full, and then goes back one step at a time.
TableRow step_back(std::uint32_t count) {
    const Crowd crowd{.count = count, .size = 30, .speed = 450};
    Playback playback(make_world({.walls = walls_for(crowd)}, *crowd_bodies(crowd, walls_for(crowd))));
    playback.seek(500);
    std::vector<double> seconds(100);
    for (double& taken : seconds) {
        taken = seconds_for([&] { playback.seek(playback.world().steps - 1); });
    }
    return {std::to_string(count), fmt::format("{:.0f}", median_ms(seconds)),
            fmt::format("{:.0f}", 1e3 * std::ranges::max(seconds))};
}

void run() {
    print_table("Stepping back 100 times from step 500",
                {{"Discs", "Median ms", "Slowest"}, step_back(10'000), step_back(100'000)});
    print_table("Frame: 100,000 discs, the median ms", {{"Stepper", "View", "Broad phase", "Step", "Picture"},
                                                        measure(Stepper::exact, 1, Drawer::none),
                                                        measure(Stepper::exact, 20, Drawer::none),
                                                        measure(Stepper::discrete, 1, Drawer::crowd),
                                                        measure(Stepper::discrete, 20, Drawer::crowd)});
}

const Benchmark benchmark("frame", run);

} // namespace
} // namespace hitbox::bench
