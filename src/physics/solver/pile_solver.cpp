#include "physics/solver/pile_solver.hpp"

#include <bit>

namespace hitbox::solver {
namespace {

/// A pile gets the substeps that it needs, within these bounds, and a small one as many as this work allows.
constexpr double least_substeps = 8;
constexpr double most_substeps = 64;
constexpr double work_of_a_pile = 24'000;

/// Scales. With no more substeps than it needs, a pile is soft up to this overlap.
constexpr double soft_depth = 0.25;

/// The share of its impulse that a soft contact lets go of in each substep damps the pile's swaying. The
/// share of its overlap that it undoes stops it from sinking, and must be the less, or the swaying would
/// grow.
constexpr Softness under_gravity{.kept = 1 - 1.0F / 16, .easing = 1.0F / 32};

FourLanes packed(Vec2 linear, double angular) {
    return FourLanes{static_cast<float>(linear.x), static_cast<float>(linear.y), static_cast<float>(angular),
                     0};
}

Vec2 linear_part(FourLanes packed) { return {packed[0], packed[1]}; }

} // namespace

int PileSolver::solve(Island& island, double effort, std::span<MemberMotion> motions) {
    island_ = &island;
    const double needed =
        std::clamp(substeps_needed(), least_substeps, most_substeps) * std::max(effort / 2, 1.0);
    const auto rows = static_cast<double>(island.contacts.size() + island.joints.size());
    const auto substeps = static_cast<int>(std::max(needed, std::min(work_of_a_pile / rows, most_substeps)));
    soft_depth_ = std::max(soft_depth * (needed / substeps) * (needed / substeps), 2 * tuning::slop);
    seconds_ = bodies_.seconds(island.leader) / substeps;
    load_bodies();
    joint_kicks_.clear();
    // MinGW does not align its stack for eight lanes.
#if defined(__x86_64__) && !defined(_WIN32)
    if (may_use_eight_lanes && __builtin_cpu_supports("avx2") != 0) {
        solve_with_eight_lanes(substeps);
    } else
#endif
    {
        solve_with(narrow_batches_, substeps);
    }
    store_bodies(motions);
    return substeps;
}

/// A body that hits a pile sinks by about as far as it moves in one substep. One that bears the pile's weight
/// sinks as if it had fallen from a tenth of the pile's height.
double PileSolver::substeps_needed() const {
    Interval potential;
    double farthest = 0;
    double scale = 0;
    for (const BodyId id : island_->members) {
        const SolverBody& body = bodies_[id];
        farthest = std::max(farthest, body.travel);
        if (is_dynamic(body)) {
            const double level = glm::dot(body.start.center, bodies_.gravity());
            potential = {std::min(potential.min, level), std::max(potential.max, level)};
            scale += bodies_.scale(id) / static_cast<double>(island_->members.size());
        }
    }
    const double fall = std::sqrt(2 * (potential.max - potential.min) / 10) * bodies_.frame().duration;
    return 1.5 * std::max(farthest, fall) / scale;
}

void PileSolver::load_bodies() {
    const std::vector<BodyId>& ids = island_->members;
    for (std::vector<FourLanes>* list : {&inverse_masses_, &velocities_, &last_velocities_, &moves_}) {
        resize_with_room(*list, ids.size());
    }
    // Measure from the platform that the pile rests on, or from the scenery.
    const auto platform = std::ranges::find(ids, Role::driven, [&](BodyId id) { return bodies_[id].role; });
    base_velocity_ = platform != ids.end() ? bodies_.rigid(*platform).velocity : Vec2{};
    for (std::size_t k = 0; k < ids.size(); ++k) {
        const RigidState& body = bodies_.rigid(ids[k]);
        inverse_masses_[k] = packed(Vec2{body.inverse_mass}, body.inverse_inertia);
        last_velocities_[k] = packed((body.velocity - base_velocity_) * seconds_, body.spin * seconds_);
        velocities_[k] = last_velocities_[k] +
                         packed(body.inverse_mass > 0 ? bodies_.gravity() * seconds_ * seconds_ : Vec2{}, 0);
        moves_[k] = FourLanes{};
    }
}

/// A counting sort by colour and number of points.
void PileSolver::assign_lanes(std::uint32_t lanes) {
    constexpr std::uint32_t colors = 64;
    colors_.assign(island_->members.size(), 0);
    resize_with_room(lanes_, island_->contacts.size());
    std::array<std::uint32_t, 2 * colors + 1> next_lanes{};
    for (std::size_t k = 0; k < lanes_.size(); ++k) {
        const GraphEdge& edge = island_->contacts[k];
        const auto color = static_cast<std::uint32_t>(std::countr_one(colors_[edge.a] | colors_[edge.b]));
        for (const std::uint32_t place : {edge.a, edge.b}) {
            colors_[place] |= color < colors && inverse_masses_[place][0] > 0 ? std::uint64_t{1} << color : 0;
        }
        // A contact that finds no colour left, as on a large tray, has a batch to itself.
        lanes_[k] = color < colors ? 2 * color + graph_.contact(edge.slot).point_count - 1 : 2 * colors;
        next_lanes.at(lanes_[k]) += color < colors ? 1 : lanes;
    }
    runs_.clear();
    std::uint32_t batches = 0;
    for (std::uint32_t kind = 0; kind < next_lanes.size(); ++kind) {
        if (const std::uint32_t count = std::exchange(next_lanes.at(kind), batches * lanes); count > 0) {
            batches += (count + lanes - 1) / lanes;
            runs_.push_back({batches, kind % 2 == 1 || kind == 2 * colors});
        }
    }
    for (std::uint32_t& lane : lanes_) {
        const std::uint32_t kind = std::exchange(lane, next_lanes.at(lane));
        next_lanes.at(kind) += kind < 2 * colors ? 1 : lanes;
    }
}

template <class Lanes>
void PileSolver::solve_with(std::vector<ContactBatch<Lanes>>& batches, int substeps) {
    constexpr auto lanes = static_cast<std::uint32_t>(lane_count<Lanes>);
    assign_lanes(lanes);
    batches.clear();
    resize_with_room(batches, runs_.empty() ? 0 : runs_.back().end);
    const double per_force = seconds_ * seconds_;
    for (std::size_t k = 0; k < lanes_.size(); ++k) {
        const GraphEdge& edge = island_->contacts[k];
        const RestingContact& contact = graph_.contact(edge.slot);
        ContactBatch<Lanes>& batch = batches[lanes_[k] / lanes];
        const std::uint32_t lane = lanes_[k] % lanes;
        const auto put = [lane](Lanes& into, double value) { into[lane] = static_cast<float>(value); };
        const auto put_row = [&](WideRow<Lanes>& into, const ContactRow& row) {
            put(into.lever_a, row.lever_a);
            put(into.lever_b, row.lever_b);
            put(into.impulse, row.force * per_force);
        };
        batch.a[lane] = edge.a;
        batch.b[lane] = edge.b;
        put(batch.normal_x, contact.normal.x);
        put(batch.normal_y, contact.normal.y);
        put(batch.friction, contact.friction);
        put(batch.sunk_gap, -soft_depth_ * edge.scale);
        put_row(batch.tangent, contact.tangent);
        put_row(batch.first, contact.points[0]);
        put_row(batch.second, contact.points[1]);
        put(batch.first_gap, contact.gaps[0]);
        put(batch.second_gap, contact.gaps[1]);
    }
    for (ContactBatch<Lanes>& batch : batches) {
        warm_start(batch, inverse_masses_.data(), velocities_.data());
    }

    // With no weight to press it together, a soft pile would only be thrown apart.
    const Softness softness = bodies_.gravity() != Vec2{} ? under_gravity : Softness{};
    for (int substep = 0; substep < substeps; ++substep) {
        solve_joints();
        auto batch = batches.begin();
        for (const BatchRun& run : runs_) {
            for (; batch != batches.begin() + run.end; ++batch) {
                if (run.has_two_points) {
                    solve_batch<true>(*batch, {velocities_.data(), moves_.data()}, softness);
                } else {
                    solve_batch<false>(*batch, {velocities_.data(), moves_.data()}, softness);
                }
            }
        }
        // Gravity and the same impulses would change the velocity by as much again: the next warm start.
        for (std::size_t k = 0; k < moves_.size(); ++k) {
            const FourLanes velocity = velocities_[k];
            moves_[k] += velocity;
            velocities_[k] += velocity - std::exchange(last_velocities_[k], velocity);
        }
    }

    const double to_force = 1 / per_force;
    for (std::size_t k = 0; k < lanes_.size(); ++k) {
        GraphEdge& edge = island_->contacts[k];
        RestingContact& contact = graph_.contact(edge.slot);
        const ContactBatch<Lanes>& batch = batches[lanes_[k] / lanes];
        const std::uint32_t lane = lanes_[k] % lanes;
        contact.points[0].force = batch.first.impulse[lane] * to_force;
        contact.points[1].force = batch.second.impulse[lane] * to_force;
        contact.tangent.force = batch.tangent.impulse[lane] * to_force;
        edge.impulse = batch.total_impulse[lane] * (1 / seconds_);
        island_->is_pressed = island_->is_pressed || edge.impulse > 0;
    }
    for (int round = 0; round < 2 && island_->is_pressed; ++round) {
        for (const ContactBatch<Lanes>& batch : batches) {
            push_out(batch, moves_.data());
        }
    }
}

#if defined(__x86_64__) && !defined(_WIN32)
[[gnu::target("avx2"), gnu::flatten]] void PileSolver::solve_with_eight_lanes(int substeps) {
    solve_with(wide_batches_, substeps);
}
#endif

/// Joints are few, so they take the plain solver's rows, found afresh in each substep.
void PileSolver::solve_joints() {
    const auto state_of = [&](std::uint32_t place) {
        return RigidState{{},
                          linear_part(velocities_[place]) / seconds_,
                          velocities_[place][2] / seconds_,
                          inverse_masses_[place][0],
                          inverse_masses_[place][2]};
    };
    const auto apply = [&](const JointRow& row, double impulse) {
        for (const auto& [place, push] : {std::pair{row.a, -packed(row.direction, row.lever_a)},
                                          {row.b, packed(row.direction, row.lever_b)}}) {
            const FourLanes change = inverse_masses_[place] * push * static_cast<float>(impulse * seconds_);
            velocities_[place] += change;
            joint_kicks_.emplace_back(place, change);
        }
    };
    const auto move_of = [&](std::uint32_t place) {
        return Displacement{linear_part(moves_[place] - moves_[0]), moves_[place][2]};
    };
    joint_rows_.clear();
    for (const auto& [place, change] : joint_kicks_) {
        velocities_[place] -= change; // The rows have turned, so they are warm started afresh.
    }
    joint_kicks_.clear();
    for (const GraphEdge& edge : island_->joints) {
        auto force = graph_.forces_of(edge.slot).begin();
        for (JointRow& row : rows_of(bodies_, edge, move_of(edge.a), move_of(edge.b))) {
            row.impulse = *force++ * seconds_;
            apply(row, row.impulse);
            joint_rows_.push_back(row);
        }
    }
    auto row = joint_rows_.begin();
    for (const GraphEdge& edge : island_->joints) {
        const AttachedJoint& joint = bodies_.world().joints[edge.slot];
        const auto first_row = row;
        if (joint.type == JointType::bumper) {
            resist(std::span<JointRow, 3>(row, 3), joint, -row->allowed, 0,
                   coupling(state_of(row->a), state_of(row->b), *row, *row), seconds_);
        }
        for (double& force : graph_.forces_of(edge.slot)) {
            RigidState a = state_of(row->a);
            RigidState b = state_of(row->b);
            const double gap = std::exchange(row->allowed, 0);
            if (joint.type == JointType::spring || (joint.type == JointType::bumper && row == first_row)) {
                // The contacts are not solved yet, so the last speed alone is steadier than the mean.
                soften(*row, joint, gap, 0, 2 * seconds_, false);
                row->allowed /= 2;
            } else if (joint.type == JointType::motor) {
                drive(*row, joint.motor, seconds_);
            } else if (joint.type == JointType::rope) {
                row->allowed = std::max(gap, 0.0) / seconds_;
            }
            const double old = row->impulse;
            solve_row(a, b, *row);
            apply(*row, row->impulse - old);
            force = row++->impulse / seconds_;
        }
    }
}

void PileSolver::store_bodies(std::span<MemberMotion> motions) const {
    const double whole = bodies_.seconds(island_->leader);
    const double per_second = 1 / seconds_;
    Vec2 gained{};
    double mass = 0;
    for (std::size_t k = 1; k < motions.size(); ++k) {
        motions[k] = {linear_part(last_velocities_[k]) * per_second + base_velocity_,
                      last_velocities_[k][2] * per_second,
                      {linear_part(moves_[k]) + base_velocity_ * whole, moves_[k][2]}};
        if (const RigidState& body = bodies_.rigid(island_->members[k]); !island_->is_held) {
            gained += (motions[k].velocity - body.velocity - bodies_.gravity() * whole) / body.inverse_mass;
            mass += 1 / body.inverse_mass;
        }
    }
    // Whatever momentum a pile gains that nothing holds is the rounding of single precision.
    for (MemberMotion& motion : motions.subspan(island_->is_held ? motions.size() : 1)) {
        motion.velocity -= gained / mass;
    }
}

} // namespace hitbox::solver
