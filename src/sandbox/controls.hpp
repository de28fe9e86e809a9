// The groups of controls that a lesson can show or hide.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hitbox {

enum class Control : std::uint8_t {
    play,
    response,
    stepper,
    world,
    overlays,
    editor,
    shape,
    position,
    size,
    angle,
    velocity,
    mass,
    restitution,
    fits,
    why,
    steps,
    impulse,
    mistakes
};

/// In the order of `Control`.
inline constexpr auto control_names = std::to_array<std::string_view>(
    {"play", "response", "stepper", "world", "overlays", "editor", "shape", "position", "size", "angle",
     "velocity", "mass", "restitution", "fits", "why", "steps", "impulse", "mistakes"});

} // namespace hitbox
