#include "physics/solver/sequential_impulses.hpp"

#include "physics/solver/step_context.hpp"

#include <algorithm>

namespace hitbox::solver {
namespace {

/// What the bodies of a batch's contacts have in `list`, lane by lane.
template <class Item>
SimdDouble gather(std::span<const Item> list, std::array<std::uint32_t, lane_count> ids,
                  double Item::* field) {
    return SimdDouble{list[ids[0]].*field, list[ids[1]].*field};
}

/// A batch's bodies, taken out of their lists to be worked on. Only their speeds relative to each other
/// matter, along the normal and along the surface.
class BatchBodies {
public:
    BatchBodies(const ConstraintSystem& all, const ConstraintBatch& batch, std::span<const Velocity> twists)
        : row_(batch), bodies_(all.bodies), spin_a_(gather(twists, batch.a, &Velocity::angular)),
          spin_b_(gather(twists, batch.b, &Velocity::angular)) {
        const Vec2 first = twists[batch.a[0]].linear - twists[batch.b[0]].linear;
        const Vec2 second = twists[batch.a[1]].linear - twists[batch.b[1]].linear;
        const SimdDouble x{first.x, second.x};
        const SimdDouble y{first.y, second.y};
        closing_ = x * batch.normal_x + y * batch.normal_y;
        sliding_ = y * batch.normal_x - x * batch.normal_y;
    }

    [[nodiscard]] SimdDouble closing(const ConstraintPoint& point) const { return closing_ + turning(point); }
    [[nodiscard]] SimdDouble sliding() const { return sliding_ + turning(row_.tangent); }
    [[nodiscard]] SimdDouble inverse_mass() const {
        return gather(bodies_, row_.a, &InverseMass::inverse_mass) +
               gather(bodies_, row_.b, &InverseMass::inverse_mass);
    }

    /// The change of speed along one Jacobian row for a unit impulse along a parallel one. For a row and
    /// itself, this is K.
    [[nodiscard]] SimdDouble inverse_effective_mass(const JacobianRow& one, const JacobianRow& other) const {
        return inverse_mass() + inverse_inertia_a_ * one.lever_a * other.lever_a +
               inverse_inertia_b_ * one.lever_b * other.lever_b;
    }

    void apply_normal(const ConstraintPoint& point, SimdDouble impulse) {
        closing_ -= inverse_mass() * impulse;
        normal_impulse_ += impulse;
        turn(point, impulse);
    }

    /// Applies the friction impulse. Call this once, after the normal impulses.
    void apply_friction(SimdDouble impulse) {
        friction_impulse_ = impulse;
        turn(row_.tangent, impulse);
    }

    void put_back(std::span<Velocity> twists) const {
        const SimdDouble x = normal_impulse_ * row_.normal_x - friction_impulse_ * row_.normal_y;
        const SimdDouble y = normal_impulse_ * row_.normal_y + friction_impulse_ * row_.normal_x;
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            const Vec2 impulse{x[lane], y[lane]};
            Velocity& a = twists[row_.a[lane]];
            Velocity& b = twists[row_.b[lane]];
            a = {a.linear - bodies_[row_.a[lane]].inverse_mass * impulse, spin_a_[lane]};
            b = {b.linear + bodies_[row_.b[lane]].inverse_mass * impulse, spin_b_[lane]};
        }
    }

private:
    [[nodiscard]] SimdDouble turning(const JacobianRow& line) const {
        return spin_a_ * line.lever_a - spin_b_ * line.lever_b;
    }

    void turn(const JacobianRow& line, SimdDouble impulse) {
        spin_a_ -= inverse_inertia_a_ * line.lever_a * impulse;
        spin_b_ += inverse_inertia_b_ * line.lever_b * impulse;
    }

    const ConstraintBatch& row_;
    std::span<const InverseMass> bodies_;
    SimdDouble inverse_inertia_a_ = gather(bodies_, row_.a, &InverseMass::inverse_inertia);
    SimdDouble inverse_inertia_b_ = gather(bodies_, row_.b, &InverseMass::inverse_inertia);
    SimdDouble spin_a_;
    SimdDouble spin_b_;
    SimdDouble closing_{}; ///< The closing speed of the centres.
    SimdDouble sliding_{};
    SimdDouble normal_impulse_{}; ///< The impulses so far.
    SimdDouble friction_impulse_{};
};

/// Gives the point a new impulse, unless that would pull. Returns the size of the change.
inline SimdDouble apply_normal(BatchBodies& pair, ConstraintPoint& point, SimdDouble wanted) {
    const SimdDouble impulse = positive_part(wanted);
    const SimdDouble change = impulse - point.impulse;
    pair.apply_normal(point, change);
    point.impulse = impulse;
    return abs(change);
}

inline SimdDouble excess(const BatchBodies& pair, const ConstraintPoint& point) {
    return pair.closing(point) - point.allowed;
}

/// The block solver. Two points that were solved one at a time would rock a box between them for ever. So
/// suppose that both press, and solve the two equations for the first. Clamp the first impulse at zero, and
/// the second follows.
inline SimdDouble wanted_of_second(const BatchBodies& pair, const ConstraintPoint& first,
                                   const ConstraintPoint& second) {
    const SimdDouble coupling = pair.inverse_effective_mass(first, second);
    // Points that act almost alike cannot be told apart, and are simply solved in turn.
    const SimdDouble mass =
        first.mass * inverse_above(1e-9, 1 - coupling * first.mass * coupling * second.mass);
    const SimdDouble supposed = mass * (excess(pair, first) - coupling * second.mass * excess(pair, second));
    return second.impulse + second.mass * (excess(pair, second) - coupling * max(supposed, -first.impulse));
}

} // namespace

