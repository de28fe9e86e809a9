// Two numbers that the processor works on with one instruction. Every x86-64 and 64-bit Arm machine can, and
// each lane gets the very result that a `double` would. Arithmetic and `?:` apply to each lane.
#pragma once

#include <cmath>
#include <cstddef>

namespace hitbox::solver {

inline constexpr std::size_t lane_count = 2;
using Lanes [[gnu::vector_size(lane_count * sizeof(double))]] = double;

[[nodiscard]] inline Lanes min(Lanes a, Lanes b) { return a < b ? a : b; }
[[nodiscard]] inline Lanes max(Lanes a, Lanes b) { return a > b ? a : b; }
[[nodiscard]] inline Lanes abs(Lanes a) { return Lanes{std::abs(a[0]), std::abs(a[1])}; }
[[nodiscard]] inline Lanes positive_part(Lanes a) { return max(a, Lanes{}); }

/// 1 / a where a is above `least`, and elsewhere zero.
[[nodiscard]] inline Lanes inverse_above(double least, Lanes a) { return a > least ? 1 / a : Lanes{}; }

} // namespace hitbox::solver
