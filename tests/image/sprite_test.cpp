#include "image/sprite.hpp"

#include <gtest/gtest.h>

#include <numbers>

namespace hitbox {
namespace {

/// 40 px square, without its top right quarter.
Sprite ell() {
    Bitmap image{40, 40, std::vector<std::uint8_t>(40UL * 40 * 4)};
    for (int y = 0; y < 40; ++y) {
        for (int x = 0; x < 40; ++x) {
            image.rgba[(y * 40 + x) * 4 + 3] = x < 20 || y >= 20 ? 128 : 127;
        }
    }
    return make_sprite(image);
}

TEST(FitError, IsTheShareOfEmptyAreaAndOfMissedPixels) {
    const Sprite sprite = ell();
    const auto expect = [&](const Shape& shape, double empty, double missed) {
        EXPECT_NEAR(fit_error(shape, sprite, 3).empty, empty, 1e-3);
        EXPECT_NEAR(fit_error(shape, sprite, 3).missed, missed, 1e-3);
    };
    expect(*fit_to_sprite(ShapeType::aabb, sprite, 3), 0.25, 0);
    expect(*fit_to_sprite(ShapeType::polygon, sprite, 3), 1.0 / 7, 0);
    expect(*fit_to_sprite(ShapeType::points, sprite, 3), 0, 1);
    expect({Circle{60}}, 0.25, 1 - std::numbers::pi / 4);
    expect({Aabb{{60, 60}}, {500, 0}}, 1, 1);
}

TEST(FitError, IsNothingForAMaskOrAConcaveFitOfAPlainShape) {
    const Sprite sprite = ell();
    const Shape concave = *fit_concave_to_sprite(sprite, 0.7);
    EXPECT_EQ(std::get<Polygon>(concave.form).vertices().size(), 6);
    for (const Shape& shape : {concave, *fit_to_sprite(ShapeType::mask, sprite, 0.7)}) {
        EXPECT_EQ(fit_error(shape, sprite, 0.7).empty, 0);
        EXPECT_EQ(fit_error(shape, sprite, 0.7).missed, 0);
    }
}

TEST(Sprites, NothingFitsAClearOne) {
    const Sprite clear = make_sprite({2, 2, std::vector<std::uint8_t>(16)});
    EXPECT_FALSE(fit_to_sprite(ShapeType::mask, clear, 1));
    EXPECT_FALSE(fit_to_sprite(ShapeType::circle, clear, 1));
    EXPECT_FALSE(fit_concave_to_sprite(clear, 1));
}

} // namespace
} // namespace hitbox
