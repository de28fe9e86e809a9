// Generates random test cases whose right answer does not depend on rounding.
#pragma once

#include "check/test_case.hpp"

namespace hitbox::check {

/// All that decides which cases are generated.
struct TestSet {
    ShapeType a = ShapeType::circle; ///< Neither type may be a mask.
    ShapeType b = ShapeType::circle;
    std::uint32_t seed = 1;
    TestType type = TestType::overlap;
    Conventions conventions{};

    bool operator==(const TestSet&) const = default;
};

/// Returns fair cases of every kind that the two types can make, from the plainest kind to the hardest. Every
/// length is a multiple of 0.25, which single precision holds exactly.
[[nodiscard]] std::vector<TestCase> generate_cases(const TestSet& set);

/// A mover's cases, from movers/cases.cpp. No move starts inside a solid.
[[nodiscard]] std::vector<TestCase> generate_moves(std::uint32_t seed, const Conventions& conventions);

} // namespace hitbox::check
