#include "draw/chart.hpp"

#include "base/strings.hpp"
#include "draw/camera.hpp"
#include "geometry/polygon.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

// These are in view units.
constexpr double chart_font = 12;
constexpr double chart_title_font = 14;
constexpr double chart_line_height = 18;
constexpr double chart_margin = 8;
constexpr Vec2 least_tick_spacing{70, 24};

/// How far along the axis a value lies: 0 at the start, and 1 at the end.
double share_along(const ChartAxis& axis, double value) {
    const auto [min, max] = axis.range;
    return axis.logarithmic ? std::log(value / min) / std::log(max / min) : (value - min) / (max - min);
}

/// At most about `most` round values on the axis. On a logarithmic axis they are powers of ten.
std::vector<double> ticks_of(const ChartAxis& axis, double most) {
    const auto [min, max] =
        axis.logarithmic ? Interval{std::log10(axis.range.min), std::log10(axis.range.max)} : axis.range;
    const double finest = (max - min) / std::max(most, 1.0);
    const double step = axis.logarithmic ? std::ceil(finest) : round_number_above(finest);
    const double first = std::ceil(min / step);
    std::vector<double> ticks;
    for (int i = 0; i <= most + 1 && (first + i) * step <= max; ++i) {
        ticks.push_back(axis.logarithmic ? std::pow(10.0, (first + i) * step) : (first + i) * step);
    }
    return ticks;
}

Text tick_text(const ChartAxis& axis, double value) {
    return inked(Ink::muted, brief_number(value) + axis.unit);
}

/// Writes the title, and then each named curve beside a sample of its line. Returns the height used.
double draw_key(DrawList& list, const Chart& chart) {
    constexpr double sample_length = 16;
    constexpr double spacing = 5;
    Vec2 at{chart_margin, chart_line_height / 2 + 3};
    list.items.emplace_back(TextLine{chart.title, at, chart_title_font});
    const auto width_of = [](const ChartCurve& curve) {
        return curve.name.empty() ? 0 : sample_length + text_width(curve.name, chart_font) + 3 * spacing;
    };
    double whole_key = 0;
    for (const ChartCurve& curve : chart.curves) {
        whole_key += width_of(curve);
    }
    // The key starts beside the title, unless it would then wrap and could have had a line to itself.
    at.x += text_width(chart.title, chart_title_font) + 3 * spacing;
    if (at.x + whole_key > list.size.x && chart_margin + whole_key <= list.size.x) {
        at.x = infinity;
    }
    for (const ChartCurve& curve : chart.curves) {
        if (curve.name.empty()) {
            continue;
        }
        const double width = width_of(curve);
        if (at.x + width > list.size.x) {
            at = {chart_margin, at.y + chart_line_height};
        }
        list.items.emplace_back(Stroke{{at, at + Vec2{sample_length, 0}}, curve.pen});
        list.items.emplace_back(
            TextLine{inked(curve.pen.ink, curve.name), at + Vec2{sample_length + spacing, 0}, chart_font});
        at.x += width;
    }
    return at.y + chart_line_height;
}

/// A long run has many points to a pixel. Keeping the highest and the lowest of each column loses no peak.
std::vector<Vec2> thinned(std::span<const Vec2> points) {
    std::vector<Vec2> kept;
    for (auto first = points.begin(); first != points.end();) {
        const auto end =
            std::find_if(first, points.end(), [&](Vec2 point) { return point.x > first->x + 1; });
        const auto [low, high] =
            std::ranges::minmax_element(first, end, {}, [](Vec2 point) { return point.y; });
        kept.push_back(*std::min(low, high));
        if (low != high) {
            kept.push_back(*std::max(low, high));
        }
        first = end;
    }
    return kept;
}

} // namespace

Interval range_to_fit(std::span<const ChartCurve> curves) {
    Interval range{0, 0};
    for (const ChartCurve& curve : curves) {
        for (const Vec2 point : curve.points) {
            range = {std::min(range.min, point.y), std::max(range.max, point.y)};
        }
    }
    const double length = range.max - range.min;
    const double pad = length > 1e-6 ? 0.08 * length : 1;
    return {range.min - pad, range.max + pad};
}

std::string brief_number(double value) {
    const double magnitude = std::abs(value);
    if (magnitude >= 1e9) {
        return fmt::format("{}{:.3g}", value < 0 ? "−" : "", magnitude);
    }
    if (magnitude >= 1e6) {
        return number(value / 1e6) + "M";
    }
    return magnitude >= 1e4 ? number(value / 1e3) + "k" : number(value);
}

DrawList draw_chart(const Chart& chart, Vec2 size, Theme theme) {
    DrawList list{size, theme};
    Bounds area{{0, draw_key(list, chart)}, size - Vec2{3 * chart_margin, chart_line_height + 4}};
    const std::vector<double> y_ticks = ticks_of(chart.y, (area.max.y - area.min.y) / least_tick_spacing.y);
    for (const double tick : y_ticks) {
        area.min.x =
            std::max(area.min.x, text_width(tick_text(chart.y, tick), chart_font) + 2 * chart_margin);
    }
    if (area.max.x <= area.min.x || area.max.y <= area.min.y) {
        return list;
    }
    const auto x_of = [&](double x) { return std::lerp(area.min.x, area.max.x, share_along(chart.x, x)); };
    const auto y_of = [&](double y) { return std::lerp(area.max.y, area.min.y, share_along(chart.y, y)); };
    const auto add_vertical = [&](double x, const Pen& pen) {
        list.items.emplace_back(Stroke{{{x, area.min.y}, {x, area.max.y}}, pen});
    };

    for (const double tick : y_ticks) {
        const double y = y_of(tick);
        const Text words = tick_text(chart.y, tick);
        list.items.emplace_back(
            Stroke{{{area.min.x, y}, {area.max.x, y}}, {tick == 0 ? Ink::muted : Ink::control, 1}});
        list.items.emplace_back(
            TextLine{words, {area.min.x - chart_margin - text_width(words, chart_font), y}, chart_font});
    }
    for (const double tick : ticks_of(chart.x, (area.max.x - area.min.x) / least_tick_spacing.x)) {
        const Text words = tick_text(chart.x, tick);
        const double width = text_width(words, chart_font);
        const Vec2 at{std::min(x_of(tick) - width / 2, size.x - width - 1),
                      area.max.y + chart_line_height / 2 + 4};
        add_vertical(x_of(tick), {Ink::control, 1});
        list.items.emplace_back(TextLine{words, at, chart_font});
    }
    list.items.emplace_back(Stroke{corners_of(area), {Ink::control, 1}, true});
    for (const ChartCurve& curve : chart.curves) {
        std::vector<Vec2> seen;
        for (const Vec2 point : curve.points) {
            seen.push_back(glm::clamp(Vec2{x_of(point.x), y_of(point.y)}, area.min, area.max));
        }
        if (!seen.empty()) {
            list.items.emplace_back(Stroke{thinned(seen), curve.pen});
        }
    }
    if (chart.cursor) {
        add_vertical(x_of(*chart.cursor), {Ink::muted, 1.2});
    }
    return list;
}

} // namespace hitbox
