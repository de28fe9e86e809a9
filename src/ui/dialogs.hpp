// What stops the window to ask or to tell: an error, unsaved changes, a crash's leavings, a file's name.
#pragma once

#include "ui/interface.hpp"

namespace hitbox {

/// Whether one of them has the keyboard, and the clock is stopped.
[[nodiscard]] bool is_asking(const Sandbox& sandbox, const Interface& interface);

/// Call after the panels. Shows the one that matters most, and notes in `frame` what the user chose.
void dialogs(Ui& ui, Interface& interface, InterfaceFrame& frame);

} // namespace hitbox
