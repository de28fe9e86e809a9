// Three kinds of length meet here. OpenGL counts pixels. SDL counts points, which on macOS and Wayland are
// several pixels each, but on X11 always one. ImGui and the canvas count units, which look the same size
// on every screen; `scale` is the number of points to a unit.
#include "app/main_loop.hpp"

#include "app/compositor.hpp"
#include "app/input.hpp"
#include "base/errors.hpp"
#include "base/strings.hpp"
#include "image/codecs.hpp"
#include "platform/data_folder.hpp"
#include "platform/system.hpp"
#include "render/gl_window.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <thread>
#include <utility>

namespace hitbox {
namespace {

using Clock = std::chrono::steady_clock;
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

void show(SDL_Window* window, const WindowSize& wanted, double scale) {
    constexpr int least_side = 200;
    glm::ivec2 size = glm::max(glm::round(Vec2{wanted.width, wanted.height} * scale), Vec2{least_side});
    if (SDL_Rect screen{}; SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &screen) == 0) {
        size = glm::min(size, {screen.w, screen.h});
    }
    SDL_SetWindowSize(window, size.x, size.y);
    SDL_SetWindowMinimumSize(window, least_side, least_side);
    SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    SDL_ShowWindow(window);
    if (wanted.maximized) {
        SDL_MaximizeWindow(window);
    }
    SDL_GL_SetSwapInterval(1);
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

/// A signal does not wake SDL, so the wait is cut into short ones.
void wait_for_event(bool at_most_a_second) {
    constexpr int milliseconds = 250;
    const auto until = at_most_a_second ? Clock::now() + 1s : Clock::time_point::max();
    while (SDL_WaitEventTimeout(nullptr, milliseconds) == 0 && !DeferredTermination::is_requested() &&
           Clock::now() < until) {
    }
}

Frame draw(SDL_Window* window, double scale, Compositor& compositor, const MakeFrame& make_frame,
           const FrameInput& frame_input) {
    glm::ivec2 points{};
    glm::ivec2 pixels{};
    SDL_GetWindowSize(window, &points.x, &points.y);
    SDL_GL_GetDrawableSize(window, &pixels.x, &pixels.y);
    const double pixels_per_unit = scale * std::max(pixels.x, 1) / std::max(points.x, 1);
    Frame frame = compositor.draw(make_frame, frame_input, pixels, pixels_per_unit);
    SDL_GL_SwapWindow(window);
    if (!frame.title.empty() && frame.title != SDL_GetWindowTitle(window)) {
        SDL_SetWindowTitle(window, frame.title.c_str());
    }
    return frame;
}

/// Makes the window full screen or not, as the frame asks, and returns the scale for the next frame.
double follow(SDL_Window* window, const Frame& frame, double desktop, bool was_presenting) {
    if (frame.presenting != was_presenting) {
        SDL_SetWindowFullscreen(window, frame.presenting ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        (frame.presenting ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    }
    glm::ivec2 points{};
    SDL_GetWindowSize(window, &points.x, &points.y);
    const Vec2 to_fill = Vec2{points} / slide_size;
    return frame.presenting ? std::max(std::min(to_fill.x, to_fill.y), 0.5) : desktop * frame.scale;
}

} // namespace

WindowSize run_main_loop(const std::function<WindowSize()>& set_up, const MakeFrame& make_frame) {
    const std::optional<double> choice = chosen_scale();
    const GlWindow gl_window(Display::needed);
    SDL_Window* window = gl_window.handle();
    const double desktop = choice.value_or(desktop_scale(window));
    double scale = desktop;
    bool presenting = false;
    bool watches_files = false;
    Compositor compositor;
    Input input(window, scale);
    WindowSize size = set_up();
    set_icon(window);
    show(window, size, desktop);

    auto last_frame = Clock::now();
    auto last_change = last_frame;
    for (FrameInput frame_input; !DeferredTermination::is_requested();) {
        if (last_frame > last_change + linger || is_minimized(window)) {
            wait_for_event(watches_files);
            last_frame = Clock::now(); // The wait is no part of the scene's time.
        }
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) {
                frame_input.close_requested = true;
            } else if (event.type == SDL_DROPFILE) {
                frame_input.dropped.emplace_back(event.drop.file);
                SDL_free(event.drop.file);
            } else if (event.type == SDL_DROPTEXT) {
                SDL_free(event.drop.file);
            }
            input.take(event);
            last_change = Clock::now();
            if (event.type == SDL_KEYDOWN && (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
                break; // If Ctrl's release came in the same frame, ImGui would see the key without it.
            }
        }
        if (is_minimized(window) && !frame_input.close_requested) {
            continue;
        }
        if (is_minimized(window)) {
            SDL_RestoreWindow(window); // The user may be asked to save.
        }

        const auto now = Clock::now();
        frame_input.seconds =
            std::min<std::chrono::duration<double>>(now - last_frame, longest_frame).count();
        last_frame = now;
        input.start_frame();
        const Frame frame = draw(window, scale, compositor, make_frame, std::exchange(frame_input, {}));
        note_size(window, desktop, size);
        scale = follow(window, frame, desktop, std::exchange(presenting, frame.presenting));
        input.set_scale(scale);
        watches_files = frame.watches_files;
        if (frame.quit) {
            break;
        }
        if (frame.animating || Input::is_unfinished()) {
            last_change = now;
        }
        std::this_thread::sleep_until(now + shortest_frame);
    }
    return size;
}

} // namespace hitbox
