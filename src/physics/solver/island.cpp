#include "physics/solver/island.hpp"

#include "physics/solver/reuse.hpp"
#include "physics/solver/tuning.hpp"

#include <utility>

namespace hitbox::solver {

/// A counting sort, which keeps the order among equals. A hold has the lesser key of its moving bodies.
void IslandFinder::sort_by(const Stage& stage, std::uint32_t key_count, const auto& key_of) {
    keys_.resize(stage.actors.size());
    for (BodyId id = 0; id < keys_.size(); ++id) {
        keys_[id] = is_fixed(stage.actors[id]) ? key_count : key_of(id);
    }
    const auto key = [&](const Seat& seat) { return std::min(keys_[seat.a], keys_[seat.b]); };
    ends_.assign(key_count, 0);
    for (const Seat& seat : seats_) {
        ++ends_[key(seat)];
    }
    std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
    resize_with_room(spare_, seats_.size());
    for (const Seat& seat : seats_) {
        spare_[ends_[key(seat)]++] = seat;
    }
    seats_.swap(spare_);
}

void IslandFinder::sort_holds(Stage& stage) {
    seats_.clear();
    for (const Hold& hold : stage.holds) {
        const BodyPair pair = hold.load.cores.bodies;
        join(stage, pair);
        seats_.push_back(
            {static_cast<std::uint32_t>(seats_.size()), pair.a, stage.index(pair.b), 0, 0, hold.count});
    }
    const auto depth = [&](BodyId id) { return glm::dot(stage.actors[id].start.center, stage.gravity()); };
    Interval depths;
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        if (stage.actors[id].leaning) {
            depths = {std::min(depths.min, depth(id)), std::max(depths.max, depth(id))};
        }
    }
    if (depths.max > depths.min) {
        constexpr std::uint32_t layers = 256;
        sort_by(stage, layers, [&](BodyId id) {
            const double share = (depth(id) - depths.min) / (depths.max - depths.min);
            return static_cast<std::uint32_t>(std::clamp(share, 0.0, 1.0) * (layers - 1));
        });
    }
    sort_by(stage, stage.bodies(), [&](BodyId id) { return stage.groups.leader(id); });
    numbers_.assign(stage.actors.size(), 0);
}

void IslandFinder::number_bodies(const Stage& stage, std::span<const Seat> seats) {
    island_.members.assign(1, first_wall);
    island_.rows.bodies.assign(1, {});
    const auto number_of = [&](BodyId id) {
        std::uint32_t& number = numbers_[id];
        if (number == 0 && !is_fixed(stage.actors[id])) {
            const RigidState& body = stage.actors[id].path.rigid;
            number = static_cast<std::uint32_t>(island_.members.size());
            island_.members.push_back(id);
            island_.rows.bodies.push_back({body.inverse_mass, body.inverse_inertia});
        }
        return number;
    };
    resize_with_room(island_.seats, seats.size());
    std::ranges::transform(seats, island_.seats.begin(), [&](Seat seat) {
        seat.a = number_of(seat.a);
        seat.b = number_of(seat.b);
        return seat;
    });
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
    double squared_speeds = 0;
    for (const BodyId id : std::span(island_.members).subspan(1)) {
        squared_speeds += length_squared(stage.actors[id].path.rigid.velocity);
    }
    const double speed = std::sqrt(squared_speeds / static_cast<double>(island_.members.size()));
    const double fewest = speed > tuning::collapse_speed ? 3 : 2;
    island_.sweeps = static_cast<int>(std::clamp(work / static_cast<double>(holds), fewest, 4000.0));
}

/// Holds of one turn and one number of points are of a kind, and share rows.
void IslandFinder::choose_seats() {
    fill_with_zeros(turns_, island_.members.size());
    next_seats_.clear();
    for (Seat& seat : island_.seats) {
        const std::uint32_t turn = std::max(turns_[seat.a], turns_[seat.b]);
        turns_[seat.a] = turns_[seat.b] = turn + 1;
        turns_[0] = 0;
        const std::uint32_t kind = 2 * turn + seat.points - 1;
        if (kind >= next_seats_.size()) {
            resize_with_room(next_seats_, kind + 1);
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
    fill_with_zeros(island_.rows.props, props);
    for (Seat& seat : island_.seats) {
        const std::uint32_t place = next_seats_[seat.row]++;
        seat.row = place / lane_count;
        seat.lane = static_cast<std::uint8_t>(place % lane_count);
    }
}

void IslandFinder::fill_rows(const Stage& stage) {
    const double substep = stage.duration / tuning::substeps;
    for (const auto& [index, a, b, row_index, lane, points] : island_.seats) {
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
        for (std::size_t i = 0; i < points; ++i) {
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
