// Hits never leave an overlap, but a user can. Pucks that start a step inside each other or beyond a wall are
// pushed apart, without a change of velocity. A big tangle takes several steps; one with no room stays.
#pragma once

#include "collision/broad/pair_finder.hpp"
#include "physics/exact/table.hpp"

namespace hitbox {

/// `finder` and `boxes` are only borrowed for their memory.
void untangle(Table& table, BroadPhase method, PairFinder& finder, std::vector<Bounds>& boxes);

} // namespace hitbox
