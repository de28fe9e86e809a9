// What a lesson can ask about the sandbox. Tasks compare these with what they want, and a question's
// answer is usually one of them, so that it follows the scene.
#pragma once

#include "sandbox/sandbox.hpp"

#include <functional>

namespace hitbox {

inline constexpr auto yes_or_no = std::to_array<std::string_view>({"no", "yes"});

/// What kind of quantity a measure is. With the scene's units, this decides its own unit.
enum class Dimension : std::uint8_t {
    none,
    length,
    speed,
    momentum,
    energy,
    time,
    angle,
    spin,
    force,
    mass,
    percent
};

struct Measure {
    std::string name;
    /// Returns a number, or an index into `words`.
    std::function<double(const Sandbox&)> read;
    Dimension dimension = Dimension::none;
    std::span<const std::string_view> words; ///< The possible values. A numeric measure has none.

    [[nodiscard]] bool is_flag() const { return words.data() == yes_or_no.data(); }
};

[[nodiscard]] std::span<const Measure> all_measures();

/// The velocity, momentum and energy of one body, whose names have no "_a" or "_b" at the end.
[[nodiscard]] std::vector<Measure> measures_of_body(BodyId id);

/// The measure's present value, which is NaN unless the scene has both an A and a B.
[[nodiscard]] double value_of(const Measure& measure, const Sandbox& sandbox);

/// The unit as it follows a number, such as " m/s" or "°".
[[nodiscard]] const char* unit_of(Dimension dimension, Units units);

/// How large a pixel's worth of this quantity is. It scales what counts as nearly zero.
[[nodiscard]] double pixel_length_in(Dimension dimension, Units units);

/// A condition holds while its measure lies in one of its ranges.
struct Condition {
    const Measure* measure = nullptr;
    std::vector<Interval> ranges;
};

[[nodiscard]] bool all_hold(std::span<const Condition> conditions, const Sandbox& sandbox);

} // namespace hitbox
