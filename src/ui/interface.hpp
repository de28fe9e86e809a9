#pragma once

#include "ui/widgets.hpp"

namespace hitbox {

struct InterfaceFrame {
    Vec2 canvas_at{};
    bool quit = false;
};

/// One frame of the whole window: lets time pass, issues the panels, and performs the commands that they
/// send. Call it between `ImGui::NewFrame` and `ImGui::Render`.
InterfaceFrame run_interface(Sandbox& sandbox, Screen& screen, double elapsed_seconds);

} // namespace hitbox
