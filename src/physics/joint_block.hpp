// The rows of pins, welds and springs have no bounds, so they are plain linear equations, K j = u, and can be
// solved all at once (a block solver). One at a time, a chain of n links would take about n² iterations.
//
// K is split into L D Lᵀ (Cholesky's method), once for each solve. A row is coupled only to the rows that
// share one of its bodies, so L is kept only from the first of those on. In a chain, that is a few to a row.
#pragma once

#include <cstddef>
#include <vector>

namespace hitbox {

struct ContactProblem;
struct Residual;

class JointBlock {
public:
    /// Takes the problem's rows that have no bounds, unless they are so entangled that it would not pay.
    void factor(const ContactProblem& problem);
    [[nodiscard]] bool is_empty() const { return rows_.empty(); }
    /// Solves those rows as if there were no others.
    void solve(ContactProblem& problem, Residual& residual);

private:
    struct BlockRow {
        std::size_t index = 0; ///< In `ContactProblem::joints`.
        std::size_t first = 0; ///< The first row that it is coupled to.
        std::size_t start = 0; ///< Where its part of L begins.
        double inverse_d = 0;
        double unknown = 0;
    };

    [[nodiscard]] double& lower(std::size_t i, std::size_t j) {
        return lower_[rows_[i].start + j - rows_[i].first];
    }

    std::vector<BlockRow> rows_;
    std::vector<double> lower_;
    std::vector<std::size_t> first_rows_; ///< For each body.
};

} // namespace hitbox
