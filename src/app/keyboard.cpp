#include "app/keyboard.hpp"

#include <imgui_impl_sdl2.h>

#include <string_view>

namespace hitbox {
namespace {

/// AltGr is reported as Mode on X11, and as Alt elsewhere. Option on a Mac is Alt too.
constexpr int alt_gr = KMOD_MODE | KMOD_ALT;
constexpr int symbol_modifiers = alt_gr | KMOD_SHIFT;

bool is_digit_key(SDL_Keycode symbol) { return symbol >= '0' && symbol <= '9'; }

/// The key of a US keyboard that has this shortcut symbol on it.
SDL_Scancode us_place_of(SDL_Keycode symbol) {
    if (std::u32string_view(U"+=-[],.").find(symbol) == std::u32string_view::npos) {
        return SDL_SCANCODE_UNKNOWN;
    }
    return SDL_GetScancodeFromName(SDL_GetKeyName(symbol == '+' ? '=' : symbol));
}

/// The press of a US key that means the same.
SDL_Keysym as_us_key(SDL_Keysym key) {
    const SDL_Scancode place = us_place_of(key.sym);
    // The number row of a French keyboard types symbols. A key whose symbol is no shortcut is its digit.
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0 && place == SDL_SCANCODE_UNKNOWN &&
        !is_digit_key(key.sym)) {
        key.sym = '0' + (key.scancode - SDL_SCANCODE_1 + 1) % 10;
    }
    key.scancode = place;
    if ((key.mod & KMOD_MODE) != 0) {
        key.mod |= KMOD_RALT;
    }
    return key;
}

/// Whether the press types some other character than the one that SDL names the key by.
bool types_other_symbol(const SDL_Keysym& key) {
    const bool types = key.sym > ' ' && key.sym != SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0;
    const bool letter = key.sym >= 'a' && key.sym <= 'z';
    return types && (key.mod & (KMOD_CTRL | KMOD_GUI)) == 0 &&
           (key.mod & (letter ? alt_gr : symbol_modifiers)) != 0;
}

/// Presses and releases the US key for a symbol, with no modifier.
void tap_us_key(SDL_Keycode symbol, Uint32 window_id) {
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
        const SDL_Event event{
            .key = {.type = type, .windowID = window_id, .keysym = {us_place_of(symbol), symbol}}};
        ImGui_ImplSDL2_ProcessEvent(&event);
    }
}

/// SDL calls this as it reads an event. By the next frame, the key after a modifier may have been read too.
int watch_modifiers(void* keyboard, SDL_Event* event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        static_cast<const Keyboard*>(keyboard)->update_text_input();
    }
    return 0;
}

} // namespace

Keyboard::Keyboard() {
    update_text_input();
    SDL_AddEventWatch(watch_modifiers, this);
}

Keyboard::~Keyboard() { SDL_DelEventWatch(watch_modifiers, this); }

void Keyboard::take(SDL_Event event) {
    if (event.type == SDL_KEYDOWN) {
        awaits_symbol_ = types_other_symbol(event.key.keysym);
    }
    if (event.type != SDL_TEXTINPUT) {
        if (event.type == SDL_KEYUP || !awaits_symbol_) {
            event.key.keysym = as_us_key(event.key.keysym);
            ImGui_ImplSDL2_ProcessEvent(&event);
        }
    } else if (typing_) {
        ImGui_ImplSDL2_ProcessEvent(&event);
    } else if (const SDL_Keycode symbol = static_cast<unsigned char>(event.text.text[0]);
               awaits_symbol_ && (is_digit_key(symbol) || us_place_of(symbol) != SDL_SCANCODE_UNKNOWN)) {
        tap_us_key(symbol, event.text.windowID);
    }
}

void Keyboard::set_typing(bool typing) {
    typing_ = typing;
    update_text_input();
}

void Keyboard::update_text_input() const {
    // Stopping text input would throw away the text that is still in SDL's queue.
    const bool wanted =
        typing_ || (SDL_GetModState() & symbol_modifiers) != 0 || SDL_HasEvent(SDL_TEXTINPUT) == SDL_TRUE;
    if (wanted != (SDL_IsTextInputActive() == SDL_TRUE)) {
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

} // namespace hitbox
