// Energy, momentum and distance against time, under the canvas.
#include "explain/words.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>
#include <implot.h>

#include <cmath>

namespace hitbox {
namespace {

struct Curve {
    std::string name; ///< A curve with no name is left out of the legend.
    Ink ink = Ink::text;
    std::function<double(const Sample&)> value;
};

struct PlotInfo {
    Option button;
    const char* unit;
};

constexpr std::array<PlotInfo, 4> plots{{
    {{"Energy", "Kinetic, potential and total. Potential energy is zero at the floor."}, "kg·px²/s²"},
    {{"Momentum x", "In total and for each body. Walls and gravity change the total."}, "kg·px/s"},
    {{"Momentum y", "In total and for each body. Walls and gravity change the total."}, "kg·px/s"},
    {{"Distance", "The gap between A and B; below zero they overlap"}, "px"},
}};

std::vector<Curve> curves_of(Plot plot, const Sandbox& sandbox, const Sample& any) {
    if (plot == Plot::energy) {
        return {{"total", Ink::text,
                 [](const Sample& s) { return s.readings.kinetic_energy + s.readings.potential_energy; }},
                {"potential", Ink::accent, [](const Sample& s) { return s.readings.potential_energy; }},
                {"kinetic", Ink::good, [](const Sample& s) { return s.readings.kinetic_energy; }}};
    }
    if (plot == Plot::distance) {
        return {{"A to B", Ink::good, [](const Sample& s) { return s.readings.distance.value_or(NAN); }}};
    }
    const int axis = plot == Plot::momentum_x ? 0 : 1;
    std::vector<Curve> curves{
        {"total", Ink::text, [axis](const Sample& s) { return s.readings.momentum[axis]; }}};
    for (std::size_t i = 0; i < any.bodies.size(); ++i) {
        const Ink ink = ink_of(sandbox.selection().choice, any.bodies[i].id);
        curves.push_back({ink == Ink::other ? "" : (ink == Ink::a ? "A" : "B"), ink,
                          [axis, i](const Sample& s) { return s.bodies[i].momentum[axis]; }});
    }
    return curves;
}

/// Writes a number briefly, such as "1.2M" or "35k", so that an axis stays narrow.
std::string brief(double value) {
    const double size = std::abs(value);
    if (size >= 1e9) {
        return size < 1e12 ? number(value / 1e9) + "G" : fmt::format("{:.3g}", value);
    }
    return size >= 1e6 ? number(value / 1e6) + "M"
                       : (size >= 1e4 ? number(value / 1e3, 1) + "k" : number(value, 1));
}

int tick_label(double value, char* buffer, int size, void* /*unused*/) {
    return std::snprintf(buffer, size, "%s", brief(value).c_str());
}

void show_plot(Ui& ui, Plot plot, float width) {
    const Playback& playback = ui.sandbox.playback();
    const std::deque<Sample>& samples = playback.series().samples();
    const std::vector<Curve> curves = curves_of(plot, ui.sandbox, samples.front());
    const auto time = [](const Sample& sample) { return sample.readings.time; };
    const double span =
        std::clamp(8.0, 10 * playback.world().settings.timestep, 2000 * playback.world().settings.timestep);
    const double start =
        std::max(time(samples.front()), std::min(time(samples.back()) - span, playback.time() - span / 4));
    const auto first = std::ranges::lower_bound(samples, start, {}, time);
    const auto end = std::ranges::upper_bound(samples, start + span, {}, time);

    // The legend has the numbers of the present step, since a line alone cannot show that they are exact.
    const auto present = std::ranges::upper_bound(samples, playback.time(), {}, time);
    Text key;
    for (const Curve& curve : curves) {
        if (!curve.name.empty() && present != samples.begin()) {
            key = key +
                  inked(curve.ink, fmt::format("{} {}  ", curve.name, brief(curve.value(*(present - 1)))));
        }
    }
    ImGui::BeginChild(static_cast<ImGuiID>(plot) + 1, {width, 0}, 0, ImGuiWindowFlags_NoScrollbar);
    const PlotInfo& info = plots.at(static_cast<std::size_t>(plot));
    text_line(ui, info.button.name + muted(fmt::format(", in {}", info.unit)));
    text_line(ui, key);

    std::vector<double> times;
    std::transform(first, end, std::back_inserter(times), time);
    std::vector<std::vector<double>> values;
    Interval range{0, 0}; // With zero in view, a conserved total looks flat, and not like noise.
    for (const Curve& curve : curves) {
        std::transform(first, end, std::back_inserter(values.emplace_back()), curve.value);
        for (const double value : values.back()) {
            range = {std::fmin(range.min, value), std::fmax(range.max, value)};
        }
    }
    const double pad = range.max - range.min > 1e-6 ? 0.08 * (range.max - range.min) : 1;
    if (ImPlot::BeginPlot("##plot", {-1, -1},
                          ImPlotFlags_CanvasOnly | ImPlotFlags_NoInputs | ImPlotFlags_NoFrame)) {
        ImPlot::SetupAxesLimits(start, start + span, range.min - pad, range.max + pad, ImPlotCond_Always);
        ImPlot::SetupAxisFormat(ImAxis_X1, "%g s");
        ImPlot::SetupAxisFormat(ImAxis_Y1, tick_label);
        for (std::size_t i = 0; i < curves.size(); ++i) {
            // The first curve is wider, so that it still shows where another curve lies on top.
            ImPlot::SetNextLineStyle(ui.color(curves[i].ink, curves[i].name.empty() ? 0.45F : 1),
                                     i == 0 ? 4 : 1.8F);
            ImPlot::PlotLine(fmt::format("##{}", i).c_str(), times.data(), values[i].data(),
                             static_cast<int>(times.size()));
        }
        const double now = playback.time();
        ImPlot::SetNextLineStyle(ui.color(Ink::muted), 1);
        ImPlot::PlotInfLines("##now", &now, 1);
        ImPlot::EndPlot();
    }
    ImGui::EndChild();
}

} // namespace

void prepare_plots(Ui& ui, std::shared_ptr<ImPlotContext>& context) {
    if (!context) {
        context.reset(ImPlot::CreateContext(), ImPlot::DestroyContext);
    }
    ImPlot::SetCurrentContext(context.get());
    ImPlotStyle& style = ImPlot::GetStyle();
    style.PlotPadding = {2, 2};
    style.PlotMinSize = {1, 1};
    style.MinorAlpha = 0;
    style.Colors[ImPlotCol_PlotBg] = ui.color(Ink::canvas);
    style.Colors[ImPlotCol_AxisText] = ui.color(Ink::muted);
    style.Colors[ImPlotCol_AxisGrid] = ui.color(Ink::control);
}

void plots_drawer(Ui& ui) {
    ImGui::PushFont(nullptr, 14);
    const std::array<bool, 4>& shown = ui.sandbox.inspector().plots;
    for (std::size_t i = 0; i < plots.size(); ++i) {
        if (checkbox(ui, plots.at(i).button.name, shown.at(i), plots.at(i).button.tip)) {
            ui.send(command::ShowPlot{static_cast<Plot>(i), !shown.at(i)});
        }
        ImGui::SameLine(0, 16);
    }
    ImGui::NewLine();
    const float width = share_of_line(std::max(static_cast<int>(std::ranges::count(shown, true)), 1));
    for (std::size_t i = 0; i < plots.size() && !ui.sandbox.playback().series().samples().empty(); ++i) {
        if (shown.at(i)) {
            show_plot(ui, static_cast<Plot>(i), width);
            ImGui::SameLine();
        }
    }
    ImGui::PopFont();
}

} // namespace hitbox
