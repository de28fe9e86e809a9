#pragma once

#include "draw/palette.hpp"
#include "geometry/bitmap.hpp"
#include "render/gl_window.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <stdexcept>

namespace hitbox {

/// Skips its tests on a machine without OpenGL, or fails them if HITBOX_REQUIRE_GL is set.
class NeedsOpenGl : public testing::Test {
protected:
    void SetUp() override {
        static const std::string problem = []() -> std::string {
            try {
                const GlWindow trial(Display::optional);
                return "";
            } catch (const std::runtime_error& error) {
                return error.what();
            }
        }();
        if (!problem.empty()) {
            ASSERT_EQ(std::getenv("HITBOX_REQUIRE_GL"), nullptr) << problem;
            GTEST_SKIP() << problem;
        }
    }
};

inline Color color_at(const Bitmap& bitmap, int x, int y) {
    const std::size_t i = (static_cast<std::size_t>(y) * bitmap.width + x) * 4;
    return {bitmap.rgba.at(i), bitmap.rgba.at(i + 1), bitmap.rgba.at(i + 2)};
}

} // namespace hitbox
