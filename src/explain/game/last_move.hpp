// Why a player's move ended where it did.
#pragma once

#include "explain/explanation.hpp"
#include "physics/step_report.hpp"

namespace hitbox {

/// The player's last move. If it has made none, or has been changed since, this is the move that it will
/// make.
[[nodiscard]] TracedMove move_to_explain(const Snapshot& snapshot, BodyId player);

/// What the mover asked, less any backing out that had no move left to take back.
[[nodiscard]] std::vector<MoveQuery> queries_to_show(const TracedMove& move, Vec2 up);

/// Each side of each body that the mover met, in order.
[[nodiscard]] std::vector<MoveHit> sides_met(const TracedMove& move, Vec2 up);

/// The Why tab of a game. `entered` is the event of the last sensor that the player entered, or null.
[[nodiscard]] Explanation why_it_moved(const Snapshot& snapshot, BodyId player, const Event* entered);

} // namespace hitbox
