#pragma once

#include <cstdint>
#include <string>

struct SDL_Window;

namespace hitbox {

enum class Display : std::uint8_t {
    needed,   ///< The window is going to be shown.
    optional, ///< The window is only a way to get OpenGL.
};

/// A hidden SDL window with an OpenGL 3.3 context, which is current for as long as the window lives.
/// Only one may exist at a time.
class GlWindow {
public:
    /// Throws `std::runtime_error`, with the cure, if the machine lacks what is needed.
    explicit GlWindow(Display display);
    ~GlWindow() { close(); }
    GlWindow(const GlWindow&) = delete;
    GlWindow& operator=(const GlWindow&) = delete;

    [[nodiscard]] SDL_Window* handle() const { return window_; }

private:
    /// With SDL's video running, makes the window and the context. Returns what went wrong, or nothing.
    [[nodiscard]] std::string open();
    void close();

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
};

} // namespace hitbox
