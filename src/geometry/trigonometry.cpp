#include "geometry/trigonometry.hpp"

#include <array>
#include <cmath>
#include <cstdint>

namespace hitbox {
namespace {

using Coefficients = std::array<double, 8>;

/// The coefficients of a Taylor series: the signs alternate, and coefficient i is ±1 / (first + 2i)!
constexpr Coefficients over_factorials(int first, double sign) {
    Coefficients coefficients{};
    double factorial = 1;
    int reached = 1;
    for (double& coefficient : coefficients) {
        while (reached < first) {
            factorial *= ++reached;
        }
        coefficient = sign / factorial;
        sign = -sign;
        first += 2;
    }
    return coefficients;
}

/// Horner's rule for c0 + c1 x + c2 x² + ...
constexpr double polynomial(const Coefficients& coefficients, double x) {
    double sum = coefficients.back();
    for (std::size_t i = coefficients.size() - 1; i-- > 0;) {
        sum = sum * x + coefficients[i];
    }
    return sum;
}

// sin x = x − x³/3! + x⁵/5! − ... and cos x = 1 − x²/2! + x⁴/4! − ... Up to π/4, the first term that is left
// out is below 1e-19. The large terms are added last, so that the rounding of the small ones does not show.
constexpr Rotation by_series(double angle) {
    const double square = angle * angle;
    return {1 - (square / 2 - square * square * polynomial(over_factorials(4, 1), square)),
            angle + angle * square * polynomial(over_factorials(3, -1), square)};
}

/// The series gives the first 45°. Mirroring and quarter turns give the rest, and only swap and negate.
constexpr std::array<Rotation, 360> whole_degrees = [] {
    constexpr Rotation diagonal{std::numbers::sqrt2 / 2, std::numbers::sqrt2 / 2};
    std::array<Rotation, 360> table{};
    for (int angle = 0; angle <= 45; ++angle) {
        const Rotation turned = angle < 45 ? by_series(radians(angle)) : diagonal;
        table.at(angle) = turned;
        table.at(90 - angle) = {turned.sin, turned.cos};
    }
    for (int angle = 90; angle < 360; ++angle) {
        table.at(angle) = table.at(angle - 90) * Rotation{0, 1};
    }
    return table;
}();

} // namespace

// The nearest whole degree comes from the table. The rest is at most half a degree, so it needs only three
// terms of each series.
Rotation rotation(double angle_degrees) {
    if (angle_degrees == 0) {
        return {};
    }
    // Both ways of taking off whole turns are exact, but `remainder` is slow.
    constexpr std::uint32_t many_turns = 360 * 1'000'000;
    const double angle =
        std::abs(angle_degrees) < many_turns ? angle_degrees : std::remainder(angle_degrees, 360);
    const long whole = std::lrint(angle);
    const auto [cos, sin] = whole_degrees[(static_cast<std::uint32_t>(whole) + many_turns) % 360];
    const double x = radians(angle - static_cast<double>(whole));
    const double square = x * x;
    const double sine = x - x * square * (1.0 / 6 - square * (1.0 / 120));
    const double one_less_cosine = square / 2 - square * square * (1.0 / 24 - square * (1.0 / 720));
    // The angle sum formulas, with the large terms last.
    return {cos - (cos * one_less_cosine + sin * sine), sin - (sin * one_less_cosine - cos * sine)};
}

// atan s = atan e + atan x, where e is the nearest eighth and x = (s − e) / (1 + s e). Since x is at most
// 1/16, a few terms of atan x = x − x³/3 + x⁵/5 − ... are enough.
double angle_of_slope(double slope) {
    constexpr auto of_eighths = std::to_array<double>(
        {0.0, 7.125016348901798, 14.036243467926479, 20.556045219583464, 26.56505117707799,
         32.005383208083494, 36.86989764584402, 41.18592516570965, 45.0});
    constexpr Coefficients of_arctangent{-1.0 / 3,  1.0 / 5,  -1.0 / 7,  1.0 / 9,
                                         -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17};
    const double eighths = std::round(8 * slope);
    const double x = (slope - eighths / 8) / (1 + slope * eighths / 8);
    return of_eighths.at(static_cast<std::size_t>(eighths)) +
           degrees(x + x * x * x * polynomial(of_arctangent, x * x));
}

} // namespace hitbox
