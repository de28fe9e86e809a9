// A line chart as a draw list, so that it is shown, presented and exported like any other picture.
#pragma once

#include "draw/draw_list.hpp"

namespace hitbox {

struct ChartAxis {
    Interval range;           ///< The range must have some length, and be positive if it is logarithmic.
    std::string unit;         ///< Follows the number at each tick.
    bool logarithmic = false; ///< Equal distances stand for equal ratios.
};

struct ChartCurve {
    std::string name; ///< A curve with no name is left out of the key.
    Pen pen;
    std::vector<Vec2> points; ///< In order of x, in the axes' units.
    /// If there are any, the area under the curve is shaded, with these lines of words on it.
    std::vector<Text> on_area{};
};

/// What a window lays over a chart, in the chart's view units.
struct ChartControls {
    double left = 0;             ///< The width of the menu that stands in for the title.
    double right = 0;            ///< The width of the button at the other end of that line.
    double height = 0;           ///< The height of both.
    std::optional<Vec2> pointer; ///< The curves' values are read out beside it.
};

struct Chart {
    Text title;
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartCurve> curves;
    std::optional<double> cursor; ///< An x to mark with a vertical line. The key gives the values there.
    std::string unit;             ///< Follows each value of the readout.
    std::optional<ChartControls> controls;
};

/// A range for the y axis that holds every curve, and zero. Without zero, a constant's rounding errors would
/// fill the chart.
[[nodiscard]] Interval range_to_fit(std::span<const ChartCurve> curves);

/// Writes a large number briefly, such as "35k" or "1.25M".
[[nodiscard]] std::string brief_number(double value);

[[nodiscard]] DrawList draw_chart(const Chart& chart, Vec2 size, Theme theme);

} // namespace hitbox
