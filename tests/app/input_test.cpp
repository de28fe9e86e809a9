#include "app/compositor.hpp"
#include "app/input.hpp"
#include "render/gl.hpp"
#include "render/gl_window.hpp"
#include "render/needs_opengl.hpp"

#include <imgui.h>

namespace hitbox {
namespace {

using Pointer = NeedsOpenGl;

/// Where ImGui believes the pointer to be, in the next frame.
Vec2 next_place(Compositor& compositor) {
    compositor.draw([](const FrameInput&) { return Frame{}; }, {}, {64, 64}, 1);
    return {ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y};
}

TEST_F(Pointer, ItsPlaceIsInUnitsEvenIfTheScaleChangesWhileItIsStill) {
    const GlWindow window(Display::optional);
    const Offscreen picture({64, 64});
    Compositor compositor;
    Input input(window.handle(), 2);

    input.take({.motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .x = 40, .y = 24}});
    EXPECT_EQ(next_place(compositor), (Vec2{20, 12}));
    EXPECT_EQ(ImGui::GetIO().MouseSource, ImGuiMouseSource_TouchScreen);

    input.set_scale(4);
    EXPECT_EQ(next_place(compositor), (Vec2{10, 6}));
}

} // namespace
} // namespace hitbox
