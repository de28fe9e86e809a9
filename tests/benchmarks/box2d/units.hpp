#pragma once

#include "geometry/vec2.hpp"

#include <box2d/box2d.h>

namespace hitbox::bench {

inline constexpr double pixels_per_metre = 30;

inline float metres(double length) { return static_cast<float>(length / pixels_per_metre); }
inline b2Vec2 metres(Vec2 v) { return {metres(v.x), metres(v.y)}; }
inline Vec2 pixels(b2Vec2 v) { return Vec2{v.x, v.y} * pixels_per_metre; }

} // namespace hitbox::bench
