// Reading a number that someone has typed with a unit, such as "30 cm" or "2 km/h".
#pragma once

#include <string_view>

namespace hitbox {

/// The value in `unit`, such as "m/s", or "" for a plain number. A number with no unit is taken to be in that
/// one. Throws `InputError`, with the cure, for anything that cannot be converted.
[[nodiscard]] double read_quantity(std::string_view text, std::string_view unit);

} // namespace hitbox
