#include "render/gl_window.hpp"

#include "platform/page.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <clocale>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace hitbox {
namespace {

std::runtime_error no_opengl(const std::string& reason) {
#ifdef _WIN32
    const char* cure = "Install the driver of your graphics card, from its maker or through Windows Update.";
#else
    const char* cure = "Install a graphics driver, or Mesa, which needs no graphics card:\n"
                       "  Debian, Ubuntu: sudo apt install libgl1 libegl1 libgl1-mesa-dri\n"
                       "  Fedora:         sudo dnf install mesa-libGL mesa-libEGL mesa-dri-drivers";
#endif
    return std::runtime_error(
        fmt::format("Hitbox draws with OpenGL 3.3, which did not start ({}).\n{}", reason, cure));
}

/// Epoxy ends the program if it cannot load the library, so the library is tried here first.
/// The libraries stay loaded for good, because Epoxy keeps pointers into them from one context to the next.
bool has_opengl_library() {
#ifdef __linux__
    const bool classic = SDL_LoadObject("libGL.so.1") != nullptr;
    const bool modern = SDL_LoadObject("libOpenGL.so.0") != nullptr;
    return classic || modern;
#else
    return true;
#endif
}

/// SDL chooses the driver if `driver` is null.
bool start_video(const char* driver) {
    if (driver == nullptr) {
        return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    }
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, driver, SDL_HINT_OVERRIDE);
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    return started;
}

/// X11 comes first, even in a Wayland session, since some compositors draw a title bar only for an X11
/// window. Wayland is tried only in such a session, since elsewhere its library prints an error.
const char* desktop_driver() {
#ifdef __linux__
    const auto is_set = [](const char* name) {
        const char* value = std::getenv(name);
        return value != nullptr && *value != '\0';
    };
    const bool chosen = is_set("SDL_VIDEODRIVER") || is_set("SDL_VIDEO_DRIVER");
    const bool wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if (is_set("DISPLAY") && !chosen) {
        return wayland ? "x11,wayland" : "x11";
    }
#endif
    return nullptr;
}

} // namespace

GlWindow::GlWindow(Display display) {
    if (!has_opengl_library()) {
        throw no_opengl("libGL.so.1 is missing");
    }
    // X11 drops a title that the locale cannot spell. Only the encoding is set, so numbers keep their point.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    // SDL would turn Ctrl+C and SIGTERM into a request to close the window, which waits for an answer.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // ImGui's backend draws no input method of its own, and needs this before the window is made.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    // SDL's defaults suit a full-screen game.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // sdl2-compat would count pixels on Wayland, where SDL2 counts points, and so halve the window at 200%.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    // On Windows too, SDL then counts points and draws in the screen's own pixels.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // sdl2-compat would also report the − key of a French keyboard as 6.
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "latin_letters");

    if (display == Display::optional) {
        // This driver gets OpenGL from EGL, with no display.
        const std::string problem = start_video("offscreen") ? open() : SDL_GetError();
        // A machine without EGL may still have OpenGL on its display.
        if (!problem.empty() && !(start_video(desktop_driver()) && open().empty())) {
            throw no_opengl(problem);
        }
    } else if (!start_video(desktop_driver())) {
        throw std::runtime_error(
            fmt::format("There is no display to open a window on ({}).\n"
                        "Start Hitbox from a desktop, or draw to a file: hitbox render SCENE -o picture.png",
                        SDL_GetError()));
    } else if (const std::string problem = open(); !problem.empty()) {
        throw no_opengl(problem);
    }
}

std::string GlWindow::open() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    if (!in_browser) { // A browser has OpenGL ES 3.0, under the name of WebGL 2.
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG); // macOS needs it.
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    window_ = SDL_CreateWindow("Hitbox", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 64, 64,
                               SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE |
                                   SDL_WINDOW_ALLOW_HIGHDPI);
    context_ = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
    if (context_ != nullptr) {
        return "";
    }
    std::string problem = fmt::format("SDL: {}", SDL_GetError());
    close();
    return problem;
}

void GlWindow::close() {
    if (context_ != nullptr) {
        SDL_GL_DeleteContext(std::exchange(context_, nullptr));
    }
    if (window_ != nullptr) {
        SDL_DestroyWindow(std::exchange(window_, nullptr));
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

} // namespace hitbox
