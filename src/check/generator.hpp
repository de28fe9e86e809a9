// Generates random test cases whose right answer does not depend on rounding.
#pragma once

#include "check/test_case.hpp"

namespace hitbox::check {

/// No pair is nearer to touching than this many pixels, unless it touches exactly.
inline constexpr double clearance = 0.1;

/// Whether the shapes are arranged as the case's kind says, and rounding cannot swap hit and miss.
[[nodiscard]] bool is_fair(const TestCase& test);

/// Returns fair cases of every kind that the two types can make, in the order of `CaseKind`. The same seed
/// gives the same cases. Every number is a multiple of 0.25, which single precision holds exactly.
[[nodiscard]] std::vector<TestCase> generate_cases(ShapeType a, ShapeType b, std::uint32_t seed);

} // namespace hitbox::check
