// Feeds SDL's keys to ImGui, so that a shortcut such as + is the key that types + on the user's keyboard.
//
// ImGui's backend names a symbol key by its place on a US keyboard. SDL gives the symbol of a plain key
// press, but gives a symbol that needs Shift or AltGr only as text. Text input cannot stay on, because a dead
// key or an input method would swallow the shortcuts. So it is on only in a text field, and while one of
// those modifiers is held.
#pragma once

#include <SDL.h>

namespace hitbox {

/// Needs ImGui's SDL backend to be running.
class Keyboard {
public:
    Keyboard();
    ~Keyboard();
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;

    /// Takes a key press, a key release or text.
    void take(SDL_Event event);

    /// Tells whether a text field has the keyboard.
    void set_typing(bool typing);

    /// Call before each frame, so that text input stops once the modifiers are let go.
    void update_text_input() const;

private:
    bool typing_ = false;
    /// The last key press was held back, since only its text says what it means.
    bool awaits_symbol_ = false;
};

} // namespace hitbox
