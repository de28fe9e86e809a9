// Many contacts at once. Each must push just hard enough that its points close no faster than they may, but
// never pull. A push at one contact disturbs the others, so they are solved in turn, over and over:
//
//   1. Start from the last answer (warm starting). A stack at rest then needs no correction at all.
//   2. Sweep: give each contact the change of impulse that would be right if it were alone. It is the total
//      that may not pull, so a later sweep can take back an earlier one's excess.
//   3. A sweep passes on only a thousandth of the weight of a box through one a thousand times lighter. So
//      while sweeps keep changing the impulses the same way, stride on that way (conjugate gradients).
#pragma once

#include "geometry/vec2.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace hitbox::solver {

/// A velocity and a spin; or, when overlaps are pushed out, a shift and a turn.
struct Twist {
    Vec2 linear{};
    double angular = 0;
};

struct Impulses {
    std::array<double, 2> normal{};
    double friction = 0;
};

/// One contact. Bodies are numbered within their island.
struct Row {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    Vec2 normal{};
    std::array<double, 2> lever_a{};
    std::array<double, 2> lever_b{};
    double grip_a = 0;
    double grip_b = 0;
    double inverse_mass_a = 0;
    double inverse_mass_b = 0;
    double inverse_inertia_a = 0;
    double inverse_inertia_b = 0;
    double friction = 0;
    std::array<double, 2> allowed{}; ///< How fast each point may close.
    Impulses impulses;

    // From `weigh`. K is as in impulse.hpp; `coupling` is what an impulse at one point does at the other.
    std::array<double, 2> mass{}; ///< 1 / K. Zero for a second point that is not there.
    double coupling = 0;
    std::array<double, 2> both{}; ///< The first point's impulse for each point's speed, if both press.
    double sliding_mass = 0;
};

/// Works out the row's masses from its levers.
void weigh(Row& row, bool has_two_points);

/// How fast each point closes.
[[nodiscard]] inline std::array<double, 2> closing(const Row& row, std::span<const Twist> bodies) {
    const Twist& a = bodies[row.a];
    const Twist& b = bodies[row.b];
    const double straight = glm::dot(a.linear - b.linear, row.normal);
    return {straight + a.angular * row.lever_a[0] - b.angular * row.lever_b[0],
            straight + a.angular * row.lever_a[1] - b.angular * row.lever_b[1]};
}

inline void apply(const Row& row, const Impulses& impulses, Twist& a, Twist& b) {
    const auto [first, second] = impulses.normal;
    const Vec2 push = (first + second) * row.normal + impulses.friction * perpendicular(row.normal);
    a.linear -= row.inverse_mass_a * push;
    b.linear += row.inverse_mass_b * push;
    a.angular -= row.inverse_inertia_a *
                 (first * row.lever_a[0] + second * row.lever_a[1] + impulses.friction * row.grip_a);
    b.angular += row.inverse_inertia_b *
                 (first * row.lever_b[0] + second * row.lever_b[1] + impulses.friction * row.grip_b);
}

class RowSolver {
public:
    /// Steps 2 and 3, until no contact is wrong by more than `tolerance` or the sweeps run out. Returns how
    /// many it made.
    int solve(std::span<Row> rows, std::span<Twist> bodies, int sweeps, double tolerance);

private:
    std::vector<Impulses> changes_;
    std::vector<Impulses> strides_;
};

} // namespace hitbox::solver
