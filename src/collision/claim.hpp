// A claim is the answer that a student's program gave about a pair of shapes, which may be wrong. `hitbox
// check` judges claims, a scene file can hold one, and the window draws it beside the right answer.
#pragma once

#include "geometry/shape.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace hitbox {

/// What a program is asked: whether two shapes hit, how they bounce, when a moving A first touches B, or
/// where a box ends a move among solids. The last is about no pair.
enum class TestType : std::uint8_t { overlap, bounce, sweep, move };
inline constexpr auto test_type_names =
    std::to_array<std::string_view>({"overlap", "bounce", "sweep", "move"});

struct Velocities {
    Vec2 a{};
    Vec2 b{};

    bool operator==(const Velocities&) const = default;
};

/// A number that the program failed to work out, as by dividing by zero, is NaN.
struct Claim {
    bool intersects = false;
    std::optional<double> distance;
    std::optional<Vec2> normal;
    std::optional<double> time;           ///< In a sweep, the share of the move at the first touch.
    std::optional<Velocities> velocities; ///< After a bounce. They are the whole of its answer.
    std::optional<Vec2> corner;           ///< Of the box after a move. It too is the whole answer.
};

struct PlacedShape {
    Shape shape;
    Pose pose;
    Vec2 velocity{}; ///< Only a bounce has velocities and masses.
    double mass = 1;
};

/// A claim, and all that the program was asked.
struct ClaimedPair {
    PlacedShape a;
    PlacedShape b;
    Claim claim;
    TestType type = TestType::overlap;
    Vec2 move{};                  ///< A's move, in a sweep.
    double restitution = 1;       ///< Of a bounce.
    bool touching_misses = false; ///< Whether a gap of exactly zero counts as a miss.
};

} // namespace hitbox
