// The solver's broad phase, with swept boxes. Each body has a box round everywhere that it can be in this
// interval, and two bodies are a candidate pair if their boxes overlap. An impact can send a body out of its
// box. The box then grows, and gives new pairs.
#pragma once

#include "collision/broad/pair_finder.hpp"
#include "physics/solver/step_context.hpp"

namespace hitbox::solver {

class SweptBroadPhase {
public:
    /// Finds all candidate pairs, in order. Ends any contact whose bodies have been moved apart.
    void find_pairs(StepContext& context);

    /// Adds the candidate pairs that a body's changed path needs.
    void follow(StepContext& context, BodyId id);

private:
    std::vector<Bounds> outlines_; ///< Each body's box at the start, measured from its centre of mass.
    std::vector<Bounds> boxes_;
    PairFinder finder_;
};

} // namespace hitbox::solver
