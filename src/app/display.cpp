#include "app/display.hpp"

#include "app/compositor.hpp"
#include "base/data_folder.hpp"
#include "render/gl.hpp"
#include "render/gl_window.hpp"

namespace hitbox {
namespace {

/// ImGui sizes a thing by what it held in the frame before, so nested ones take a few frames to settle.
constexpr int settling_frames = 4;

} // namespace

Bitmap paint(const DrawList& list, double pixels_per_unit) {
    const GlWindow window(Display::optional);
    const Offscreen picture(list.size * pixels_per_unit);
    Renderer(data_folder()).draw(list, {0, 0}, pixels_per_unit, picture.size());
    return picture.read();
}

Bitmap paint_window(Vec2 size, const std::function<void()>& set_up, const MakeFrame& make_frame) {
    const GlWindow window(Display::optional);
    const Offscreen picture(size);
    Compositor compositor;
    set_up();
    for (int i = 0; i < settling_frames; ++i) {
        compositor.draw(make_frame, {}, picture.size(), 1);
    }
    return picture.read();
}

} // namespace hitbox
