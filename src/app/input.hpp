// Feeds SDL's events to ImGui. Its backend counts in points and the panels in units (see main_loop.cpp), so
// every place that passes between the two is converted here.
#pragma once

#include "geometry/vec2.hpp"

#include <SDL.h>

#include <optional>

namespace hitbox {

/// Needs the same current ImGui context from its making to its end.
class Input {
public:
    /// `scale` is the number of points to a unit.
    Input(SDL_Window* window, double scale);
    ~Input();
    Input(const Input&) = delete;
    Input(Input&&) = delete;
    Input& operator=(const Input&) = delete;
    Input& operator=(Input&&) = delete;

    void take(SDL_Event event);
    /// A pointer that stays where it is now lies over something else, and ImGui is told so.
    void set_scale(double scale);
    void start_frame();

    /// ImGui takes a burst of input over several frames, and a held button may repeat.
    [[nodiscard]] static bool is_unfinished();

private:
    void send_pointer() const;

    SDL_Window* window_;
    double scale_;
    std::optional<Vec2> pointer_; ///< In points. None while it is away from the window.
};

} // namespace hitbox
