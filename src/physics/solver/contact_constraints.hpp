// Contact constraints: which contacts are resting ones? A contact point gets a constraint, and is solved
// together with all the others, if it will not bounce and
//
//   - its surfaces are together already; or
//   - one of its bodies leans on something, and the gap can close in this interval. Such a speculative point
//     lets the bodies close the gap, and no more. A box that lands on a stack is stopped by the whole stack.
//
// Every other contact is left to time_of_impact.hpp.
#pragma once

#include "physics/solver/narrow_phase.hpp"

namespace hitbox::solver {

class ConstraintBuilder {
public:
    /// Fills `context.constraints`, each with its cached impulse from the last interval.
    void find(StepContext& context);

    /// Once the constraints are solved: begins the contacts that they have made, and reports the landings.
    void report(StepContext& context) const;

private:
    /// A constraint whose bodies were not touching, as they will be when they meet.
    struct Landing {
        std::uint32_t candidate = 0;
        std::uint32_t constraint = 0;
        Path a;
        Path b;
        Vec2 point{};
    };

    void examine(StepContext& context, std::uint32_t index, CoreIds cores, double reach);
    [[nodiscard]] const CachedImpulse* cached_impulse(const StepContext& context, CoreIds cores);

    ScratchBuffers scratch_;
    std::size_t next_cached_ = 0;
    std::vector<Landing> landings_;
};

} // namespace hitbox::solver
