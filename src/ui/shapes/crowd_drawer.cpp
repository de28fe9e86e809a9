// The broad phase, under the canvas: which method, what it costs, and a race of all four.
#include "draw/chart.hpp"
#include "explain/shapes/broad_picture.hpp"
#include "sandbox/picture.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

void method_row(Ui& ui) {
    const std::array<Option, 5> methods{{{"Auto", how_it_works(BroadPhase::automatic)},
                                         {"All pairs", how_it_works(BroadPhase::all_pairs)},
                                         {"Sort, sweep", how_it_works(BroadPhase::sweep)},
                                         {"Grid cells", how_it_works(BroadPhase::grid)},
                                         {"Tree", how_it_works(BroadPhase::tree)}}};
    const BroadPhase current = ui.sandbox.snapshot().world.settings.broad_phase;
    ui.send_if<command::SetBroadPhase>(choice_row(ui, methods, current, Ink::accent));
}

void size_row(Ui& ui) {
    const Scene& scene = ui.sandbox.scene();
    if (scene.crowd) {
        const NumberField field{"Crowd size", "", "How many are in the crowd", 10, 1e5, {10, 1e5}, true};
        if (const auto count = slider_row(ui, field, scene.crowd->count)) {
            Crowd crowd = *scene.crowd;
            crowd.count = static_cast<std::uint32_t>(std::lround(*count));
            ui.send(command::SetCrowd{crowd});
        }
    } else if (button(ui, "Open a crowd", "A scene of 10 to 100,000 bodies", {.width = share_of_line(1)})) {
        const auto crowd = std::ranges::find(ui.sandbox.built_in_scenes(), "Crowd", &BuiltInScene::title);
        if (crowd != ui.sandbox.built_in_scenes().end()) {
            ui.act(LeaveFor{command::Open{crowd->path}});
        }
    }
}

void counts(Ui& ui) {
    const StepCost& cost = shown_search_cost(ui.sandbox);
    const char* hits = shows_search_of_step(ui.sandbox) ? "Hits in this step" : "Hits now: shapes meet";
    const auto time = [](double seconds) {
        return fmt::format("{:.{}f}", 1000 * seconds, seconds < 1e-3 ? 3 : 1);
    };
    const std::vector<FormulaRow> rows{
        {"Possible pairs", with_commas(cost.broad.possible_pairs)},
        {fmt::format("Box tests ({})", title_of(cost.broad.method)), with_commas(cost.broad.box_tests)},
        {"Candidates: boxes overlap", in_violet(with_commas(cost.broad.candidates))},
        {hits, in_pink(with_commas(cost.hits))},
        {"Broad, narrow phase",
         fmt::format("{}, {} ms", time(cost.broad_seconds), time(cost.narrow_seconds))},
        {"Response", time(ui.sandbox.playback().cost().response_seconds) + " ms"}};
    const Scope gap = with_line_gap(3);
    show_explanation(ui, {{.rows = rows}});
}

void race_plot(Ui& ui, const BroadRace& race) {
    constexpr std::array<Pen, 4> pens{
        {{Ink::bad, 3}, {Ink::b, 2, 1, 7}, {Ink::good, 2, 1, 3}, {Ink::a, 1.5}}};
    Chart chart{.title = "Time for one search" + muted(", against bodies"),
                .x = {{10, 100'000}, "", true},
                .y = {{5e-5, 400}, " ms", true}};
    for (std::size_t i = 0; i < pens.size(); ++i) {
        const BroadRace::MethodTimes& lane = race.results()[i];
        ChartCurve curve{std::array{"all pairs", "sweep", "grid", "tree"}.at(i), pens.at(i)};
        for (std::size_t k = 0; k < lane.counts.size(); ++k) {
            curve.points.emplace_back(lane.counts[k], std::max(lane.milliseconds[k], chart.y.range.min));
        }
        chart.curves.push_back(std::move(curve));
    }
    show_picture(
        ui, draw_chart(chart, from_imgui(ImGui::GetContentRegionAvail()), ui.sandbox.preferences().theme));
    std::string finals = "One search of the largest crowd that each has reached:";
    for (const BroadRace::MethodTimes& lane : race.results()) {
        if (!lane.counts.empty()) {
            finals += fmt::format("\n{}: {:.3g} ms for {}", title_of(lane.method), lane.milliseconds.back(),
                                  with_commas(std::llround(lane.counts.back())));
        }
    }
    describe(ui, "Race plot", finals);
}

} // namespace

void crowd_drawer(Ui& ui, std::optional<BroadRace>& race) {
    const bool roomy = ImGui::GetContentRegionAvail().x > 500;
    const Scope font = with_font(legible(14));
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, touch_padding(4));
    ImGui::BeginChild("counts", {roomy ? ImGui::GetContentRegionAvail().x * 0.56F : 0, 0},
                      ImGuiChildFlags_NavFlattened);
    method_row(ui);
    size_row(ui);
    counts(ui);
    ImGui::EndChild();
    ImGui::PopStyleVar();
    if (!roomy) {
        race.reset();
        return;
    }
    ImGui::SameLine(0, 14);

    ImGui::BeginChild("race", {0, 0}, ImGuiChildFlags_NavFlattened, ImGuiWindowFlags_NoScrollbar);
    const bool running = race && !race->is_over();
    const std::string label = running ? fmt::format("Racing… {:.0f}%", 100 * race->progress())
                                      : "Race the four: time against bodies";
    if (button(ui, "Race",
               "Time one search by each method, on crowds of 10 to 100,000. A method drops out once it is "
               "too slow.",
               {.width = share_of_line(1), .label = label})) {
        race.emplace();
        ui.send(command::Play{false}); // A running scene would distort the timings.
    }
    if (race) {
        race->advance(0.03);
        race_plot(ui, *race);
    } else {
        const World& world = ui.sandbox.snapshot().world;
        if (!can_run(world.settings.broad_phase, world.bodies.size())) {
            paragraph(ui, inked(Ink::bad, "All pairs would freeze the window, so auto stands in."));
        }
        note(ui, how_it_works(shown_search_cost(ui.sandbox).broad.method));
    }
    ImGui::EndChild();
}

} // namespace hitbox
