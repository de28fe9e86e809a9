// Resting contact. Bodies that hold each other form an island, and each island is solved on its own:
//
//   1. In each substep: add gravity, solve the contacts (rows.hpp), and move.
//   2. Push out whatever overlap is left, by moving the bodies and leaving their speeds alone.
//   3. Give each body the path that takes it there.
#pragma once

#include "physics/solver/rows.hpp"
#include "physics/solver/stage.hpp"

namespace hitbox::solver {

class RestingSolver {
public:
    /// Sets the path of every body that has a hold, and each hold's load, impulse and end gap.
    void solve(Stage& stage);

private:
    void sort_into_islands(Stage& stage);
    void gather(const Stage& stage, std::span<const std::uint32_t> island);
    void run_substeps(Stage& stage, std::span<const std::uint32_t> island);
    void warm_start();
    [[nodiscard]] bool accelerates_evenly(const Stage& stage, std::span<const std::uint32_t> island);
    [[nodiscard]] bool push_apart(Stage& stage, std::span<const std::uint32_t> island);
    void set_paths(Stage& stage, bool evenly, bool lifts);

    std::vector<std::uint32_t> order_; ///< Holds, island by island.
    std::vector<std::uint32_t> ends_;  ///< Where each island's holds end, by its leader.
    std::vector<std::uint32_t> slots_; ///< Each body's number within its island.

    // The island in hand. Its body 0 stands for everything that cannot move.
    std::vector<BodyId> members_;
    std::vector<Twist> inertias_; ///< Mass, in both directions, and moment of inertia.
    std::vector<Twist> speeds_;
    std::vector<Twist> moves_;
    std::vector<Twist> spare_;
    std::vector<Row> rows_;
    int sweeps_ = 0;
    RowSolver row_solver_;
};

} // namespace hitbox::solver
