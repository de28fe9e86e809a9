// A run as a series of pictures, for a GIF. It plays as in the window, holding on hits if that does.
#pragma once

#include "draw/draw_list.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

inline constexpr double film_frame_seconds = 0.04; ///< A whole number of a GIF's hundredths.
inline constexpr double longest_film = 120;        ///< Seconds of the run.

/// Up to the present moment; or a few seconds, if the run has hardly begun.
[[nodiscard]] double seconds_to_film(const Sandbox& sandbox);

class Film {
public:
    /// From the start of the timeline, at the sandbox's speed.
    Film(Sandbox sandbox, double seconds);

    /// Nothing once it is over. Throws `InputError` if it goes on for minutes.
    [[nodiscard]] std::optional<DrawList> next();
    /// From 0 to 1.
    [[nodiscard]] double progress() const;

private:
    Sandbox sandbox_;
    double start_ = 0;
    double seconds_;
    int frames_ = 0;
};

} // namespace hitbox
