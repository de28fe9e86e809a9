// What each broad phase builds, drawn from the very structure that it searched.
#pragma once

#include "draw/sketch.hpp"
#include "explain/snapshot.hpp"

namespace hitbox {

/// For the method of the finder's last search. Returns a few words on what is shown, which may be none.
[[nodiscard]] std::string draw_structure(Sketch& sketch, const PairFinder& finder,
                                         std::span<const BodyId> in_view, const Choice& choice);

} // namespace hitbox
