// Which bodies may meet in this slice? Each has a box around everywhere that it can be, and two bodies are
// linked when their boxes overlap. A hit can send a body out of its box. Then the box grows, and the body is
// linked to whatever else it now overlaps.
#pragma once

#include "collision/broad/pair_finder.hpp"
#include "physics/solver/stage.hpp"

namespace hitbox::solver {

class Linker {
public:
    /// Links the stage's bodies, in order of pair. Ends any contact whose bodies have been moved apart.
    void link_all(Stage& stage);

    /// Call it when a body's path has changed.
    void follow(Stage& stage, BodyId id);

private:
    std::vector<Bounds> outlines_; ///< At the start of the slice, measured from the centre of mass.
    std::vector<Bounds> boxes_;
    PairFinder finder_;
};

} // namespace hitbox::solver
