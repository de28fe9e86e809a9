#include "physics/solver/wide_impulses.hpp"

#include <algorithm>
#include <utility>

namespace hitbox::solver {
namespace {

/// Levers hold only for small turns. A box that is squeezed between two discs would be turned far past the
/// point that frees it, and back again in the next interval. So a push takes each body as this much harder to
/// turn.
constexpr double inertia_in_a_push = 10;

#ifdef __x86_64__
// These give just what the plain forms below do, for which GCC takes three instructions in place of one.
Lanes lane_min(Lanes a, Lanes b) { return __builtin_ia32_minpd(a, b); }
Lanes lane_max(Lanes a, Lanes b) { return __builtin_ia32_maxpd(a, b); }
#else
Lanes lane_min(Lanes a, Lanes b) { return a < b ? a : b; }
Lanes lane_max(Lanes a, Lanes b) { return a > b ? a : b; }
#endif
Lanes lane_abs(Lanes a) { return Lanes{std::abs(a[0]), std::abs(a[1])}; }

/// 1 / a where a is above `least`, and elsewhere zero.
Lanes inverse_above(double least, Lanes a) { return a > least ? 1 / a : Lanes{}; }

/// One field of two items of a list, lane by lane.
template <class Item>
Lanes gather(std::span<const Item> list, std::array<std::uint32_t, lane_count> ids, double Item::* field) {
    return Lanes{list[ids[0]].*field, list[ids[1]].*field};
}

/// A batch's bodies, taken out of their lists to be worked on. Only their speeds relative to each other
/// matter, along the normal and along the tangent.
class BatchBodies {
public:
    BatchBodies(std::span<const InverseMass> masses, const ContactBatch& batch,
                std::span<const Velocity> velocities)
        : batch_(batch), masses_(masses), spin_a_(gather(velocities, batch.a, &Velocity::angular)),
          spin_b_(gather(velocities, batch.b, &Velocity::angular)) {
        const Vec2 first = velocities[batch.a[0]].linear - velocities[batch.b[0]].linear;
        const Vec2 second = velocities[batch.a[1]].linear - velocities[batch.b[1]].linear;
        const Lanes x{first.x, second.x};
        const Lanes y{first.y, second.y};
        closing_ = x * batch.normal_x + y * batch.normal_y;
        sliding_ = y * batch.normal_x - x * batch.normal_y;
    }

    [[nodiscard]] Lanes closing(const WidePoint& point) const { return closing_ + turning(point); }
    [[nodiscard]] Lanes excess(const WidePoint& point) const { return closing(point) - point.allowed; }
    [[nodiscard]] Lanes sliding() const { return sliding_ + turning(batch_.tangent); }
    [[nodiscard]] Lanes inverse_mass() const {
        return gather(masses_, batch_.a, &InverseMass::linear) +
               gather(masses_, batch_.b, &InverseMass::linear);
    }
    [[nodiscard]] Lanes coupling(const WideRow& one, const WideRow& other) const {
        return inverse_mass() + inverse_inertia_a_ * one.lever_a * other.lever_a +
               inverse_inertia_b_ * one.lever_b * other.lever_b;
    }

    void apply_normal(const WidePoint& point, Lanes impulse) {
        closing_ -= inverse_mass() * impulse;
        normal_impulse_ += impulse;
        turn(point, impulse);
    }

    /// Call it at most once, after the normal impulses.
    void apply_friction(Lanes impulse) {
        friction_impulse_ = impulse;
        turn(batch_.tangent, impulse);
    }

    void put_back(std::span<Velocity> velocities) const {
        const Lanes x = normal_impulse_ * batch_.normal_x - friction_impulse_ * batch_.normal_y;
        const Lanes y = normal_impulse_ * batch_.normal_y + friction_impulse_ * batch_.normal_x;
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            const Vec2 impulse{x[lane], y[lane]};
            Velocity& a = velocities[batch_.a[lane]];
            Velocity& b = velocities[batch_.b[lane]];
            a = {a.linear - masses_[batch_.a[lane]].linear * impulse, spin_a_[lane]};
            b = {b.linear + masses_[batch_.b[lane]].linear * impulse, spin_b_[lane]};
        }
    }

private:
    [[nodiscard]] Lanes turning(const WideRow& row) const {
        return spin_a_ * row.lever_a - spin_b_ * row.lever_b;
    }

    void turn(const WideRow& row, Lanes impulse) {
        spin_a_ -= inverse_inertia_a_ * row.lever_a * impulse;
        spin_b_ += inverse_inertia_b_ * row.lever_b * impulse;
    }

