// Finds the impulses j ≥ 0 at many contacts at once, after which none of them closes. They are the ones that
// leave the least kinetic energy. That energy is a bowl-shaped function of the impulses, and its slope along
// each is minus the contact's closing speed, so conjugate gradients can walk down it.
//
// Every move is a set of equal and opposite impulses that goes downhill. So even a walk that is cut short
// keeps momentum, and adds no energy.
#pragma once

#include "geometry/vec2.hpp"

#include <cstdint>
#include <vector>

namespace hitbox {

struct Squeeze {
    struct Member {
        Vec2 velocity{};
        double inverse_mass = 0;
        Vec2 push{}; ///< Working space.
    };
    struct Link {
        std::uint32_t a = 0; ///< Members.
        std::uint32_t b = 0;
        Vec2 normal{};
        double parting = 0; ///< The least speed at which the two must part.
        double impulse = 0; ///< The answer.
        double slope = 0;   ///< Working space.
        double direction = 0;
    };
    std::vector<Member> members;
    std::vector<Link> links;
};

struct SqueezeOutcome {
    bool solved = false;
    std::size_t moves = 0;
};

/// Changes the members' velocities until every link parts fast enough, to within `slack` px/s.
SqueezeOutcome solve(Squeeze& squeeze, double slack);

} // namespace hitbox
