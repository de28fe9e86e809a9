// A sweep passes on only a thousandth of the weight of a box through one a thousand times lighter. So while
// sweeps keep changing the impulses the same way, stride on that way (conjugate gradients).
#pragma once

#include "physics/solver/rows.hpp"

namespace hitbox::solver {

class Strider {
public:
    /// Sweeps until no contact is wrong by more than `tolerance`, or `sweeps` times. Returns how many it
    /// made.
    int solve(Rows& all, std::span<Twist> speeds, int sweeps, double tolerance);

private:
    template <class Value>
    struct Track {
        Value before{}; ///< The last sweep.
        Value stride{};
    };

    void stride(Rows& all, std::span<Twist> speeds, double share);

    std::vector<Track<Lanes>> impulses_;
    std::vector<Track<Twist>> speeds_;
};

} // namespace hitbox::solver
