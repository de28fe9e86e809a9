// One bounce, taken apart: the Response tab and its figure.
#pragma once

#include "draw/draw_list.hpp"
#include "explain/explanation.hpp"
#include "explain/snapshot.hpp"
#include "physics/impulse.hpp"

namespace hitbox {

/// The impact with its bodies ordered so that the chosen A comes first.
[[nodiscard]] Impact seen_from_a(Impact impact, const Choice& choice);

[[nodiscard]] Explanation explain_impact(const Impact& impact);

/// Three pictures, one above the other: before, the impulses, and after.
[[nodiscard]] DrawList impact_figure(const Impact& impact, const Shape& a, const Shape& b, Vec2 view_size,
                                     Theme theme);

/// The bounce that the chosen pair would have next, if the response were `bounce` and no other body got in
/// the way. It is found by running the real stepper on a copy of the two.
class BouncePreview {
public:
    /// The impact has A as its first body. Every frame asks, so the answer is kept until the two bodies
    /// change, and the search gives up after a frame's worth of work.
    [[nodiscard]] const std::optional<Impact>& next_impact(const World& world, const Choice& choice);

private:
    World two_;
    std::optional<Impact> impact_;
};

} // namespace hitbox
