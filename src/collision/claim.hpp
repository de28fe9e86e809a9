// A claim is the answer that a student's program gave about a pair of shapes, which may be wrong. `hitbox
// check` judges claims, a scene file can hold one, and the window draws it beside the right answer.
#pragma once

#include "geometry/shape.hpp"

#include <optional>

namespace hitbox {

/// A number that the program failed to work out, as by dividing by zero, is NaN.
struct Claim {
    bool intersects = false;
    std::optional<double> distance;
    std::optional<Vec2> normal;
};

struct PlacedShape {
    Shape shape;
    Pose pose;
};

/// A claim, and the two shapes that it is about.
struct ClaimedPair {
    PlacedShape a;
    PlacedShape b;
    Claim claim;
};

} // namespace hitbox
