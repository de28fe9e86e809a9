// Rows that edit numbers. Every number can be dragged sideways, or clicked and typed.
#pragma once

#include "ui/widgets.hpp"

namespace hitbox {

struct NumberField {
    const char* name = "";
    const char* unit = ""; ///< Ours, never a user's: it goes into a format string.
    const char* tip = "";
    double low = 0; ///< The slider's range. Typing may go past it, as far as `allowed`.
    double high = 1;
    bool logarithmic = false;
    Ink ink = Ink::a;
    Interval allowed{-1e9, 1e9};
};

/// A slider, and the number beside it. Returns the new value if the user changed it.
[[nodiscard]] std::optional<double> slider_row(Ui& ui, const NumberField& field, double value);

/// Two numbers, named "NAME x" and "NAME y".
[[nodiscard]] std::optional<Vec2> pair_row(Ui& ui, const NumberField& field, Vec2 value);

} // namespace hitbox
