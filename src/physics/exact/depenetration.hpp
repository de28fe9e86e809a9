// Depenetration by relaxation. Impacts never leave an overlap, but a user can. Bodies that start a step
// inside each other or beyond a wall are pushed apart pair by pair, over and over, without a change of
// velocity. A big heap takes several steps, and an overlap with no room to go stays.
#pragma once

#include "collision/broad/pair_finder.hpp"
#include "physics/exact/linear_world.hpp"

namespace hitbox {

/// For a search at the start of the step.
[[nodiscard]] HeapTests linear_heap_tests(const LinearWorld& linear);

/// `finder` and `boxes` are only borrowed for their memory.
void depenetrate(LinearWorld& linear, BroadPhase method, PairFinder& finder, std::vector<Bounds>& boxes);

} // namespace hitbox
