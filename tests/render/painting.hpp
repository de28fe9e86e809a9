// Paints a list on a small white canvas, and measures the ink.
#pragma once

#include "render/gl.hpp"
#include "render/needs_opengl.hpp"
#include "render/renderer.hpp"

#include <functional>
#include <memory>

namespace hitbox {

class Painting : public NeedsOpenGl {
protected:
    static constexpr int side = 100;

    /// Starting OpenGL takes longer than the tests do, so a suite shares one context.
    static Renderer& renderer() {
        if (!shared_renderer) {
            shared_window = std::make_unique<GlWindow>(Display::optional);
            shared_renderer = std::make_unique<Renderer>(HITBOX_DATA);
        }
        return *shared_renderer;
    }

    static void TearDownTestSuite() {
        shared_renderer.reset();
        shared_window.reset();
    }

    static Bitmap painted(std::vector<Primitive> items, double pixels_per_unit = 1) {
        Renderer& painter = renderer();
        const Offscreen picture(Vec2{side * pixels_per_unit});
        painter.draw({Vec2{side}, Theme::light, std::move(items)}, {0, 0}, pixels_per_unit, picture.size());
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
        return picture.read();
    }

    /// How much of the pixel `Ink::text` covers, from 0 to 1.
    static double ink_at(const Bitmap& bitmap, int x, int y) {
        return (255.0 - color_at(bitmap, x, y).red) / (255 - color_of(Ink::text, Theme::light).red);
    }

    static double total_ink(const Bitmap& bitmap) {
        double total = 0;
        for (int y = 0; y < bitmap.height; ++y) {
            for (int x = 0; x < bitmap.width; ++x) {
                total += ink_at(bitmap, x, y);
            }
        }
        return total;
    }

    /// The largest difference between a pixel's ink and what is expected at its centre.
    static double worst_error(const Bitmap& bitmap, const std::function<double(Vec2)>& expected) {
        double worst = 0;
        for (int y = 0; y < bitmap.height; ++y) {
            for (int x = 0; x < bitmap.width; ++x) {
                worst = std::max(worst, std::abs(ink_at(bitmap, x, y) - expected({x + 0.5, y + 0.5})));
            }
        }
        return worst;
    }

    /// The ink in a pixel whose centre is this far inside an edge.
    static double edge(double depth) { return std::clamp(depth + 0.5, 0.0, 1.0); }

    /// A few of the 255 steps of a channel.
    static constexpr double rounding = 0.015;

private:
    static inline std::unique_ptr<GlWindow> shared_window;
    static inline std::unique_ptr<Renderer> shared_renderer;
};

inline std::vector<Vec2> rectangle(Vec2 min, Vec2 max) { return {min, {max.x, min.y}, max, {min.x, max.y}}; }

} // namespace hitbox
