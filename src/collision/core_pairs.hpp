// The mid phase: a branch-and-bound search of two colliders' bounding volume hierarchies for close cores.
// Two masks can have a million pairs of pieces, nearly all far apart. So pieces are tested in groups: two
// shapes are never nearer, and never deeper in each other, than the boxes around them.
//
//   1. If two groups' boxes are out of reach, so is every pair of their cores.
//   2. Otherwise halve the larger group, and try the nearer half first.
#pragma once

#include "collision/narrow/separation.hpp"
#include "geometry/collider.hpp"

#include <optional>
#include <vector>

namespace hitbox {

struct NearCores {
    std::size_t a = 0;
    std::size_t b = 0;
    Separation separation;
};

/// Counts a search's box tests. After `enough` of them, any overlapping pair will do for the deepest.
struct WorkBudget {
    std::size_t enough = 0;
    std::size_t spent = 0;
};

/// With b moved by `shift`: the nearest or deepest pair, if its signed distance is at most `reach`.
[[nodiscard]] std::optional<NearCores> closest_cores(const Collider& a, const Collider& b, Vec2 shift = {},
                                                     double reach = infinity, WorkBudget* budget = nullptr);

/// With b moved by `shift`: every pair whose signed distance is at most `reach`, up to `most` of them.
[[nodiscard]] std::vector<NearCores> cores_within(const Collider& a, const Collider& b, Vec2 shift,
                                                  double reach, std::size_t most);

} // namespace hitbox
