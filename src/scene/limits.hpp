// What a scene may hold. Within these, no sum or product in the engine comes near overflow.
#pragma once

#include "image/decode.hpp"   // limit::image_side
#include "platform/files.hpp" // limit::file_bytes

#include <cstddef>

namespace hitbox::limit {

inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t values =
    12'000'000;                           ///< In one file. Each takes about 50 bytes while it is read.
inline constexpr std::size_t keys = 1024; ///< In one object.
inline constexpr std::size_t bodies = 200'000;
inline constexpr std::size_t vertices = 1024; ///< Of a polygon; also the probes of a point set.
/// Of all a scene's masks together. Each takes about 200 bytes wherever the bodies are placed.
inline constexpr std::size_t mask_pieces = 1'000'000;

inline constexpr double coordinate = 1e9; ///< px, either way; also sizes, and angles in degrees.
inline constexpr double speed = 1e9;      ///< px/s, either way; also spin and gravity.
inline constexpr double mass = 1e12;      ///< kg
inline constexpr double least_mass = 1e-12;
inline constexpr double friction = 1e6;
inline constexpr double scale = 1e4; ///< Of a sprite.
inline constexpr double least_scale = 1e-4;
inline constexpr double timestep = 3600; ///< s
inline constexpr double least_timestep = 1e-9;
inline constexpr double steps = 1e9; ///< In one run of a command.

} // namespace hitbox::limit