void prepare(ConstraintSystem& all, std::span<Velocity> speeds) {
    for (ConstraintBatch& batch : all.batches) {
        BatchBodies pair(all, batch, speeds);
        for (ConstraintPoint& point : all.points_of(batch)) {
            point.mass = inverse_above(0, pair.inverse_effective_mass(point, point));
            pair.apply_normal(point, point.impulse);
        }
        batch.tangent.mass = inverse_above(0, pair.inverse_effective_mass(batch.tangent, batch.tangent));
        pair.apply_friction(batch.tangent.impulse);
        pair.put_back(speeds);
    }
}

void begin_substep(ConstraintSystem& all, double share, std::span<const Velocity> moves, double seconds) {
    for (ConstraintBatch& batch : all.batches) {
        const BatchBodies moved(all, batch, moves);
        for (ConstraintPoint& point : all.points_of(batch)) {
            point.allowed = positive_part(point.gap - moved.closing(point)) * (1 / seconds);
            batch.earlier += point.impulse;
            point.impulse *= share;
        }
        batch.tangent.impulse *= share;
    }
}

IterationProgress iterate(ConstraintSystem& all, std::span<Velocity> speeds) {
    SimdDouble worst{};
    SimdDouble energy{};
    for (ConstraintBatch& batch : all.batches) {
        BatchBodies pair(all, batch, speeds);
        const std::span<ConstraintPoint> points = all.points_of(batch);
        ConstraintPoint& first = points[0];
        SimdDouble changed{};
        SimdDouble pressure{};
        if (points.size() == 2) {
            changed = apply_normal(pair, points[1], wanted_of_second(pair, first, points[1]));
            pressure = points[1].impulse;
        }
        changed += apply_normal(pair, first, first.impulse + first.mass * excess(pair, first));

        if (batch.friction[0] + batch.friction[1] > 0) {
            const SimdDouble most = batch.friction * (pressure + first.impulse);
            const SimdDouble tangent =
                min(max(batch.tangent.impulse + batch.tangent.mass * pair.sliding(), -most), most);
            pair.apply_friction(tangent - batch.tangent.impulse);
            changed += abs(tangent - batch.tangent.impulse);
            batch.tangent.impulse = tangent;
        }
        const SimdDouble speed = changed * pair.inverse_mass();
        worst = max(worst, speed);
        energy += changed * speed;
        pair.put_back(speeds);
    }
    return {std::max(worst[0], worst[1]), energy[0] + energy[1]};
}

int ConjugateGradient::solve(ConstraintSystem& all, std::span<Velocity> speeds, int iterations,
                             double tolerance) {
    const bool accelerates = iterations > 2; // The first iteration only gives the direction.
    if (accelerates) {
        extrapolate(all, speeds, 0);
    }
    double energy_before = 0;
    for (int made = 1;; ++made) {
        const IterationProgress progress = iterate(all, speeds);
        if (made == iterations || progress.worst <= tolerance) {
            return made; // Extrapolating may leave a contact pulling, so an iteration is always last.
        }
        if (accelerates) {
            // If the error did not fall, restart with a fresh direction.
            extrapolate(all, speeds, progress.energy < energy_before ? progress.energy / energy_before : 0);
        }
        energy_before = progress.energy;
    }
}

/// Adds this share of the last change again. The speeds are linear in the impulses, so they change alike.
void ConjugateGradient::extrapolate(ConstraintSystem& all, std::span<Velocity> speeds, double share) {
    const auto go_on = [share](auto& value, auto& before, auto& extrapolation) {
        if (share > 0) {
            value += share * extrapolation;
        }
        extrapolation = value - before;
        before = value;
    };
    resize_with_room(impulses_, all.batches.size() + all.points.size());
    auto track = impulses_.begin();
    for (ConstraintBatch& batch : all.batches) {
        go_on(batch.tangent.impulse, track->before, track->extrapolation);
        ++track;
    }
    for (ConstraintPoint& point : all.points) {
        go_on(point.impulse, track->before, track->extrapolation);
        ++track;
    }
    resize_with_room(speeds_, speeds.size());
    for (std::size_t k = 0; k < speeds.size(); ++k) {
        go_on(speeds[k].linear, speeds_[k].before.linear, speeds_[k].extrapolation.linear);
        go_on(speeds[k].angular, speeds_[k].before.angular, speeds_[k].extrapolation.angular);
    }
}

} // namespace hitbox::solver
