// Which contacts are resting ones? A contact point is held, and solved together with all the others, if it
// will not bounce and
//
//   - its surfaces are together already; or
//   - one of its bodies leans on something, and the gap can close in this slice. Such a point is speculative:
//     it lets the bodies close the gap, and no more. A box that lands on a stack is stopped by the whole
//     stack.
//
// Everything else is left to flight.hpp, which finds the very moment of each hit.
#pragma once

#include "physics/solver/facing.hpp"

namespace hitbox::solver {

class HoldFinder {
public:
    /// Fills `stage.holds`, each with the load that it bore in the last slice.
    void find(Stage& stage);

    /// Once the holds are solved: begins the contacts that they have made, and reports the landings.
    void report(Stage& stage) const;

private:
    /// A hold whose bodies were not touching, as they will be when they meet.
    struct Landing {
        std::uint32_t link = 0;
        std::uint32_t hold = 0;
        Path a;
        Path b;
        Vec2 point{};
    };

    void examine(Stage& stage, std::uint32_t index, CoreIds cores, double reach);
    [[nodiscard]] const Load* last_load(const Stage& stage, CoreIds cores);

    Room room_;
    std::size_t next_load_ = 0;
    std::vector<Landing> landings_;
};

} // namespace hitbox::solver
