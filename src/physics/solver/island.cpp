#include "physics/solver/island.hpp"

#include "physics/solver/tuning.hpp"

#include <utility>

namespace hitbox::solver {

void IslandFinder::sort_holds(Stage& stage) {
    const auto depth = [&](BodyId id) { return glm::dot(stage.actors[id].start.center, stage.gravity()); };
    movers_.clear();
    Interval depths;
    for (const Hold& hold : stage.holds) {
        const auto [a, b] = hold.load.cores.bodies;
        join(stage, {a, b});
        const bool a_is_upper =
            is_fixed(stage.actor(b)) || (!is_fixed(stage.actors[a]) && depth(a) <= depth(b));
        movers_.push_back(a_is_upper ? a : b);
        depths = {std::min(depths.min, depth(movers_.back())), std::max(depths.max, depth(movers_.back()))};
    }
    order_.resize(stage.holds.size());
    std::iota(order_.begin(), order_.end(), 0);
    keys_.resize(stage.bodies());

    constexpr std::uint32_t layers = 256;
    if (depths.max > depths.min) {
        for (BodyId id = 0; id < stage.bodies(); ++id) {
            const double share = std::clamp((depth(id) - depths.min) / (depths.max - depths.min), 0.0, 1.0);
            keys_[id] = static_cast<std::uint32_t>(share * (layers - 1));
        }
        sort_by_key(layers);
    }
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        keys_[id] = stage.groups.leader(id);
    }
    sort_by_key(stage.bodies());
    numbers_.assign(stage.actors.size(), 0);
}

/// A counting sort, which keeps the order among equals.
void IslandFinder::sort_by_key(std::size_t key_count) {
    ends_.assign(key_count, 0);
    for (const BodyId mover : movers_) {
        ++ends_[keys_[mover]];
    }
    std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
    spare_.resize(order_.size());
    for (const std::uint32_t hold : order_) {
        spare_[ends_[keys_[movers_[hold]]]++] = hold;
    }
    order_.swap(spare_);
}

void IslandFinder::number_bodies(const Stage& stage, std::span<const std::uint32_t> holds) {
    island_.members.assign(1, first_wall);
    island_.rows.bodies.assign(1, {});
    const auto number_of = [&](BodyId id) {
        std::uint32_t& number = numbers_[stage.index(id)];
        if (number == 0 && !is_fixed(stage.actor(id))) {
            const Rigid& body = stage.actors[id].path.rigid;
            number = static_cast<std::uint32_t>(island_.members.size());
            island_.members.push_back(id);
            island_.rows.bodies.push_back({body.inverse_mass, body.inverse_inertia});
        }
        return number;
    };
    island_.seats.clear();
    for (const std::uint32_t index : holds) {
        const BodyPair pair = stage.holds[index].load.cores.bodies;
        island_.seats.push_back({index, number_of(pair.a), number_of(pair.b)});
    }
}

/// A small island is solved to the end. A large one gets a few sweeps, and warm starting does the rest over
/// the substeps that follow. Unlike masses take longer, by the root of their ratio.
void IslandFinder::allot_work(const Stage& stage) {
    Interval lightness;

    for (const Lightness& body : std::span(island_.rows.bodies).subspan(1)) {
        lightness = {std::min(lightness.min, body.inverse_mass), std::max(lightness.max, body.inverse_mass)};
    }
    // Among many islands, each has to make do with less.
    const std::size_t holds = std::max(island_.seats.size(), stage.holds.size() / 2);
    const double work = 4000 * std::min(std::sqrt(lightness.max / lightness.min), 32.0);
    island_.sweeps = static_cast<int>(std::clamp(work / static_cast<double>(holds), 2.0, 4000.0));
}

/// Holds of one turn and one number of points are of a kind, and share rows.
void IslandFinder::choose_seats(const Stage& stage) {
    turns_.assign(island_.members.size(), 0);
    next_seats_.clear();
    for (Seat& seat : island_.seats) {
        const std::uint32_t turn = std::max(turns_[seat.a], turns_[seat.b]);
        turns_[seat.a] = turns_[seat.b] = turn + 1;
        turns_[0] = 0;
        const std::uint32_t kind = 2 * turn + stage.holds[seat.hold].count - 1;
        if (kind >= next_seats_.size()) {
            next_seats_.resize(kind + 1);
        }
        ++next_seats_[kind];
        seat.row = kind; // Until the rows have been counted.
    }

    std::vector<Row>& rows = island_.rows.rows;
    rows.clear();
    std::uint32_t props = 0;
    for (std::uint32_t kind = 0; kind < next_seats_.size(); ++kind) {
        const std::size_t holds = std::exchange(next_seats_[kind], rows.size() * lane_count);
        for (std::size_t seated = 0; seated < holds; seated += lane_count) {
            rows.push_back({.first_prop = props, .prop_count = kind % 2 + 1});
            props += rows.back().prop_count;
        }
    }
    island_.rows.props.assign(props, {});
    for (Seat& seat : island_.seats) {
        const std::uint32_t place = next_seats_[seat.row]++;
        seat.row = place / lane_count;
        seat.lane = place % lane_count;
    }
}

void IslandFinder::fill_rows(const Stage& stage) {
    const double substep = stage.duration / tuning::substeps;
    for (const auto& [index, a, b, row_index, lane] : island_.seats) {
        const Hold& hold = stage.holds[index];
        Row& row = island_.rows.rows[row_index];
        row.a[lane] = a;
        row.b[lane] = b;
        row.normal_x[lane] = hold.normal.x;
        row.normal_y[lane] = hold.normal.y;
        row.grip.lever_a[lane] = hold.grip_a;
        row.grip.lever_b[lane] = hold.grip_b;
        row.grip.impulse[lane] = hold.friction > 0 ? hold.load.friction * substep : 0;
        row.friction[lane] = hold.friction;
        for (std::size_t i = 0; i < hold.count; ++i) {
            Prop& prop = island_.rows.props_of(row)[i];
            prop.lever_a[lane] = hold.lever_a[i];
            prop.lever_b[lane] = hold.lever_b[i];
            prop.impulse[lane] = hold.load.normal[i] * substep;
            prop.gap[lane] = hold.gap[i];
            row.earlier[lane] -= prop.impulse[lane]; // A first guess is no part of this slice.
        }
    }
}

} // namespace hitbox::solver
