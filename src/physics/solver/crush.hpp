// Crushing. Nothing stops a kinematic body, so a body between it and a wall has nowhere to go, and no
// impulses can solve its contacts. A trial solve finds that out. The kinematic body then passes through until
// the two are apart.
#pragma once

#include "physics/sequential_impulses.hpp"
#include "physics/solver/bodies.hpp"

#include <functional>

namespace hitbox::solver {

class CrushTest {
public:
    /// If the contacts cannot be solved: the one to give up. `members` are the ids of the problem's bodies,
    /// and `pair_of(k)` gives those of contact k.
    [[nodiscard]] std::optional<std::size_t>
    hopeless_contact(const ContactProblem& problem, const SolverBodies& bodies,
                     std::span<const BodyId> members, const std::function<BodyPair(std::size_t)>& pair_of);

    /// Whether the last trial failed with no contact to give up: a kinematic body pulls joints too far.
    [[nodiscard]] bool is_torn() const { return is_torn_; }

private:
    bool is_torn_ = false;
    ContactProblem trial_;
    SequentialImpulses solver_;
};

} // namespace hitbox::solver
