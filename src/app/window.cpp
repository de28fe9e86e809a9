// Three kinds of length meet here. OpenGL counts pixels. SDL counts points, which on macOS and Wayland are
// several pixels each, but on X11 always one. ImGui and the canvas count units, which look the same size
// on every screen; `scale` is the number of points to a unit.
#include "app/window.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "image/codecs.hpp"
#include "platform/data_folder.hpp"
#include "platform/page.hpp"
#include "platform/system.hpp"
#include "ui/style.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <thread>
#include <utility>

namespace hitbox {
namespace {

using namespace std::chrono_literals;

/// The frame rate is capped, because not every display waits for its refresh.
constexpr auto shortest_frame = 16'667us;

/// While presenting, the window is this many units across or down, whatever its pixels.
constexpr Vec2 slide_size{850, 480};

/// After a stall the scene carries on from where it was, and does not leap.
constexpr std::chrono::duration<double> longest_frame = 100ms;

/// How long to keep drawing after the last change: enough for a tooltip to appear.
constexpr auto linger = 1s;

/// The user's choice in HITBOX_SCALE, if there is one.
std::optional<double> chosen_scale() {
    const char* text = SDL_getenv("HITBOX_SCALE");
    if (text == nullptr || *text == '\0') {
        return std::nullopt;
    }
    if (const double scale = to_number(text).value_or(0); scale >= 0.5 && scale <= 4) {
        return scale;
    }
    throw InputError(fmt::format("HITBOX_SCALE is '{}'. Give a number from 0.5 to 4, such as 1.5.", text));
}

double desktop_scale(SDL_Window* window) {
    float dots_per_inch = 0;
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11" ||
        SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window), nullptr, &dots_per_inch, nullptr) != 0) {
        return 1;
    }
    // A desktop at 100% reports 96, and offers steps of a quarter.
    return std::clamp(std::round(dots_per_inch / 96.0 * 4) / 4, 1.0, 4.0);
}

void set_icon(SDL_Window* window) {
    Bitmap icon = load_image(data_folder() / "assets/icon.png");
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.rgba.data(), icon.width, icon.height, 32,
                                                              4 * icon.width, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface); // SDL keeps a copy.
    SDL_FreeSurface(surface);
}

bool is_minimized(SDL_Window* window) { return (SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED) != 0; }

/// A maximized window keeps the lengths that it would go back to. Full screen changes nothing.
void note_size(SDL_Window* window, double scale, WindowSize& size) {
    const Uint32 flags = SDL_GetWindowFlags(window);
    if ((flags & SDL_WINDOW_FULLSCREEN) != 0) {
        return;
    }
    size.maximized = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    if (!size.maximized) {
        glm::ivec2 points{};
        SDL_GetWindowSize(window, &points.x, &points.y);
        const glm::ivec2 units = glm::round(Vec2{points} / scale);
        size = {units.x, units.y};
    }
}

void set_full_screen(SDL_Window* window, bool full) {
    if constexpr (in_browser) {
        page_set_full_screen(full);
    } else {
        SDL_SetWindowFullscreen(window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        (full ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    }
}

} // namespace

Window::Window()
    : chosen_scale_(chosen_scale()),
      desktop_scale_(chosen_scale_.value_or(desktop_scale(gl_window_.handle()))), scale_(desktop_scale_),
      input_(gl_window_.handle(), scale_) {}

void Window::show(const WindowSize& size) {
    SDL_Window* window = gl_window_.handle();
    size_ = size;
    if (in_browser) {
        SDL_ShowWindow(window); // The page gives the canvas its size.
        return;
    }
    constexpr int least_side = 200;
    glm::ivec2 points =
        glm::max(glm::round(Vec2{size.width, size.height} * desktop_scale_), Vec2{least_side});
    if (SDL_Rect screen{}; SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &screen) == 0) {
        points = glm::min(points, {screen.w, screen.h});
    }
    set_icon(window);
    SDL_SetWindowSize(window, points.x, points.y);
    SDL_SetWindowMinimumSize(window, least_side, least_side);
    SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    SDL_ShowWindow(window);
    if (size.maximized) {
        SDL_MaximizeWindow(window);
    }
    SDL_GL_SetSwapInterval(1);
    last_frame_ = last_change_ = Clock::now();
}

bool Window::is_idle() const {
    return last_frame_ > last_change_ + linger || is_minimized(gl_window_.handle());
}

bool Window::needs_frame() const { return !is_idle() || SDL_PollEvent(nullptr) != 0; }

void Window::wait() const {
    std::this_thread::sleep_until(last_frame_ + shortest_frame);
    // A signal does not wake SDL, so the wait is cut into short ones.
    constexpr int milliseconds = 250;
    while (is_idle() && SDL_WaitEventTimeout(nullptr, milliseconds) == 0 &&
           !DeferredTermination::is_requested() && !watches_files_) {
    }
}

void Window::take_events(FrameInput& frame_input) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) {
            frame_input.close_requested = true;
        } else if (event.type == SDL_DROPFILE) {
            frame_input.dropped.emplace_back(event.drop.file);
            SDL_free(event.drop.file);
        } else if (event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
        input_.take(event);
        wake();
        if (event.type == SDL_KEYDOWN && (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
            break; // If Ctrl's release came in the same frame, ImGui would see the key without it.
        }
    }
    frame_input.fingers = input_.take_fingers();
}

void Window::show_frame(const MakeFrame& make_frame, FrameInput frame_input) {
    SDL_Window* window = gl_window_.handle();
    const bool was_idle = is_idle();
    take_events(frame_input);
    if (is_minimized(window)) {
        if (!frame_input.close_requested && frame_input.dropped.empty()) {
            return;
        }
        SDL_RestoreWindow(window); // The user may be asked to save.
    }
    const auto now = Clock::now();
    const std::chrono::duration<double> passed = now - std::exchange(last_frame_, now);
    frame_input.seconds = was_idle ? 0 : std::min(passed, longest_frame).count();

    glm::ivec2 points{};
    glm::ivec2 pixels{};
    SDL_GetWindowSize(window, &points.x, &points.y);
    SDL_GL_GetDrawableSize(window, &pixels.x, &pixels.y);
    const double pixels_per_unit = scale_ * std::max(pixels.x, 1) / std::max(points.x, 1);
    input_.start_frame();
    const Frame frame = compositor_.draw(make_frame, frame_input, pixels, pixels_per_unit);
    SDL_GL_SwapWindow(window);
    follow(frame);
}

/// Does what the frame asks of the window.
void Window::follow(const Frame& frame) {
    SDL_Window* window = gl_window_.handle();
    if (frame.title != SDL_GetWindowTitle(window)) {
        SDL_SetWindowTitle(window, frame.title.c_str());
    }
    note_size(window, desktop_scale_, size_);
    if (std::exchange(presenting_, frame.presenting) != frame.presenting) {
        set_full_screen(window, presenting_);
    }
    glm::ivec2 points{};
    SDL_GetWindowSize(window, &points.x, &points.y);
    const Vec2 to_fill = Vec2{points} / slide_size;
    const double usual = desktop_scale_ * frame.scale;
    scale_ = presenting_ ? std::max(std::min(to_fill.x, to_fill.y), 0.5)
                         : usual * (is_upright(Vec2{points} / usual) ? upright_scale : 1);
    input_.set_scale(scale_);
    watches_files_ = frame.watches_files;
    if (frame.animating || Input::is_unfinished()) {
        wake();
    }
}

} // namespace hitbox
