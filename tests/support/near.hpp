#pragma once

#include "geometry/vec2.hpp"

#include <gtest/gtest.h>

namespace hitbox::test {

/// For EXPECT_TRUE: two vectors are within `slack` of each other.
inline testing::AssertionResult near(Vec2 got, Vec2 wanted, double slack = 1e-9) {
    if (glm::distance(got, wanted) <= slack) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << "(" << got.x << ", " << got.y << ") is " << glm::distance(got, wanted) << " from (" << wanted.x
           << ", " << wanted.y << ")";
}

} // namespace hitbox::test
