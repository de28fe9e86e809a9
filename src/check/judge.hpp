// Whether an answer is right, allowing for single precision and for pairs with more than one right normal.
#pragma once

#include "check/trial.hpp"

namespace hitbox::check {

/// Pixels. Single precision errs by about 1e-4 at the coordinates that are sent; this also lets a program
/// print just two decimals.
inline constexpr double distance_slack = 0.01;

/// How far a normal may be from a right one: likewise two decimals, or about half a degree.
inline constexpr double normal_slack = 0.01;

/// The first thing that is wrong with an answer, the worst first.
enum class Fault : std::uint8_t { false_hit, missed_hit, wrong_distance, wrong_normal, none };

/// "false hit", "wrong normal"...
[[nodiscard]] std::string_view name_of(Fault fault);

[[nodiscard]] Claim right_claim(const Trial& trial);

[[nodiscard]] Fault judge(const Trial& trial, const Claim& claim);

/// A trial, and what a program made of it.
struct Attempt {
    Trial trial;
    Claim claim;
    Fault fault = Fault::none;
};

} // namespace hitbox::check
