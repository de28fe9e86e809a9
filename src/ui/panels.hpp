// The parts of the window. Each fills the ImGui window that interface.cpp has opened for it.
#pragma once

#include "ui/widgets.hpp"

struct ImPlotContext;

namespace hitbox {

void toolbar(Ui& ui);
void scene_panel(Ui& ui);
void body_panel(Ui& ui);
void explain_panel(Ui& ui);
void steps_tab(Ui& ui);
void time_bar(Ui& ui);
void canvas(Ui& ui);
/// Makes the context when it is first needed.
void plots_drawer(Ui& ui, std::shared_ptr<ImPlotContext>& context);

/// A menu item for each built-in scene.
void scene_items(Ui& ui);

/// Opens the drawer, or closes it if it is open.
void toggle_drawer(Ui& ui, Drawer drawer);

void read_keys(Ui& ui);
/// A button that lists the keys and the mouse's actions.
void help_menu(Ui& ui);

} // namespace hitbox
