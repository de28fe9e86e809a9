// One iteration of sequential impulses, on four or eight contacts at a time. Read sequential_impulses.cpp
// first: this is its twin, and a test holds the two together. Read `Lanes` as `float`, and the formulas are
// the same. Time is counted in substeps, so a velocity is how far a body moves in one.
#pragma once

#include "physics/lanes.hpp"

namespace hitbox {

/// The `JacobianRow` of each lane.
template <class Lanes>
struct WideRow {
    Lanes lever_a;
    Lanes lever_b;
    Lanes impulse;
    Lanes effective_mass; ///< 1 / K
};

/// The `ContactConstraint` of each lane. No two lanes share a body that can be pushed. An empty lane is all
/// zeros, and so joins the scenery to itself.
template <class Lanes>
struct alignas(sizeof(Lanes)) ContactBatch {
    std::array<std::uint32_t, lane_count<Lanes>> a;
    std::array<std::uint32_t, lane_count<Lanes>> b;
    Lanes normal_x;
    Lanes normal_y;
    Lanes friction;
    Lanes sunk_gap;      ///< A gap below this one, which is negative, is pushed out and not eased out.
    Lanes total_impulse; ///< Along the normal, over the substeps so far.
    std::array<Lanes, 2> inverse_masses;
    std::array<Lanes, 2> inverse_inertias;
    WideRow<Lanes> tangent;
    WideRow<Lanes> first;
    Lanes first_gap; ///< At the start of the frame.
    // A batch of contacts that have one point each never reads the rest.
    WideRow<Lanes> second;
    Lanes second_gap;
    Lanes coupling;   ///< Between the two points.
    Lanes block_mass; ///< The first point's effective mass when the second is solved with it.
};

/// Each body's numbers are x, y and the angular one.
struct WideBodies {
    FourLanes* velocities = nullptr;
    const FourLanes* moves = nullptr; ///< Since the start of the frame.
};

/// A batch's bodies, taken out of their list to be worked on.
template <class Lanes>
class BatchBodies {
public:
    BatchBodies(const ContactBatch<Lanes>& batch, const FourLanes* list)
        : batch_(batch), a_(gather<Lanes>(list, batch.a)), b_(gather<Lanes>(list, batch.b)) {}

    [[nodiscard]] Lanes closing(const WideRow<Lanes>& row) const { return closing_ + turning(row); }
    [[nodiscard]] Lanes sliding() const { return sliding_ + turning(batch_.tangent); }

    /// Adds `change` to a point's impulse.
    void push(const WideRow<Lanes>& row, Lanes change) {
        closing_ -= (batch_.inverse_masses[0] + batch_.inverse_masses[1]) * change;
        pushed_ += change;
        turn(row, change);
    }

    /// Adds to the friction, and puts the bodies back.
    void finish(Lanes friction, FourLanes* list) {
        turn(batch_.tangent, friction);
        const std::array impulse{pushed_ * batch_.normal_x - friction * batch_.normal_y,
                                 pushed_ * batch_.normal_y + friction * batch_.normal_x};
        const auto& [of_a, of_b] = batch_.inverse_masses;
        scatter<Lanes>(list, batch_.a,
                       {a_[0] - of_a * impulse[0], a_[1] - of_a * impulse[1], a_[2], Lanes{}});
        scatter<Lanes>(list, batch_.b,
                       {b_[0] + of_b * impulse[0], b_[1] + of_b * impulse[1], b_[2], Lanes{}});
    }

private:
    [[nodiscard]] Lanes turning(const WideRow<Lanes>& row) const {
        return a_[2] * row.lever_a - b_[2] * row.lever_b;
    }

    void turn(const WideRow<Lanes>& row, Lanes impulse) {
        a_[2] -= batch_.inverse_inertias[0] * row.lever_a * impulse;
        b_[2] += batch_.inverse_inertias[1] * row.lever_b * impulse;
    }