    const ContactBatch& batch_;
    std::span<const InverseMass> masses_;
    Lanes inverse_inertia_a_ = gather(masses_, batch_.a, &InverseMass::angular);
    Lanes inverse_inertia_b_ = gather(masses_, batch_.b, &InverseMass::angular);
    Lanes spin_a_;
    Lanes spin_b_;
    Lanes closing_{}; ///< The speed at which the centres close.
    Lanes sliding_{};
    Lanes normal_impulse_{}; ///< The impulses so far.
    Lanes friction_impulse_{};
};

/// Makes `wanted` the point's impulse, unless that would pull. Returns the size of the change.
inline Lanes set_impulse(BatchBodies& bodies, WidePoint& point, Lanes wanted) {
    const Lanes impulse = lane_max(wanted, Lanes{});
    const Lanes change = impulse - point.impulse;
    bodies.apply_normal(point, change);
    point.impulse = impulse;
    return lane_abs(change);
}

inline Lanes wanted_second_impulse(const BatchBodies& bodies, const WidePoint& first,
                                   const WidePoint& second) {
    const Lanes k12 = bodies.coupling(first, second);
    const Lanes mass = first.effective_mass *
                       inverse_above(1e-9, 1 - k12 * first.effective_mass * k12 * second.effective_mass);
    const Lanes first_change =
        mass * (bodies.excess(first) - k12 * second.effective_mass * bodies.excess(second));
    return second.impulse +
           second.effective_mass * (bodies.excess(second) - k12 * lane_max(first_change, -first.impulse));
}

} // namespace

/// Contacts with the same level and the same number of points are of one kind, and share batches.
void WideImpulses::assign_lanes(const Island& island) {
    levels_.clear();
    resize_with_room(levels_, island.members.size());
    next_lanes_.clear();
    resize_with_room(next_lanes_, 2 * island.contacts.size()); // At worst, each has a level to itself.
    resize_with_room(kinds_, island.contacts.size());
    for (std::size_t k = 0; k < kinds_.size(); ++k) {
        const ContactConstraint& constraint = island.contacts[k]->constraint;
        const std::uint32_t level = std::max(levels_[constraint.a], levels_[constraint.b]);
        levels_[constraint.a] = levels_[constraint.b] = level + 1;
        levels_[0] = 0;
        kinds_[k] = 2 * level + constraint.point_count - 1;
        ++next_lanes_[kinds_[k]];
    }

    std::size_t batches = 0;
    std::size_t points = 0;
    for (std::size_t kind = 0, end = 2 * std::size_t{std::ranges::max(levels_)}; kind < end; ++kind) {
        const std::size_t contacts = std::exchange(next_lanes_[kind], batches * lane_count);
        const std::size_t filled = (contacts + lane_count - 1) / lane_count;
        batches += filled;
        points += filled * (kind % 2 + 1);
    }
    resize_with_room(batches_, batches);
    resize_with_room(points_, points);
    resize_with_room(lanes_, batches * lane_count);
    std::ranges::fill(lanes_, &no_contact_);
    for (std::size_t k = 0; k < kinds_.size(); ++k) {
        lanes_[next_lanes_[kinds_[k]]++] = island.contacts[k];
    }
}

/// Calls `visit(batch, contacts)` for each batch, with the contact of each lane.
void WideImpulses::for_each_batch(const auto& visit) {
    for (std::size_t k = 0; k < batches_.size(); ++k) {
        const std::size_t ahead = std::min(k * lane_count + prefetch_distance, lanes_.size() - lane_count);
        prefetch(lanes_[ahead]);
        prefetch(lanes_[ahead + 1]);
        visit(batches_[k], std::array{lanes_[k * lane_count], lanes_[k * lane_count + 1]});
    }
}

void WideImpulses::load(const Island& island, double share, std::span<Velocity> velocities) {
    assign_lanes(island);
    resize_with_room(inverse_masses_, island.bodies.size());
    std::ranges::transform(island.bodies, inverse_masses_.begin(), [](const RigidState& body) {
        return InverseMass{body.inverse_mass, body.inverse_inertia};
    });
    std::uint32_t next_point = 0;
    for_each_batch([&](ContactBatch& batch, std::array<RestingContact*, lane_count> contacts) {
        const ContactConstraint& one = contacts[0]->constraint;
        const ContactConstraint& other = contacts[1]->constraint;
        batch.a = {one.a, other.a};
        batch.b = {one.b, other.b};
        batch.point_count = one.point_count;
        batch.first_point = std::exchange(next_point, next_point + one.point_count);
        batch.normal_x = Lanes{one.normal.x, other.normal.x};
        batch.normal_y = Lanes{one.normal.y, other.normal.y};
        batch.friction = Lanes{one.friction, other.friction};
        // A guess is no part of the total.
        batch.earlier_impulse = -share * Lanes{normal_impulse(one), normal_impulse(other)};

        BatchBodies bodies(inverse_masses_, batch, velocities);
        const auto load_row = [&](WideRow& wide, const JacobianRow& first, const JacobianRow& second) {
            wide.lever_a = Lanes{first.lever_a, second.lever_a};
            wide.lever_b = Lanes{first.lever_b, second.lever_b};
            wide.effective_mass = inverse_above(0, bodies.coupling(wide, wide));
            wide.impulse = share * Lanes{first.impulse, second.impulse};
        };
        for (std::size_t i = 0; i < batch.point_count; ++i) {
            WidePoint& point = points_of(batch)[i];
            load_row(point, one.points[i], other.points[i]);
            point.gap = Lanes{contacts[0]->gap[i], contacts[1]->gap[i]};
            bodies.apply_normal(point, point.impulse);
        }
        load_row(batch.tangent, one.tangent, other.tangent);
        bodies.apply_friction(batch.tangent.impulse);
        bodies.put_back(velocities);
    });
}

