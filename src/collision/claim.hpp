// What somebody else's code says about a pair, which may be wrong.
#pragma once

#include "geometry/shape.hpp"

#include <optional>

namespace hitbox {

/// A number that the code failed to work out, as by dividing by zero, is NaN.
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