    const ContactBatch<Lanes>& batch_;
    std::array<Lanes, 4> a_;
    std::array<Lanes, 4> b_;
    // These two are the speeds of the centres.
    Lanes closing_ = (a_[0] - b_[0]) * batch_.normal_x + (a_[1] - b_[1]) * batch_.normal_y;
    Lanes sliding_ = (a_[1] - b_[1]) * batch_.normal_x - (a_[0] - b_[0]) * batch_.normal_y;
    Lanes pushed_{};
};

/// Works out the effective masses, and adds the impulses to the velocities. Each body's `inverse_masses` are
/// its inverse mass and its inverse inertia.
template <class Lanes>
void warm_start(ContactBatch<Lanes>& batch, const FourLanes* inverse_masses, FourLanes* velocities) {
    const std::array of_a = gather<Lanes>(inverse_masses, batch.a);
    const std::array of_b = gather<Lanes>(inverse_masses, batch.b);
    batch.inverse_masses = {of_a[0], of_b[0]};
    batch.inverse_inertias = {of_a[2], of_b[2]};
    const auto coupling = [&](const WideRow<Lanes>& one, const WideRow<Lanes>& other) {
        return of_a[0] + of_b[0] + of_a[2] * one.lever_a * other.lever_a +
               of_b[2] * one.lever_b * other.lever_b;
    };
    for (WideRow<Lanes>* row : {&batch.tangent, &batch.first, &batch.second}) {
        row->effective_mass = inverse_above(1e-30F, coupling(*row, *row));
    }
    // Two points that act almost alike cannot be told apart, and are solved one at a time after all.
    batch.coupling = coupling(batch.first, batch.second);
    const Lanes likeness =
        batch.coupling * batch.first.effective_mass * (batch.coupling * batch.second.effective_mass);
    batch.block_mass = batch.first.effective_mass * inverse_above(1e-3F, 1 - likeness);

    BatchBodies bodies(batch, velocities);
    bodies.push(batch.first, batch.first.impulse);
    bodies.push(batch.second, batch.second.impulse);
    bodies.finish(batch.tangent.impulse, velocities);
}

/// How soft every contact is, in shares for one substep.
struct Softness {
    float kept = 1;   ///< Of its impulse.
    float easing = 0; ///< Of its overlap, the share that it undoes.
};

/// Solves each contact of a batch as if it were alone.
template <bool has_two_points, class Lanes>
void solve_batch(ContactBatch<Lanes>& batch, WideBodies list, Softness softness) {
    const BatchBodies moved(batch, list.moves);
    BatchBodies bodies(batch, list.velocities);
    // A contact that has sunk is soft no more.
    const auto allowed = [&](Lanes gap) {
        return gap > batch.sunk_gap ? lane_max(gap, softness.easing * gap) : Lanes{};
    };
    const auto set_impulse = [&](WideRow<Lanes>& row, Lanes change, Lanes gap) {
        const Lanes kept = gap > batch.sunk_gap ? softness.kept * row.impulse : row.impulse;
        const Lanes old = std::exchange(row.impulse, lane_max(kept + change, Lanes{}));
        bodies.push(row, row.impulse - old);
        return row.impulse;
    };
    WideRow<Lanes>& first = batch.first;
    const Lanes first_gap = batch.first_gap - moved.closing(first);
    const Lanes first_allowed = allowed(first_gap);
    Lanes pushed{};
    if constexpr (has_two_points) {
        WideRow<Lanes>& second = batch.second;
        const Lanes second_gap = batch.second_gap - moved.closing(second);
        const Lanes excess = bodies.closing(second) - allowed(second_gap);
        const Lanes first_change = batch.block_mass * (bodies.closing(first) - first_allowed -
                                                       batch.coupling * second.effective_mass * excess);
        pushed = set_impulse(second,
                             second.effective_mass *
                                 (excess - batch.coupling * lane_max(first_change, -first.impulse)),
                             second_gap);
    }
    pushed += set_impulse(first, first.effective_mass * (bodies.closing(first) - first_allowed), first_gap);
    batch.total_impulse += pushed;

    const Lanes most = batch.friction * pushed;
    const Lanes old = batch.tangent.impulse;
    batch.tangent.impulse =
        lane_min(lane_max(old + batch.tangent.effective_mass * bodies.sliding(), -most), most);
    bodies.finish(batch.tangent.impulse - old, list.velocities);
}

/// Moves bodies that have sunk too deep most of the way back, and gives them no speed.
template <class Lanes>
void push_out(const ContactBatch<Lanes>& batch, FourLanes* moves) {
    BatchBodies moved(batch, moves);
    const auto push = [&](const WideRow<Lanes>& row, Lanes first_gap) {
        moved.push(row, 0.8F * row.effective_mass *
                            lane_max(moved.closing(row) - first_gap + batch.sunk_gap, Lanes{}));
    };
    push(batch.second, batch.second_gap);
    push(batch.first, batch.first_gap);
    moved.finish(Lanes{}, moves);
}

} // namespace hitbox
