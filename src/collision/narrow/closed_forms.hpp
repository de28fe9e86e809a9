// The three pairs that need no search. Start reading here.
#pragma once

#include "collision/narrow/separation.hpp"

namespace hitbox {

struct Ball {
    Vec2 center{};
    double radius = 0;
};

/// One comparison of a test: it holds when `left` ≤ `right`.
struct Inequality {
    double left = 0;
    double right = 0;
};

[[nodiscard]] bool holds(const Inequality& inequality);

/// Two boxes intersect when all four hold: neither lies wholly to one side of the other.
struct EdgeTest {
    Inequality a_left_b_right;
    Inequality b_left_a_right;
    Inequality a_top_b_bottom;
    Inequality b_top_a_bottom;
};

[[nodiscard]] EdgeTest edge_test(const Bounds& a, const Bounds& b);

/// The same test from the middle: on each axis, the distance of the centres against the two half sizes.
struct CenterTest {
    Inequality x;
    Inequality y;
};

[[nodiscard]] CenterTest center_test(const Bounds& a, const Bounds& b);

[[nodiscard]] Separation separation(const Bounds& a, const Bounds& b);
[[nodiscard]] Separation separation(const Ball& a, const Ball& b);
[[nodiscard]] Separation separation(const Bounds& a, const Ball& b);

} // namespace hitbox
