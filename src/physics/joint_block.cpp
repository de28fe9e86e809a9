#include "physics/joint_block.hpp"

#include "physics/sequential_impulses.hpp"

#include <utility>

namespace hitbox {
namespace {

/// How much an impulse of 1 along one row slows the closing along another, through their shared bodies.
double coupling(const ContactProblem& problem, const JointRow& one, const JointRow& other) {
    const auto through = [&](std::uint32_t body, double lever, std::uint32_t same, double other_lever) {
        const RigidState& state = problem.bodies[body];
        return body != same ? 0
                            : state.inverse_mass * glm::dot(one.direction, other.direction) +
                                  state.inverse_inertia * lever * other_lever;
    };
    return through(one.a, one.lever_a, other.a, other.lever_a) -
           through(one.a, one.lever_a, other.b, other.lever_b) +
           through(one.b, one.lever_b, other.b, other.lever_b) -
           through(one.b, one.lever_b, other.a, other.lever_a);
}

} // namespace

void JointBlock::factor(const ContactProblem& problem) {
    constexpr std::size_t most_work_for_a_row = 1000;
    rows_.clear();
    first_rows_.assign(problem.joints.empty() ? 0 : problem.bodies.size(), problem.joints.size());
    std::size_t size = 0;
    std::size_t work = 0;
    for (std::size_t index = 0; index < problem.joints.size(); ++index) {
        if (const JointRow& row = problem.joints[index]; !is_bounded(row)) {
            std::size_t first = rows_.size();
            for (const std::uint32_t body : {row.a, row.b}) {
                first_rows_[body] = std::min(first_rows_[body], rows_.size());
                first = problem.bodies[body].inverse_mass > 0 ? std::min(first, first_rows_[body]) : first;
            }
            const std::size_t width = rows_.size() - first;
            rows_.push_back({index, first, std::exchange(size, size + width)});
            work += width * width;
        }
    }
    rows_.resize(work <= most_work_for_a_row * rows_.size() ? rows_.size() : 0);
    resize_with_room(lower_, rows_.empty() ? 0 : size);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const JointRow& row = problem.joints[rows_[i].index];
        for (std::size_t j = rows_[i].first; j < i; ++j) {
            lower(i, j) = coupling(problem, row, problem.joints[rows_[j].index]);
            for (std::size_t k = std::max(rows_[i].first, rows_[j].first); k < j; ++k) {
                lower(i, j) -= lower(i, k) * lower(j, k);
            }
        }
        // A little more keeps D above zero where two joints say the same thing.
        double d = coupling(problem, row, row) * (1 + 1e-7) + row.softness;
        for (std::size_t j = rows_[i].first; j < i; ++j) {
            d -= lower(i, j) * lower(i, j) * rows_[j].inverse_d;
            lower(i, j) *= rows_[j].inverse_d;
        }
        rows_[i].inverse_d = d > 0 ? 1 / d : 0;
    }
}

void JointBlock::solve(ContactProblem& problem, Residual& residual) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const JointRow& row = problem.joints[rows_[i].index];
        double& unknown = rows_[i].unknown = excess_speed(problem.bodies[row.a], problem.bodies[row.b], row);
        residual.worst_speed = std::max(residual.worst_speed, rows_[i].inverse_d > 0 ? std::abs(unknown) : 0);
        for (std::size_t j = rows_[i].first; j < i; ++j) {
            unknown -= lower(i, j) * rows_[j].unknown;
        }
        residual.energy += unknown * unknown * rows_[i].inverse_d;
    }
    for (BlockRow& row : rows_) {
        row.unknown *= row.inverse_d;
    }
    for (std::size_t i = rows_.size(); i-- > 0;) {
        for (std::size_t j = rows_[i].first; j < i; ++j) {
            rows_[j].unknown -= lower(i, j) * rows_[i].unknown;
        }
        JointRow& row = problem.joints[rows_[i].index];
        row.impulse += rows_[i].unknown;
        apply_impulse(problem.bodies[row.a], problem.bodies[row.b], row, row.direction, rows_[i].unknown);
    }
}

} // namespace hitbox
