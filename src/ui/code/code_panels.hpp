// The parts of the window for a student whose own game is wrong.
#pragma once

#include "ui/widgets.hpp"

namespace hitbox {

/// Right code to take home, for the symptom or the shapes at hand.
void cure_tab(Ui& ui);

/// The student's own file: what the check found, its errors and what it prints. In a browser, the editor too.
void code_tab(Ui& ui);

/// Makes the student's function the mover, or else shows how to give Hitbox one.
void choose_mine(Ui& ui);

/// One line on how the student's function did in its check. It is empty until there has been one.
[[nodiscard]] Text check_summary(const CodeNews& news);

/// Lines of code in a box of this height, which opens scrolled to the first line that matters.
void code_box(Ui& ui, const std::string& name, std::span<const CureLine> lines, float height);

/// The list under "My game is broken…".
void broken_game_items(Ui& ui);

} // namespace hitbox
