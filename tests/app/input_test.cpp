#include "app/compositor.hpp"
#include "app/input.hpp"
#include "render/gl.hpp"
#include "render/gl_window.hpp"
#include "render/needs_opengl.hpp"

#include <gmock/gmock.h>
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

class KeyboardLayout : public NeedsOpenGl {
protected:
    /// What ImGui hears of a key, and of the text that SDL sends with it while a modifier is held.
    static std::vector<ImGuiKeyChord> heard(SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers = 0,
                                            char text = 0) {
        const GlWindow window(Display::optional);
        const Offscreen picture({64, 64});
        Compositor compositor;
        Input input(window.handle(), 1);
        const Uint32 id = SDL_GetWindowID(window.handle());
        input.take({.key = {.type = SDL_KEYDOWN, .windowID = id, .keysym = {place, symbol, modifiers}}});
        if (text != 0) {
            input.take({.text = {.type = SDL_TEXTINPUT, .windowID = id, .text = {text}}});
        }
        std::vector<ImGuiKeyChord> chords;
        const auto listen = [&](const FrameInput&) {
            for (int key = ImGuiKey_Tab; key < ImGuiKey_GamepadStart; ++key) {
                if (ImGui::IsKeyPressed(static_cast<ImGuiKey>(key), false)) {
                    chords.push_back(ImGui::GetIO().KeyMods | key);
                }
            }
            return Frame{};
        };
        while (Input::is_unfinished()) {
            compositor.draw(listen, {}, {64, 64}, 1);
        }
        return chords;
    }
};

TEST_F(KeyboardLayout, AGermanKeyMeansWhatItTypes) {
    using testing::ElementsAre;
    EXPECT_THAT(heard(SDL_SCANCODE_RIGHTBRACKET, '+'), ElementsAre(ImGuiKey_Equal));
    EXPECT_THAT(heard(SDL_SCANCODE_SLASH, '-', KMOD_LCTRL), ElementsAre(ImGuiMod_Ctrl | ImGuiKey_Minus));
    EXPECT_THAT(heard(SDL_SCANCODE_8, '8', KMOD_MODE, '['), ElementsAre(ImGuiKey_LeftBracket));
    EXPECT_THAT(heard(SDL_SCANCODE_9, '9', KMOD_MODE, ']'), ElementsAre(ImGuiKey_RightBracket));
    EXPECT_THAT(heard(SDL_SCANCODE_LEFTBRACKET, U'ü'), ElementsAre());
    EXPECT_THAT(heard(SDL_SCANCODE_Q, 'q', KMOD_MODE, '@'), ElementsAre());
}

TEST_F(KeyboardLayout, AFrenchKeyMeansWhatItTypesOrElseItsDigit) {
    using testing::ElementsAre;
    EXPECT_THAT(heard(SDL_SCANCODE_6, '-'), ElementsAre(ImGuiKey_Minus));
    EXPECT_THAT(heard(SDL_SCANCODE_6, '-', KMOD_NONE, '-'), ElementsAre(ImGuiKey_Minus));
    EXPECT_THAT(heard(SDL_SCANCODE_6, '-', KMOD_LSHIFT, '6'), ElementsAre(ImGuiKey_6));
    EXPECT_THAT(heard(SDL_SCANCODE_1, '&'), ElementsAre(ImGuiKey_1));
    EXPECT_THAT(heard(SDL_SCANCODE_0, U'à'), ElementsAre(ImGuiKey_0));
    EXPECT_THAT(heard(SDL_SCANCODE_M, ','), ElementsAre(ImGuiKey_Comma));
    EXPECT_THAT(heard(SDL_SCANCODE_COMMA, ';', KMOD_LSHIFT, '.'), ElementsAre(ImGuiKey_Period));
}

TEST_F(KeyboardLayout, TextInputIsOnOnlyInATextField) {
    const GlWindow window(Display::optional);
    Keyboard keyboard;
    EXPECT_FALSE(SDL_IsTextInputActive());
    keyboard.set_typing(true);
    EXPECT_TRUE(SDL_IsTextInputActive());
    keyboard.set_typing(false);
    EXPECT_FALSE(SDL_IsTextInputActive());
}

} // namespace
} // namespace hitbox
