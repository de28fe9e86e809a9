// A game's rules, as the Why tab words them and the canvas draws them.
#pragma once

#include "draw/sketch.hpp"
#include "explain/explanation.hpp"
#include "physics/game/surroundings.hpp"
#include "physics/pair_rule.hpp"

namespace hitbox {

inline constexpr auto side_names = std::to_array<std::string_view>({"floor", "wall", "ceiling"});

[[nodiscard]] Text side_text(Side side);

/// The rule that the next step will apply to the snapshot's A and B.
[[nodiscard]] PairRule rule_of_pair(const Snapshot& snapshot);

/// Says so if a rule, and not their shapes, decides what becomes of A and B.
[[nodiscard]] std::optional<Section> note_on_rule(const Snapshot& snapshot);

/// Marks a kinematic body, a one-way platform, fixed rotation, `on_hit`, and the sides that a player has met.
void draw_rules(Sketch& sketch, const Snapshot& snapshot, BodyId id, Ink ink);

/// Shades the cells of each tile map that are looked up for the bodies that move.
void draw_cells_tested(Sketch& sketch, const Snapshot& snapshot);

} // namespace hitbox
