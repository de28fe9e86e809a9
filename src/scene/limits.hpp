// What a scene may hold. Within these limits, no sum or product in the engine comes near overflow.
#pragma once

#include "image/codecs.hpp"   // limit::image_side
#include "platform/files.hpp" // limit::file_bytes

#include <cstddef>

namespace hitbox::limit {

inline constexpr std::size_t nesting = 64;        ///< Brackets within brackets.
inline constexpr std::size_t values = 12'000'000; ///< JSON values in a file. Reading takes 50 bytes for each.
inline constexpr std::size_t keys = 1024;         ///< Keys in one object.
inline constexpr std::size_t bodies = 200'000;
inline constexpr std::size_t joints = 20'000;
inline constexpr std::size_t vertices = 1024; ///< Vertices of a polygon, or probes of a point set.
inline constexpr std::size_t parts = 256;     ///< Parts of a compound shape.
/// Rectangles in all of a scene's masks together. Each takes about 200 bytes wherever the bodies are placed.
inline constexpr std::size_t mask_pieces = 1'000'000;

/// Pixels in all the different frames, and images with a cleared background, of a scene: two of the largest.
inline constexpr std::size_t cut_pixels = std::size_t{2} * image_side * image_side;

/// Positions and sizes in px, and angles in degrees, of either sign.
inline constexpr double coordinate = 1e9;
inline constexpr double speed = 1e9; ///< Velocity in px/s, spin and gravity, of either sign.
inline constexpr double mass = 1e12; ///< kg
inline constexpr double least_mass = 1e-12;
inline constexpr double friction = 1e6;
inline constexpr double drag = 1e6;              ///< Per second.
inline constexpr double stiffness = 1e18;        ///< A spring's in kg/s², and its damping in kg/s.
inline constexpr double least_stiffness = 1e-12; ///< A soft surface's.
inline constexpr double energy = 1e30;           ///< A burst's, in kg·px²/s².
inline constexpr double scale = 1e4;             ///< A sprite's scale.
inline constexpr double least_scale = 1e-4;
inline constexpr double timestep = 3600; ///< s
inline constexpr double least_timestep = 1e-9;
inline constexpr double seconds = 1e13; ///< A time in the input, or a kinematic body's time to turn back.
inline constexpr double steps = 1e9;    ///< Steps in one run of a command.

} // namespace hitbox::limit
