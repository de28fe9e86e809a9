// The parts of the window. Each fills the ImGui window that interface.cpp has opened for it.
#pragma once

#include "ui/widgets.hpp"

namespace hitbox {

void toolbar(Ui& ui);
void scene_panel(Ui& ui);
void body_panel(Ui& ui);
void explain_panel(Ui& ui);
void steps_tab(Ui& ui);
void time_bar(Ui& ui);
void canvas(Ui& ui);

/// A menu item for each built-in scene.
void scene_items(Ui& ui);

void read_keys(Ui& ui);
/// A button that lists the keys and the mouse's actions.
void help_menu(Ui& ui);

} // namespace hitbox