void WideImpulses::begin_substep(double share, std::span<const Velocity> moves, double seconds) {
    for (ContactBatch& batch : batches_) {
        const BatchBodies moved(inverse_masses_, batch, moves);
        for (WidePoint& point : points_of(batch)) {
            point.allowed = lane_max(point.gap - moved.closing(point), Lanes{}) * (1 / seconds);
            batch.earlier_impulse += point.impulse;
            point.impulse *= share;
        }
        batch.tangent.impulse *= share;
    }
}

void WideImpulses::store(double factor) {
    for_each_batch([&](const ContactBatch& batch, std::array<RestingContact*, lane_count> contacts) {
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            RestingContact& contact = *contacts[lane];
            contact.total_impulse = batch.earlier_impulse[lane];
            contact.constraint.tangent.impulse = factor * batch.tangent.impulse[lane];
            for (std::size_t i = 0; i < batch.point_count; ++i) {
                const double impulse = points_of(batch)[i].impulse[lane];
                contact.constraint.points[i].impulse = factor * impulse;
                contact.total_impulse += impulse;
            }
        }
    });
}

void WideImpulses::begin_push(std::span<const Velocity> pushes) {
    for (InverseMass& inverse : inverse_masses_) {
        inverse.angular /= inertia_in_a_push;
    }
    for_each_batch([&](ContactBatch& batch, std::array<RestingContact*, lane_count> contacts) {
        batch.friction = batch.tangent.impulse = Lanes{};
        const BatchBodies bodies(inverse_masses_, batch, pushes);
        for (std::size_t i = 0; i < batch.point_count; ++i) {
            WidePoint& point = points_of(batch)[i];
            point.effective_mass = inverse_above(0, bodies.coupling(point, point));
            point.impulse = Lanes{};
            point.allowed =
                Lanes{contacts[0]->constraint.points[i].allowed, contacts[1]->constraint.points[i].allowed};
        }
    });
}

Residual WideImpulses::iterate(std::span<Velocity> velocities) {
    Lanes worst{};
    Lanes energy{};
    for (ContactBatch& batch : batches_) {
        BatchBodies bodies(inverse_masses_, batch, velocities);
        const std::span<WidePoint> points = points_of(batch);
        WidePoint& first = points[0];
        Lanes change{};
        Lanes second_impulse{};
        if (points.size() == 2) {
            change = set_impulse(bodies, points[1], wanted_second_impulse(bodies, first, points[1]));
            second_impulse = points[1].impulse;
        }
        change += set_impulse(bodies, first, first.impulse + first.effective_mass * bodies.excess(first));

        if (batch.friction[0] + batch.friction[1] > 0) {
            WideRow& tangent = batch.tangent;
            const Lanes most = batch.friction * (second_impulse + first.impulse);
            const Lanes wanted = tangent.impulse + tangent.effective_mass * bodies.sliding();
            const Lanes impulse = lane_min(lane_max(wanted, -most), most);
            bodies.apply_friction(impulse - tangent.impulse);
            change += lane_abs(impulse - tangent.impulse);
            tangent.impulse = impulse;
        }
        const Lanes speed = change * bodies.inverse_mass();
        worst = lane_max(worst, speed);
        energy += change * speed;
        bodies.put_back(velocities);
    }
    return {std::max(worst[0], worst[1]), energy[0] + energy[1]};
}

int WideImpulses::solve(std::span<Velocity> velocities, IterationLimit limit) {
    // A pile gets only a few iterations, so the acceleration starts at once. It needs two to find its way.
    const bool accelerates = limit.iterations > 2;
    if (accelerates) {
        accelerate(velocities, 0);
    }
    Residual before;
    for (int iteration = 1;; ++iteration) {
        const Residual residual = iterate(velocities);
        if (iteration >= limit.iterations || residual.worst_speed <= limit.tolerance) {
            return iteration;
        }
        if (accelerates) {
            accelerate(velocities, conjugate_share(before, residual));
        }
        before = residual;
    }
}

void WideImpulses::accelerate(std::span<Velocity> velocities, double share) {
    auto advance_impulse = impulse_direction_.round(share, batches_.size() + points_.size());
    for (ContactBatch& batch : batches_) {
        advance_impulse(batch.tangent.impulse);
    }
    for (WidePoint& point : points_) {
        advance_impulse(point.impulse);
    }
    auto advance_velocity = velocity_direction_.round(share, 3 * velocities.size());
    for (Velocity& velocity : velocities) {
        advance_velocity(velocity.linear.x, velocity.linear.y, velocity.angular);
    }
}

} // namespace hitbox::solver
