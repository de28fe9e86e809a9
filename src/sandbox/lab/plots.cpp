#include "sandbox/lab/plots.hpp"

#include "explain/words.hpp"
#include "sandbox/inspector.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// One curve of a plot, and how to read its value from a sample.
struct Quantity {
    std::string name;
    Pen pen;
    std::function<double(const Sample&)> value;
};

// The total is wider than its parts, so that it still shows where one of them lies on top of it.
constexpr Pen total_pen{Ink::text, 4, 0.6};

/// Gives the state of whoever watches a sample.
using ObserverOf = std::function<RigidState(const Sample&)>;

/// A body's momentum, position or velocity, as an observer sees it.
Vec2 plotted_vector(Plot plot, const RigidState& body, const RigidState& observer) {
    if (plot == Plot::position_x || plot == Plot::position_y) {
        return body.center - observer.center;
    }
    const Vec2 velocity = body.velocity - observer.velocity;
    if (plot == Plot::velocity_x || plot == Plot::velocity_y) {
        return velocity;
    }
    return body.inverse_mass > 0 ? velocity / body.inverse_mass : Vec2{};
}

/// The kinds of energy that the run has.
std::vector<Quantity> energies(const ObserverOf& observer, const Playback& playback) {
    const World& start = playback.history().whole_before(playback.history().first_step());
    const auto lost = [at_start = kinetic_energy(start) + potential_energy(start)](const Sample& s) {
        return at_start - s.readings.kinetic_energy - s.readings.potential_energy;
    };
    // The sum of ½ m (v − u)² is that of ½ m v², less u · p, plus ½ M u².
    const auto kinetic = [=](const Sample& s) {
        const Vec2 u = observer(s).velocity;
        return s.readings.kinetic_energy - glm::dot(u, s.readings.momentum) + s.mass * length_squared(u) / 2;
    };
    const auto gravitational = [](const Sample& s) { return s.readings.potential_energy - s.spring_energy; };
    std::vector<Quantity> all{
        {"total", total_pen, [=](const Sample& s) { return kinetic(s) + s.readings.potential_energy; }},
        {"kinetic", {Ink::good, 2}, kinetic}};
    double largest = 0;
    for (const Sample& s : playback.series().samples()) {
        largest = std::max({largest, s.readings.kinetic_energy, s.spring_energy});
    }
    for (const Quantity& kind : {Quantity{"gravitational", {Ink::accent, 2, 1, 5}, gravitational},
                                 Quantity{"spring", {Ink::b, 2, 1, 9}, &Sample::spring_energy},
                                 Quantity{"lost", {Ink::penetration, 2, 1, 2}, lost}}) {
        const auto is_seen = [&](const Sample& s) { return std::abs(kind.value(s)) > 2e-3 * largest; };
        if (std::ranges::any_of(playback.series().samples(), is_seen)) {
            all.push_back(kind);
        }
    }
    return all;
}

std::vector<Quantity> quantities_of(Plot plot, const Sandbox& sandbox, const Sample& any) {
    const Choice choice = sandbox.choice();
    const ObserverOf observer = [choice, moves = watched_center(sandbox).has_value()](const Sample& s) {
        return moves ? observer_in(s, choice) : RigidState{};
    };
    if (plot == Plot::energy) {
        return energies(observer, sandbox.playback());
    }
    if (plot == Plot::distance) {
        if (!any.readings.distance) {
            return {};
        }
        return {{"A to B", {Ink::good, 2}, [](const Sample& s) { return s.readings.distance.value_or(0); }}};
    }
    const int axis = plot == Plot::momentum_x || plot == Plot::position_x || plot == Plot::velocity_x ? 0 : 1;
    std::vector<Quantity> quantities;
    if (plot == Plot::momentum_x || plot == Plot::momentum_y) {
        quantities.push_back({"total", total_pen, [=](const Sample& s) {
                                  return (s.readings.momentum - s.mass * observer(s).velocity)[axis];
                              }});
    }
    for (std::size_t i = 0; i < any.bodies.size(); ++i) {
        const BodyId id = any.bodies[i].id;
        const auto value = [=](const Sample& s) {
            return plotted_vector(plot, s.bodies[i].state, observer(s))[axis];
        };
        if (sandbox.playback().world().bodies[id].is_static) {
            continue;
        }
        if (id == choice.a) {
            quantities.push_back({"A", {Ink::a, 2}, value});
        } else if (id == choice.b) {
            quantities.push_back({"B", {Ink::b, 2, 1, 5}, value});
        } else {
            // While the key has room for every body, its numbers add up to the total.
            const std::string name =
                any.bodies.size() <= 4 ? shortened(name_of(sandbox.scene(), id), 12) : "";
            quantities.push_back({name, {Ink::other, 1.2, 0.45}, value});
        }
    }
    return quantities;
}

