#include "geometry/trigonometry.hpp"

#include <array>
#include <cmath>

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
double polynomial(const Coefficients& coefficients, double x) {
    double sum = coefficients.back();
    for (std::size_t i = coefficients.size() - 1; i-- > 0;) {
        sum = sum * x + coefficients[i];
    }
    return sum;
}

} // namespace

// sin x = x − x³/3! + x⁵/5! − ... and cos x = 1 − x²/2! + x⁴/4! − ... The first term that is left out is
// below 1e-19. The large terms are added last, so that the rounding of the small ones does not show.
Rotation small_rotation(double angle) {
    constexpr Coefficients of_sine = over_factorials(3, -1);
    constexpr Coefficients of_cosine = over_factorials(4, 1);
    const double square = angle * angle;
    return {1 - (square / 2 - square * square * polynomial(of_cosine, square)),
            angle + angle * square * polynomial(of_sine, square)};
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
