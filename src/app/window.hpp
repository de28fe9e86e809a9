// The window on the screen: its size and scale, its events, and when it needs a new frame.
#pragma once

#include "app/compositor.hpp"
#include "app/input.hpp"
#include "render/gl_window.hpp"
#include "sandbox/preferences.hpp"

#include <chrono>
#include <optional>

namespace hitbox {

class Window {
public:
    /// Makes a hidden window, and an ImGui context for it.
    /// Throws `std::runtime_error`, with the cure, if there is no display or no OpenGL 3.3.
    Window();

    void show(const WindowSize& size);

    /// Takes the events that have come, and shows a frame, unless the window is minimized.
    void show_frame(const MakeFrame& make_frame, FrameInput frame_input = {});

    /// Whether a frame now could differ from the last one.
    [[nodiscard]] bool needs_frame() const;

    /// Makes frames due for a while, as any event does.
    void wake() { last_change_ = Clock::now(); }

    /// Returns when a frame is due, or when a `DeferredTermination` is requested.
    void wait() const;

    /// The size that the user has left it at.
    [[nodiscard]] const WindowSize& size() const { return size_; }

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] bool is_idle() const;
    void take_events(FrameInput& frame_input);
    void follow(const Frame& frame);

    std::optional<double> chosen_scale_; ///< This comes first, so that a bad choice opens no window.
    GlWindow gl_window_{Display::needed};
    double desktop_scale_;
    double scale_;
    Compositor compositor_;
    Input input_;
    WindowSize size_;
    bool presenting_ = false;
    bool watches_files_ = false;
    Clock::time_point last_frame_ = Clock::now();
    Clock::time_point last_change_ = last_frame_;
};

} // namespace hitbox
