#include "geometry/bounds.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace hitbox {
namespace {

TEST(Trigonometry, AgreesWithTheCLibraryToTheLastBitsOfADouble) {
    constexpr long double degrees_a_radian = 180 / std::numbers::pi_v<long double>;
    constexpr double last_bit = std::numeric_limits<double>::epsilon();
    std::mt19937 random(17);
    for (int i = 0; i < 20'000; ++i) {
        const double angle = (static_cast<double>(random()) / 0x1p32 - 0.5) * (i % 2 == 0 ? 720 : 1e-3);
        const Rotation turned = rotation(angle);
        ASSERT_NEAR(turned.cos, static_cast<double>(std::cos(angle / degrees_a_radian)), last_bit);
        ASSERT_NEAR(turned.sin, static_cast<double>(std::sin(angle / degrees_a_radian)), last_bit);
        const auto back =
            static_cast<double>(std::atan2(1.0L * turned.sin, 1.0L * turned.cos) * degrees_a_radian);
        ASSERT_NEAR(angle_of({turned.cos, turned.sin}), back, 3 * last_bit * std::abs(back));
    }
}

TEST(Trigonometry, AxesAndDiagonalsAreExact) {
    for (int eighths = -3; eighths <= 4; ++eighths) {
        EXPECT_EQ(angle_of(glm::round(rotate(rotation(45 * eighths), {1, 0})) + 0.0), 45 * eighths);
    }
    EXPECT_EQ(rotate(rotation(-270 + 360e6), {1, 0}), Vec2(0, 1));
    EXPECT_EQ(angle_of({0, 0}), 0);
    EXPECT_TRUE(std::isnan(angle_of({NAN, 1})));
}

} // namespace
} // namespace hitbox
