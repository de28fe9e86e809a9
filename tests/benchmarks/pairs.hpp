// The narrow phase, for Hitbox and its peers.
#pragma once

#include "geometry/vec2.hpp"

#include <functional>
#include <vector>

namespace hitbox::bench {

/// Two copies of one polygon, in many poses.
struct Pairs {
    std::vector<Vec2> vertices;
    std::vector<Pose> a;
    std::vector<Pose> b;
};

/// Works out one of the pairs, whose sines and cosines were taken beforehand. Returns its signed distance in
/// pixels; but if it is `timed`, it may skip whatever only serves that.
using Answerer = std::function<double(std::size_t index, bool timed)>;

[[nodiscard]] Answerer box2d_manifolds(const Pairs& pairs);
[[nodiscard]] Answerer box2d_distances(const Pairs& pairs);
[[nodiscard]] Answerer chipmunk_manifolds(const Pairs& pairs);

} // namespace hitbox::bench
