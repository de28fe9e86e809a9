// A move as a first game sees it: an upright box wishes to move by (dx, dy) among upright solids. This is
// the question that a student's own `move` function is asked, and that the judge (symptoms.hpp) looks at.
#pragma once

#include "geometry/bounds.hpp"

#include <compare>
#include <map>
#include <vector>

namespace hitbox {

/// An upright rectangle, measured from the corner with the least x and y.
struct Rect {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    auto operator<=>(const Rect&) const = default;
};

[[nodiscard]] inline Vec2 corner_of(const Rect& rect) { return {rect.x, rect.y}; }
[[nodiscard]] inline Vec2 size(const Rect& rect) { return {rect.w, rect.h}; }
[[nodiscard]] inline Bounds bounds_of(const Rect& rect) {
    return {corner_of(rect), corner_of(rect) + size(rect)};
}
[[nodiscard]] inline Rect rect_of(const Bounds& box) {
    return {box.min.x, box.min.y, size(box).x, size(box).y};
}

struct BoxMove {
    Rect box;
    double dx = 0;
    double dy = 0;
    std::vector<Rect> solids;

    [[nodiscard]] Vec2 wish() const { return {dx, dy}; }
    auto operator<=>(const BoxMove&) const = default;
};

/// What a student's function has answered. The engine only looks answers up, so a replay never runs the
/// function. A player whose move has no answer stays where it is.
struct MoveAnswers {
    bool integers = false;           ///< The function works in whole numbers, so each question is rounded.
    std::map<BoxMove, Vec2> corners; ///< Where each move left the box's corner.
};

} // namespace hitbox
