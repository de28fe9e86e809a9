#include "physics/solver/island.hpp"

#include "physics/solver/step_context.hpp"
#include "physics/solver/tuning.hpp"

#include <utility>

namespace hitbox::solver {

/// A counting sort, which keeps the order among equals. A constraint has the lesser key of its moving bodies.
void IslandFinder::sort_by(const StepContext& context, std::uint32_t key_count, const auto& key_of) {
    keys_.resize(context.bodies.size());
    for (BodyId id = 0; id < keys_.size(); ++id) {
        keys_[id] = is_fixed(context.bodies[id]) ? key_count : key_of(id);
    }
    const auto key = [&](const ConstraintSlot& slot) { return std::min(keys_[slot.a], keys_[slot.b]); };
    ends_.assign(key_count, 0);
    for (const ConstraintSlot& slot : slots_) {
        ++ends_[key(slot)];
    }
    std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
    resize_with_room(spare_, slots_.size());
    for (const ConstraintSlot& slot : slots_) {
        spare_[ends_[key(slot)]++] = slot;
    }
    slots_.swap(spare_);
}

void IslandFinder::sort_constraints(StepContext& context) {
    slots_.clear();
    for (const ContactConstraint& constraint : context.constraints) {
        const BodyPair pair = constraint.cached.cores.bodies;
        join(context, pair);
        slots_.push_back({static_cast<std::uint32_t>(slots_.size()), pair.a, context.index(pair.b), 0, 0,
                          constraint.count});
    }
    const auto depth = [&](BodyId id) {
        return glm::dot(context.bodies[id].start.center, context.gravity());
    };
    Interval depths;
    for (BodyId id = 0; id < context.body_count; ++id) {
        if (context.bodies[id].leaning) {
            depths = {std::min(depths.min, depth(id)), std::max(depths.max, depth(id))};
        }
    }
    if (depths.max > depths.min) {
        constexpr std::uint32_t layers = 256;
        sort_by(context, layers, [&](BodyId id) {
            const double share = (depth(id) - depths.min) / (depths.max - depths.min);
            return static_cast<std::uint32_t>(std::clamp(share, 0.0, 1.0) * (layers - 1));
        });
    }
    sort_by(context, context.body_count, [&](BodyId id) { return context.groups.leader(id); });
    numbers_.assign(context.bodies.size(), 0);
}

void IslandFinder::number_bodies(const StepContext& context, std::span<const ConstraintSlot> slots) {
    island_.members.assign(1, first_wall);
    island_.system.bodies.assign(1, {});
    const auto number_of = [&](BodyId id) {
        std::uint32_t& number = numbers_[id];
        if (number == 0 && !is_fixed(context.bodies[id])) {
            const RigidState& body = context.bodies[id].path.rigid;
            number = static_cast<std::uint32_t>(island_.members.size());
            island_.members.push_back(id);
            island_.system.bodies.push_back({body.inverse_mass, body.inverse_inertia});
        }
        return number;
    };
    resize_with_room(island_.slots, slots.size());
    std::ranges::transform(slots, island_.slots.begin(), [&](ConstraintSlot slot) {
        slot.a = number_of(slot.a);
        slot.b = number_of(slot.b);
        return slot;
    });
}

/// A small island is solved to the end. A large one gets a few iterations, and warm starting does the rest
/// over the substeps that follow. Unlike masses take longer, by the root of their ratio.
void IslandFinder::allot_work(const StepContext& context) {
    Interval inverse_masses;

    for (const InverseMass& body : std::span(island_.system.bodies).subspan(1)) {
        inverse_masses = {std::min(inverse_masses.min, body.inverse_mass),
                          std::max(inverse_masses.max, body.inverse_mass)};
    }
    // Among many islands, each has to make do with less.
    const std::size_t constraints = std::max(island_.slots.size(), context.constraints.size() / 2);
    const double work = 4000 * std::min(std::sqrt(inverse_masses.max / inverse_masses.min), 32.0);
    double squared_speeds = 0;
    for (const BodyId id : std::span(island_.members).subspan(1)) {
        squared_speeds += length_squared(context.bodies[id].path.rigid.velocity);
    }
    const double speed = std::sqrt(squared_speeds / static_cast<double>(island_.members.size()));
    const double fewest = speed > tuning::collapse_speed ? 3 : 2;
    island_.iterations =
        static_cast<int>(std::clamp(work / static_cast<double>(constraints), fewest, 4000.0));
}

/// Constraints with the same level and number of points are of one kind, and share batches.
void IslandFinder::choose_slots() {
    fill_with_zeros(levels_, island_.members.size());
    next_slots_.clear();
    for (ConstraintSlot& slot : island_.slots) {
        const std::uint32_t level = std::max(levels_[slot.a], levels_[slot.b]);
        levels_[slot.a] = levels_[slot.b] = level + 1;
        levels_[0] = 0;
        const std::uint32_t kind = 2 * level + slot.points - 1;
        if (kind >= next_slots_.size()) {
            resize_with_room(next_slots_, kind + 1);
        }
        ++next_slots_[kind];
        slot.batch = kind; // Until the batches have been counted.
    }

    std::vector<ConstraintBatch>& batches = island_.system.batches;
    batches.clear();
    std::uint32_t points = 0;
    for (std::uint32_t kind = 0; kind < next_slots_.size(); ++kind) {
        const std::size_t constraints = std::exchange(next_slots_[kind], batches.size() * lane_count);
        for (std::size_t placed = 0; placed < constraints; placed += lane_count) {
            batches.push_back({.first_point = points, .point_count = kind % 2 + 1});
            points += batches.back().point_count;
        }
    }
    fill_with_zeros(island_.system.points, points);
    for (ConstraintSlot& slot : island_.slots) {
        const std::uint32_t place = next_slots_[slot.batch]++;
        slot.batch = place / lane_count;
        slot.lane = static_cast<std::uint8_t>(place % lane_count);
    }
}

void IslandFinder::fill_batches(const StepContext& context) {
    const double substep = context.duration / tuning::substeps;
    for (const auto& [index, a, b, batch_index, lane, points] : island_.slots) {
        const ContactConstraint& constraint = context.constraints[index];
        ConstraintBatch& batch = island_.system.batches[batch_index];
        batch.a[lane] = a;
        batch.b[lane] = b;
        batch.normal_x[lane] = constraint.normal.x;
        batch.normal_y[lane] = constraint.normal.y;
        batch.tangent.lever_a[lane] = constraint.tangent_lever_a;
        batch.tangent.lever_b[lane] = constraint.tangent_lever_b;
        batch.tangent.impulse[lane] = constraint.friction > 0 ? constraint.cached.friction * substep : 0;
        batch.friction[lane] = constraint.friction;
        for (std::size_t i = 0; i < points; ++i) {
            ConstraintPoint& point = island_.system.points_of(batch)[i];
            point.lever_a[lane] = constraint.lever_a[i];
            point.lever_b[lane] = constraint.lever_b[i];
            point.impulse[lane] = constraint.cached.normal[i] * substep;
            point.gap[lane] = constraint.gap[i];
            batch.earlier[lane] -= point.impulse[lane]; // A first guess is no part of this interval.
        }
    }
}

} // namespace hitbox::solver