/// The force in the collision that the panel tells of. The time axis is of a round length, so that it keeps
/// still while the stiffness changes a little.
Chart force_chart(const Sandbox& sandbox) {
    const UnitNames names = unit_names(sandbox.units());
    Chart chart{.x = {{0, 1}, " s"}, .y = {{0, 1}}};
    const std::optional<InspectedHit> hit = sandbox.snapshot().pair ? inspected_hit(sandbox) : std::nullopt;
    if (!hit || !hit->impact.squeeze) {
        chart.curves.push_back({"Only a Soft collision lasts long enough to plot.", {Ink::muted, 0, 0}});
        return chart;
    }
    const Squeeze& squeeze = *hit->impact.squeeze;
    const double span = round_number_above(1.25 * squeeze.seconds());
    const double from = squeeze.start - (span - squeeze.seconds()) / 2;
    const double impulse = hit->impact.normal_impulse;
    ChartCurve curve{"B", {Ink::b, 2.5}, {{from, 0}, {squeeze.start, 0}}};
    curve.points.insert(curve.points.end(), squeeze.forces.begin(), squeeze.forces.end());
    curve.points.insert(curve.points.end(), {{squeeze.end, 0}, {from + span, 0}});
    curve.on_area = {
        fmt::format("area {}{}", number(impulse), sandbox.units() == Units::metres ? " N·s" : names.momentum),
        muted(fmt::format("= {}{} on average × {} s", number(impulse / squeeze.seconds()), names.force,
                          number(squeeze.seconds(), 3)))};
    chart.curves = {curve,
                    {fmt::format("peak {}{}", number(squeeze.greatest_force), names.force), {Ink::b, 0, 0}}};
    chart.x.range = {from, from + span};
    chart.y.range = {0, round_number_above(1.05 * squeeze.greatest_force)};
    if (const double now = sandbox.playback().time(); now >= from && now <= from + span) {
        chart.cursor = now;
    }
    return chart;
}

Chart time_chart(Plot plot, const Sandbox& sandbox) {
    const std::deque<Sample>& samples = sandbox.playback().series().samples();
    const double now = sandbox.playback().time();
    const auto time = [](const Sample& sample) { return sample.readings.time; };
    Chart chart{.cursor = now};
    for (const auto& [name, pen, value] : quantities_of(plot, sandbox, samples.back())) {
        ChartCurve& curve = chart.curves.emplace_back(ChartCurve{name, pen});
        for (const Sample& sample : samples) {
            curve.points.emplace_back(time(sample), value(sample));
        }
    }
    const double start = time(samples.front());
    const double shortest = std::max(1.0, 5 * sandbox.playback().world().settings.timestep);
    chart.x = {{start, std::max({time(samples.back()), now, start + shortest})}, " s"};
    chart.y = {range_to_fit(chart.curves)};
    return chart;
}

} // namespace

Text plot_title(Plot plot, Units units) {
    const PlotInfo& info = all_plots.at(static_cast<std::size_t>(plot));
    return info.title + muted(fmt::format(", in{}", unit_names(units).*info.unit));
}

RigidState observer_in(const Sample& sample, const Choice& choice) {
    const auto state_of = [&](std::optional<BodyId> id) {
        const auto found = std::ranges::find(sample.bodies, id.value_or(no_body), &BodySample::id);
        return found != sample.bodies.end() ? found->state : RigidState{};
    };
    return common_center(state_of(choice.a), state_of(choice.b)).value_or(RigidState{});
}

DrawList plots_picture(const Sandbox& sandbox, Vec2 size, std::optional<ChartControls> controls) {
    const PlotSet& shown = sandbox.inspector().plots;
    DrawList picture{size, sandbox.theme()};
    const Vec2 each{size.x / std::max(static_cast<int>(std::ranges::count(shown, true)), 1), size.y};
    Vec2 at{};
    for (std::size_t i = 0; i < shown.size() && !sandbox.playback().series().samples().empty(); ++i) {
        if (shown.at(i)) {
            const auto plot = static_cast<Plot>(i);
            Chart chart = plot == Plot::force ? force_chart(sandbox) : time_chart(plot, sandbox);
            chart.title = plot_title(plot, sandbox.units());
            chart.unit = unit_names(sandbox.units()).*all_plots.at(i).unit;
            chart.controls = controls;
            if (controls && controls->pointer) {
                *chart.controls->pointer -= at;
            }
            inset(picture, draw_chart(chart, each, picture.theme), at);
            at.x += each.x;
        }
    }
    return picture;
}

} // namespace hitbox
