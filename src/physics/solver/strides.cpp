#include "physics/solver/strides.hpp"

#include "physics/solver/reuse.hpp"

namespace hitbox::solver {

int Strider::solve(Rows& all, std::span<Twist> speeds, int sweeps, double tolerance) {
    const bool strides = sweeps > 2; // The first sweep only shows the way.
    if (strides) {
        stride(all, speeds, 0);
    }
    double energy_before = 0;
    for (int made = 1;; ++made) {
        const Progress progress = sweep(all, speeds);
        if (made == sweeps || progress.worst <= tolerance) {
            return made; // A stride may leave a contact pulling, so a sweep always has the last word.
        }
        if (strides) {
            // Without headway, choose the direction afresh.
            stride(all, speeds, progress.energy < energy_before ? progress.energy / energy_before : 0);
        }
        energy_before = progress.energy;
    }
}

/// Goes on by this share of the last stride. The speeds follow from the impulses, so they stride along.
void Strider::stride(Rows& all, std::span<Twist> speeds, double share) {
    const auto go_on = [share](auto& value, auto& before, auto& stride) {
        if (share > 0) {
            value += share * stride;
        }
        stride = value - before;
        before = value;
    };
    resize_with_room(impulses_, all.rows.size() + all.props.size());
    auto track = impulses_.begin();
    for (Row& row : all.rows) {
        go_on(row.grip.impulse, track->before, track->stride);
        ++track;
    }
    for (Prop& prop : all.props) {
        go_on(prop.impulse, track->before, track->stride);
        ++track;
    }
    resize_with_room(speeds_, speeds.size());
    for (std::size_t k = 0; k < speeds.size(); ++k) {
        go_on(speeds[k].linear, speeds_[k].before.linear, speeds_[k].stride.linear);
        go_on(speeds[k].angular, speeds_[k].before.angular, speeds_[k].stride.angular);
    }
}

} // namespace hitbox::solver
