// One pair to try a program on, and the kinds of case that collision code tends to get wrong.
#pragma once

#include "check/specimen.hpp"

#include <array>

namespace hitbox::check {

/// The plainest first.
enum class Kind : std::uint8_t {
    apart,
    overlapping,
    contained,
    concentric,
    near_corners,
    crossed,
    turned,
    touching
};

inline constexpr auto kind_names =
    std::to_array<std::string_view>({"apart", "overlapping", "contained", "concentric", "near corners",
                                     "crossed", "turned", "exactly touching"});

[[nodiscard]] constexpr std::string_view name_of(Kind kind) {
    return kind_names.at(static_cast<std::size_t>(kind));
}

struct Trial {
    Kind kind = Kind::apart;
    Specimen a;
    Specimen b;

    bool operator==(const Trial&) const = default;
};

/// Pixels. No pair is nearer than this to touching, unless it touches exactly.
inline constexpr double clearance = 0.1;

/// Whether the pair is of the kind that it says, and rounding could not turn a hit into a miss or back.
[[nodiscard]] bool is_fair(const Trial& trial);

} // namespace hitbox::check
