// Feeds SDL's events to ImGui. Its backend counts in points and the panels in units (see window.cpp), so
// every place that passes between the two is converted here.
#pragma once

#include "app/keyboard.hpp"
#include "ui/widgets.hpp"

#include <SDL.h>

#include <optional>

namespace hitbox {

/// Needs the same current ImGui context for its whole lifetime.
class Input {
public:
    /// `scale` is the number of points to a unit.
    Input(SDL_Window* window, double scale);
    ~Input();
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    void take(SDL_Event event);
    /// Changes the scale, and tells ImGui where the pointer is in the new units.
    void set_scale(double scale);
    void start_frame();
    /// Call once a frame. A finger that has come and gone since the last frame is there for this one.
    [[nodiscard]] std::vector<Finger> take_fingers();

    /// Whether more frames are needed: ImGui spreads queued input over several, and a held button repeats.
    [[nodiscard]] static bool is_unfinished();

private:
    struct Touch {
        SDL_FingerID id = 0;
        Finger finger;
        bool lifted = false;
    };

    void send_pointer() const;
    void take_touch(const SDL_TouchFingerEvent& event);

    SDL_Window* window_;
    Keyboard keyboard_;
    double scale_;
    std::optional<Vec2> pointer_; ///< The place in points. It is empty outside the window.
    std::vector<Touch> touches_;
};

} // namespace hitbox
