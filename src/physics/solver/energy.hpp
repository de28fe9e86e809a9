// Contacts cannot make energy, but approximations can: a lever is taken as fixed for a slice while the body
// turns, and a floor goes on bearing a box until the end of the slice in which it is knocked into the air.
// So each group of bodies that have pressed on each other has its books checked, and gives back any gain.
//
// It gives it back from the bodies' motion about their common centre, which leaves their momentum alone. A
// group that has touched the ground may also give from its rise or fall.
#pragma once

#include "physics/solver/stage.hpp"

namespace hitbox::solver {

class EnergyAudit {
public:
    /// Call it with every path at the end of the slice.
    void run(Stage& stage);

private:
    struct Books {
        double gain = 0;
        double mass = 0;
        Vec2 momentum{};
        double kinetic = 0;
        bool grounded = false;
    };
    std::vector<Books> books_;
};

} // namespace hitbox::solver
