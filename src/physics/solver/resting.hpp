// Resting contact. Bodies that hold each other form an island (island.hpp), and each is solved on its own:
//
//   1. In each substep: add gravity, solve the contacts (rows.hpp), and move.
//   2. Push out whatever overlap is left (push.hpp).
//   3. Give each body the path that takes it there.
#pragma once

#include "physics/solver/island.hpp"
#include "physics/solver/strides.hpp"

namespace hitbox::solver {

class RestingSolver {
public:
    /// Sets the path of every body that has a hold, and each hold's load, impulse and end gap.
    void solve(Stage& stage);

private:
    void run_substeps(Stage& stage, Island& island);
    [[nodiscard]] double warm_start(const Island& island);
    [[nodiscard]] bool accelerates_evenly(const Stage& stage, const Island& island);

    void set_paths(Stage& stage, const Island& island, bool evenly, bool lifts);

    IslandFinder islands_;
    Strider strider_;

    // For each body of the island in hand.
    std::vector<Twist> inertias_; ///< Mass, in both directions, and moment of inertia.
    std::vector<Twist> speeds_;
    std::vector<Twist> free_speeds_; ///< What they would be after this substep, without any contact.
    std::vector<Twist> kicks_;       ///< What the contacts added to that.
    std::vector<Twist> moves_;
    std::vector<Twist> even_moves_;
    std::vector<Twist> pushes_;
};

} // namespace hitbox::solver
