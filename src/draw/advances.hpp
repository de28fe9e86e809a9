#pragma once

namespace hitbox {

/// How far the pen moves past a character of DejaVu Sans, in ems. Exact for ASCII and for the signs in
/// our formulas, and an estimate for the rest.
[[nodiscard]] double advance_of(char32_t character);

} // namespace hitbox
