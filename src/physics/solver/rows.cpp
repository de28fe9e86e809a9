#include "physics/solver/rows.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox::solver {
namespace {

struct Progress {
    double worst = 0;  ///< The largest change of speed that a contact needed.
    double energy = 0; ///< The sum of each change of impulse times its change of speed.
};

/// Both points together, exactly: one after the other, they would rock a box between them for ever.
std::array<double, 2> normal_impulses(const Row& row, std::array<double, 2> excess) {
    const auto [first, second] = row.impulses.normal;
    // Suppose that both press. If the first would pull, it does not; the second follows, then the first.
    const double supposed = std::max(first + row.both[0] * excess[0] + row.both[1] * excess[1], 0.0);
    const double new_second =
        std::max(second + row.mass[1] * (excess[1] - row.coupling * (supposed - first)), 0.0);
    return {std::max(first + row.mass[0] * (excess[0] - row.coupling * (new_second - second)), 0.0),
            new_second};
}

Progress sweep(std::span<Row> rows, std::span<Twist> bodies, std::span<Impulses> changes) {
    Progress progress;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        Row& row = rows[i];
        Impulses& total = row.impulses;
        const std::array<double, 2> speeds = closing(row, bodies);
        Twist a = bodies[row.a];
        Twist b = bodies[row.b];
        const std::array normal =
            normal_impulses(row, {speeds[0] - row.allowed[0], speeds[1] - row.allowed[1]});
        Impulses change{{normal[0] - total.normal[0], normal[1] - total.normal[1]}};
        apply(row, change, a, b);

        const double sliding = glm::dot(a.linear - b.linear, perpendicular(row.normal)) +
                               a.angular * row.grip_a - b.angular * row.grip_b;
        const double most = row.friction * (normal[0] + normal[1]);
        const double friction = std::min(std::max(total.friction + row.sliding_mass * sliding, -most), most);
        change.friction = friction - total.friction;
        apply(row, {.friction = change.friction}, a, b);

        total = {normal, friction};
        bodies[row.a] = a;
        bodies[row.b] = b;
        changes[i] = change;
        const double size =
            std::abs(change.normal[0]) + std::abs(change.normal[1]) + std::abs(change.friction);
        const double speed = size * (row.inverse_mass_a + row.inverse_mass_b);
        progress = {std::max(progress.worst, speed), progress.energy + size * speed};
    }
    return progress;
}

Impulses operator*(double factor, const Impulses& i) {
    return {{factor * i.normal[0], factor * i.normal[1]}, factor * i.friction};
}

Impulses operator+(const Impulses& i, const Impulses& j) {
    return {{i.normal[0] + j.normal[0], i.normal[1] + j.normal[1]}, i.friction + j.friction};
}

} // namespace

void weigh(Row& row, bool has_two_points) {
    const auto compliance = [&](double a1, double a2, double b1, double b2) {
        return row.inverse_mass_a + row.inverse_mass_b + row.inverse_inertia_a * a1 * a2 +
               row.inverse_inertia_b * b1 * b2;
    };
    const auto [a0, a1] = row.lever_a;
    const auto [b0, b1] = row.lever_b;
    const double first = compliance(a0, a0, b0, b0);
    const double second = compliance(a1, a1, b1, b1);
    row.sliding_mass = 1 / compliance(row.grip_a, row.grip_a, row.grip_b, row.grip_b);
    row.coupling = compliance(a0, a1, b0, b1);
    row.mass = {1 / first, has_two_points ? 1 / second : 0};
    // Points that act almost alike cannot be told apart, and are simply solved in turn.
    const double determinant = first * second - row.coupling * row.coupling;
    row.both = has_two_points && determinant > 1e-9 * first * second
                   ? std::array{second / determinant, -row.coupling / determinant}
                   : std::array{0.0, 0.0};
}

int RowSolver::solve(std::span<Row> rows, std::span<Twist> bodies, int sweeps, double tolerance) {
    changes_.resize(rows.size());
    strides_.resize(rows.size());
    double energy_before = 0;
    for (int left = sweeps - 1;; --left) {
        const Progress progress = sweep(rows, bodies, changes_);
        if (left == 0 || progress.worst <= tolerance) {
            return sweeps -
                   left; // A stride may leave a contact pulling, so a sweep always has the last word.
        }
        if (progress.energy >= energy_before) {
            std::ranges::copy(changes_, strides_.begin()); // No headway: choose the direction afresh.
        } else {
            const double share = progress.energy / energy_before;
            for (std::size_t i = 0; i < rows.size(); ++i) {
                Row& row = rows[i];
                const Impulses stride = share * strides_[i];
                row.impulses = row.impulses + stride;
                apply(row, stride, bodies[row.a], bodies[row.b]);
                strides_[i] = stride + changes_[i];
            }
        }
        energy_before = progress.energy;
    }
}

} // namespace hitbox::solver
