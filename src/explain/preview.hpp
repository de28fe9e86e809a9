#pragma once

#include "explain/snapshot.hpp"
#include "physics/impulse.hpp"

namespace hitbox {

/// The bounce that the chosen pair would have next, if the response were `bounce` and no other body got in
/// the way. It is found by running the real stepper on a copy of the two.
class BouncePreview {
public:
    /// With A as its a. Every frame asks, so the answer is kept until the two change, and the search gives up
    /// after a frame's worth of work.
    [[nodiscard]] const std::optional<Impact>& next_impact(const World& world, const Choice& choice);

private:
    World two_;
    std::optional<Impact> impact_;
};

} // namespace hitbox
