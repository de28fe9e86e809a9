#include "draw/chart.hpp"

#include "base/strings.hpp"
#include "draw/camera.hpp"
#include "geometry/polygon.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

// These are in view units.
constexpr double chart_font = 13;
constexpr double chart_title_font = 14;
constexpr double chart_line_height = 18;
constexpr double chart_margin = 8;
constexpr Vec2 least_tick_spacing{70, 24};

/// How far along the axis a value lies: 0 at the start, and 1 at the end.
double share_along(const ChartAxis& axis, double value) {
    const auto [min, max] = axis.range;
    return axis.logarithmic ? std::log(value / min) / std::log(max / min) : (value - min) / (max - min);
}

Vec2 place_of(const Chart& chart, const Bounds& area, Vec2 point) {
    return {std::lerp(area.min.x, area.max.x, share_along(chart.x, point.x)),
            std::lerp(area.max.y, area.min.y, share_along(chart.y, point.y))};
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

/// The curve's last point at or before `x`, or else its first. The curve must have a point.
Vec2 point_at(const ChartCurve& curve, double x) {
    const auto after = std::ranges::upper_bound(curve.points, x, {}, [](Vec2 point) { return point.x; });
    return after == curve.points.begin() ? *after : *(after - 1);
}

/// "A 0.45": a line alone cannot show that a number is exact.
Text reading_of(const ChartCurve& curve, std::optional<double> x) {
    return inked(curve.pen.ink, x && !curve.points.empty()
                                    ? curve.name + " " + brief_number(point_at(curve, *x).y)
                                    : curve.name);
}

/// Writes the title, and then each named curve beside a sample of its line. Returns the height used.
double draw_key(DrawList& list, const Chart& chart) {
    constexpr double sample_length = 16;
    constexpr double spacing = 5;
    Vec2 at{chart_margin, chart_line_height / 2 + 3};
    if (!chart.controls) {
        list.items.emplace_back(TextLine{chart.title, at, chart_title_font});
    }
    const ChartControls taken =
        chart.controls.value_or(ChartControls{text_width(chart.title, chart_title_font)});
    const auto width_of = [&](const ChartCurve& curve) {
        return curve.name.empty()
                   ? 0
                   : sample_length + text_width(reading_of(curve, chart.cursor), chart_font) + 3 * spacing;
    };
    double whole_key = 0;
    for (const ChartCurve& curve : chart.curves) {
        whole_key += width_of(curve);
    }
    // The key stands beside the title only if there is room for all of it, with some to spare as its numbers
    // change.
    at.x += taken.left + 3 * spacing;
    if (at.x + std::max(whole_key, chart.cursor ? 340.0 : 0) > list.size.x - taken.right) {
        at = {chart_margin, std::max(chart_line_height + 3, taken.height) + chart_line_height / 2 + 4};
    }
    for (const ChartCurve& curve : chart.curves) {
        if (curve.name.empty()) {
            continue;
        }
        const double width = width_of(curve);
        if (at.x + width > list.size.x && at.x > chart_margin) {
            at = {chart_margin, at.y + chart_line_height};
        }
        list.items.emplace_back(Stroke{{at, at + Vec2{sample_length, 0}}, curve.pen});
        list.items.emplace_back(
            TextLine{reading_of(curve, chart.cursor), at + Vec2{sample_length + spacing, 0}, chart_font});
        at.x += width;
    }
    return at.y + chart_line_height + 2;
}

/// Marks each named curve at the pointer's x, and lists the values in a box beside the pointer.
void draw_readout(DrawList& list, const Chart& chart, const Bounds& area, Vec2 pointer) {
    const double x = std::lerp(chart.x.range.min, chart.x.range.max, (pointer.x - area.min.x) / size(area).x);
    std::vector<Text> lines;
    Vec2 sides{0, chart_margin};
    const auto add_line = [&](const Text& line) {
        lines.push_back(line);
        sides = {std::max(sides.x, text_width(line, chart_font) + 2 * chart_margin),
                 sides.y + chart_line_height};
    };
    for (const ChartCurve& curve : chart.curves) {
        if (curve.name.empty() || curve.points.empty()) {
            continue;
        }
        const Vec2 point = point_at(curve, x);
        if (lines.empty()) {
            add_line(number(point.x) + chart.x.unit);
        }
        add_line(reading_of(curve, x) + inked(curve.pen.ink, chart.unit));
        list.items.emplace_back(Disc{place_of(chart, area, point), 4, curve.pen.ink});
    }
    const double left = pointer.x + (pointer.x + sides.x + 16 < list.size.x ? 16 : -16 - sides.x);
    Vec2 at{std::max(left, 0.0), std::max(std::min(pointer.y, area.max.y - sides.y), 0.0)};
    list.items.emplace_back(Fill{corners_of(Bounds{at, at + sides}), Ink::panel, lines.empty() ? 0 : 0.95});
    at += Vec2{chart_margin, (chart_margin + chart_line_height) / 2};
    for (const Text& line : lines) {
        list.items.emplace_back(TextLine{line, at, chart_font});
        at.y += chart_line_height;
    }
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

/// A fill must be convex, so the area is cut into upright strips, of whole view units so that they leave no
/// seams.
void shade_under(DrawList& list, const ChartCurve& curve, std::span<const Vec2> seen, double zero) {
    constexpr double strip = 2;
    const auto height_at = [&](double x) {
        const auto after = std::ranges::upper_bound(seen, x, {}, [](Vec2 point) { return point.x; });
        if (after == seen.begin() || after == seen.end()) {
            return zero;
        }
        const Vec2 before = *(after - 1);
        return std::lerp(before.y, after->y, (x - before.x) / (after->x - before.x));
    };
    double area = 0;
    double moment = 0;
    for (int k = 0; k * strip < seen.back().x; ++k) {
        const double x = k * strip;
        if (const double height = zero - height_at(x + strip / 2); height > 0) {
            list.items.emplace_back(
                Fill{{{x, zero}, {x, height_at(x)}, {x + strip, height_at(x + strip)}, {x + strip, zero}},
                     curve.pen.ink,
                     0.22});
            area += height;
            moment += height * x;
        }
    }
    double y = zero - chart_line_height * static_cast<double>(curve.on_area.size());
    for (const Text& line : std::span(curve.on_area).first(area > 0 ? curve.on_area.size() : 0)) {
        list.items.emplace_back(
            TextLine{line, {moment / area - text_width(line, chart_font) / 2, y}, chart_font});
        y += chart_line_height;
    }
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
    Bounds area{{0, draw_key(list, chart)}, size - Vec2{3 * chart_margin, chart_line_height + 6}};
    const std::vector<double> y_ticks = ticks_of(chart.y, (area.max.y - area.min.y) / least_tick_spacing.y);
    for (const double tick : y_ticks) {
        area.min.x =
            std::max(area.min.x, text_width(tick_text(chart.y, tick), chart_font) + 2 * chart_margin);
    }
    if (area.max.x <= area.min.x || area.max.y <= area.min.y) {
        return list;
    }
    const auto x_of = [&](double x) { return place_of(chart, area, {x, chart.y.range.min}).x; };
    const auto add_vertical = [&](double x, const Pen& pen) {
        list.items.emplace_back(Stroke{{{x, area.min.y}, {x, area.max.y}}, pen});
    };

    for (const double tick : y_ticks) {
        const double y = place_of(chart, area, {chart.x.range.min, tick}).y;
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
                      area.max.y + chart_line_height / 2 + 6};
        add_vertical(x_of(tick), {Ink::control, 1});
        list.items.emplace_back(TextLine{words, at, chart_font});
    }
    for (const ChartCurve& curve : chart.curves) {
        std::vector<Vec2> seen;
        for (const Vec2 point : curve.points) {
            seen.push_back(glm::clamp(place_of(chart, area, point), area.min, area.max));
        }
        if (!curve.on_area.empty()) {
            shade_under(list, curve, seen, place_of(chart, area, {chart.x.range.min, 0}).y);
        }
        if (!seen.empty()) {
            list.items.emplace_back(Stroke{thinned(seen), curve.pen});
        }
    }
    if (chart.cursor) {
        add_vertical(x_of(*chart.cursor), {Ink::muted, 1.2});
    }
    if (chart.controls && chart.controls->pointer && contains(area, *chart.controls->pointer)) {
        draw_readout(list, chart, area, *chart.controls->pointer);
    }
    return list;
}

} // namespace hitbox
