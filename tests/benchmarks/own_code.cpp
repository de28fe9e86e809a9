// A student's mover in each language: its check, its reload, and how fast it can move the player. The work is
// shared with an interpreter, so these times are by the wall clock.
#include "benchmarks/harness.hpp"
#include "sandbox/code/session.hpp"

#include <fmt/format.h>

namespace hitbox::bench {
namespace {

double wall_seconds_for(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

TableRow measure(const std::filesystem::path& file, const std::string& name) {
    const check::TestSet set{.type = TestType::move};
    const double check_seconds = wall_seconds_for([&] {
        const auto function = check::choose_function(file, check::list_functions(file), "move", set, "");
        std::ignore =
            check::check_program({set, {check::runner_command(file), check::Format::plain, 60, function}});
    });
    Sandbox sandbox(HITBOX_DATA, HITBOX_DATA "/assets/bugs/mine.json");
    CodeSession session;
    const double load_seconds = wall_seconds_for([&] {
        perform(sandbox, command::RunCode{file});
        while (!sandbox.code().news.report && sandbox.code().news.error.empty()) {
            session.serve(sandbox);
        }
    });
    constexpr int steps = 300;
    const double play_seconds = wall_seconds_for([&] {
        while (sandbox.playback().world().steps < steps && sandbox.code().news.error.empty()) {
            perform(sandbox, command::Play{});
            perform(sandbox, command::Tick{1.0 / 60});
            session.serve(sandbox);
        }
    });
    return {name, fmt::format("{:.2f}", check_seconds), fmt::format("{:.2f}", load_seconds),
            fmt::format("{:.0f}", static_cast<double>(sandbox.playback().world().steps) / play_seconds)};
}

void run() {
    std::vector<TableRow> rows{{"Mover", "Check, s", "From a save to the replay, s", "Steps a second"}};
    for (const char* name : {"x_then_y.py", "shortest_push.py", "y_then_x.js", "side_by_centres.js",
                             "subtract_overlap.lua", "side_from_old_position.lua"}) {
        rows.push_back(measure(std::filesystem::path(HITBOX_TESTS "/check/movers") / name, name));
    }
    print_table("Own code: a right and a wrong mover in each language", rows);
}

const Benchmark benchmark("own-code", run);

} // namespace
} // namespace hitbox::bench
