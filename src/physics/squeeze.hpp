// A soft contact, from its first push until its bodies have parted: see solver/bumpers.hpp.
#pragma once

#include "physics/body.hpp"

#include <array>
#include <vector>

namespace hitbox {

struct Squeeze {
    BodyPair pair;
    Vec2 point{};
    Vec2 normal{};     ///< From a toward b.
    double energy = 0; ///< What the two surfaces have stored now.
    /// The overlap that came about before the contact was found. It does not push, or it would add energy.
    double slack = 0;
    /// How many times greater the bodies' joints make the effective mass at the contact.
    double mass_factor = 1;
    bool began_at_rest = false;

    // The hit with which the contact began. It is over when the force has died away.
    enum class Stage : std::uint8_t { pushing, over, reported };
    Stage stage = Stage::pushing;
    std::array<Motion, 2> before{};
    double start = 0;
    double end = 0;
    std::vector<Vec2> forces{}; ///< A time, and the force along the normal then, for each interval.
    Vec2 impulse{};             ///< On b.
    double greatest_force = 0;
    double greatest_depth = 0;

    [[nodiscard]] double seconds() const { return end - start; }

    bool operator==(const Squeeze&) const = default;
};

} // namespace hitbox
