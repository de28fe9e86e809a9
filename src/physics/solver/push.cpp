#include "physics/solver/push.hpp"

namespace hitbox::solver {
namespace {

constexpr double tolerance = tuning::slop / 100;

/// Makes a contact ask for its push, and returns how long that is.
double ask_for_push(Rows& all, const Seat& seat, std::array<double, 2> gaps) {
    const std::size_t lane = seat.lane;
    const double depth = -std::min(gaps[0], gaps[1]);
    const double most = std::max(tuning::push, tuning::push_share * depth);
    Row& row = all.rows[seat.row];
    row.friction[lane] = 0;
    row.grip.impulse[lane] = 0;
    for (std::size_t i = 0; i < seat.points; ++i) {
        Prop& prop = all.props_of(row)[i];
        prop.impulse[lane] = 0;
        prop.allowed[lane] = std::max(gaps[i] + tuning::slop, -most);
        if (depth > tuning::push) { // Levers only hold for small turns.
            prop.allowed[lane] = std::max(tuning::slop - depth, -most);
            prop.lever_a[lane] = 0;
            prop.lever_b[lane] = 0;
            prop.mass[lane] = 1 / (all.bodies[seat.a].inverse_mass + all.bodies[seat.b].inverse_mass);
        }
    }
    return std::clamp(depth - tuning::slop, 0.0, most);
}

} // namespace

void push_apart(Stage& stage, Island& island, std::span<const Twist> moves, double deepest, Strider& strider,
                std::span<Twist> pushes) {
    const bool is_pile = is_crowd(island) && stage.gravity() != Vec2{};
    if (deepest <= (is_pile ? tuning::crowd_slop : tuning::slop + tolerance)) {
        return;
    }
    double needed = 0;
    for (const Seat& seat : island.seats) {
        needed += ask_for_push(island.rows, seat, gaps_after(stage.holds[seat.hold], seat, moves));
    }
    const int sweeps = std::min(2 * island.sweeps, 200) +
                       static_cast<int>(std::min(deepest / tuning::depth_for_a_sweep, 20.0));
    stage.work_left -= std::ssize(island.seats) * strider.solve(island.rows, pushes, sweeps, tolerance);

    // A body that is squeezed from both sides may have only a very long way out.
    double farthest = 0;
    for (std::size_t k = 1; k < pushes.size(); ++k) {
        const double swung = stage.figure(island.members[k]).swing() * std::abs(pushes[k].angular);
        farthest = std::max(farthest, glm::length(pushes[k].linear) + swung);
    }
    const double share = std::min(1.0, 4 * needed / std::max(farthest, needed));
    for (Twist& push : pushes) {
        push = {share * push.linear, share * push.angular};
    }
}

} // namespace hitbox::solver
