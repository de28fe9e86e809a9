#pragma once

#include "geometry/vec2.hpp"

#include <bit>
#include <cstdint>

namespace hitbox::solver {

/// A hash of some numbers. If any of them is edited, it changes.
class Stamp {
public:
    explicit Stamp(std::uint64_t start = 1) : value_(start) {}

    Stamp& add(double number) {
        // Adding zero turns -0 into 0. The odd factor spreads each bit upward, and the shift brings it down.
        value_ = (value_ ^ std::bit_cast<std::uint64_t>(number + 0.0)) * 0x9E37'79B9'7F4A'7C15;
        value_ ^= value_ >> 32U;
        return *this;
    }
    Stamp& add(Vec2 v) { return add(v.x).add(v.y); }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_;
};

} // namespace hitbox::solver
