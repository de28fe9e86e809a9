#pragma once

#include "geometry/vec2.hpp"

#include <random>
#include <vector>

namespace hitbox::check {

/// Random numbers that are the same with every C++ library, which the standard distributions are not.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    int integer(int least, int most) { return least + static_cast<int>(engine_() % (most - least + 1)); }
    bool boolean() { return integer(0, 1) == 1; }
    double quarters(double least, double most) {
        return integer(static_cast<int>(4 * least), static_cast<int>(4 * most)) / 4.0;
    }
    Vec2 within(Vec2 half) { return {quarters(-half.x, half.x), quarters(-half.y, half.y)}; }
    double between(double least, double most) { return least + (most - least) * integer(0, 1000) / 1000; }
    Vec2 one_of(const std::vector<Vec2>& points) { return points.at(engine_() % points.size()); }

private:
    std::mt19937 engine_;
};

} // namespace hitbox::check
