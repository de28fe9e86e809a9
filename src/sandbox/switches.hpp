// The window's switches by name, so that a scene or a lesson can set them.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

struct OverlaySwitch {
    std::string_view key; ///< In files.
    const char* name;     ///< In the panel.
    bool Overlays::* overlay;
    const char* tip;
};

[[nodiscard]] std::span<const OverlaySwitch> all_overlay_switches();

void set_switches(Sandbox& sandbox, const Switches& switches);

/// Puts these switches back to their defaults.
void reset_switches(Sandbox& sandbox, const Switches& switches);

[[nodiscard]] bool is_on_by_default(const Scene& scene, std::string_view key);
[[nodiscard]] bool is_switched_on(const Sandbox& sandbox, std::string_view key);

} // namespace hitbox
