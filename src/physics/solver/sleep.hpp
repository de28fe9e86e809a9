// Sleep. Bodies that are near each other fall asleep together, once all have been still for a while, and then
// cost nothing. A sleeper wakes when a moving body comes near, or when it or a neighbour is edited. Being
// woken for nothing does no harm: a still body is asleep again by the end of the same frame.
#pragma once

#include "physics/solver/islands.hpp"

namespace hitbox::solver {

/// Copies the bodies that the world has lent out since the last step, and wakes those that have changed.
void take_in_edits(World& world, SolverBodies& bodies, PairGraph& graph);

/// Moves the world's awake bodies to the `time` that the frame has reached, and takes those that are at rest
/// off the awake lists.
void store_and_sleep(World& world, SolverBodies& bodies, UnionFind& neighbourhoods, double time);

} // namespace hitbox::solver
