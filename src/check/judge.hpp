// Judges a program's answer against Hitbox's own.
#pragma once

#include "check/test_case.hpp"

namespace hitbox::check {

/// A distance may be wrong by this many pixels. Single precision errs by about 1e-4 at the coordinates that
/// are sent, and a program may print just two decimals.
inline constexpr double distance_tolerance = 0.01;

/// A normal may be this far from a right one, which is two decimals or about half a degree.
inline constexpr double normal_tolerance = 0.01;

/// A sweep's t needs three decimals, since a hundredth of a move can be several pixels.
inline constexpr double time_tolerance = 0.001;

/// A velocity may be this many px/s from the right one, which allows for two decimals in both x and y.
inline constexpr double velocity_tolerance = 0.02;

/// What can be wrong with an answer, from the worst to the mildest.
enum class Fault : std::uint8_t {
    false_hit,
    missed_hit,
    wrong_bounce,
    wrong_time,
    wrong_distance,
    wrong_normal,
    none
};

[[nodiscard]] std::string_view name_of(Fault fault);

/// Hitbox's own answer, which serves as the test oracle.
[[nodiscard]] Claim right_claim(const TestCase& test);

/// The greater of A's and B's differences in velocity, or NaN if either is.
[[nodiscard]] double error_between(const Velocities& first, const Velocities& second);

/// Returns the worst fault of a program's answer. Where several normals are right, any of them passes.
[[nodiscard]] Fault judge(const TestCase& test, const Claim& claim);

struct TestResult {
    TestCase test;
    Claim claim; ///< The program's answer.
    Fault fault = Fault::none;
};

/// Pairs each answer with its case, as far as there are answers.
[[nodiscard]] std::vector<TestResult> judge_all(std::span<const TestCase> tests,
                                                std::span<const Claim> claims);

} // namespace hitbox::check
