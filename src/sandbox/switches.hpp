// The window's switches by name, so that a scene or a lesson can set them.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

struct OverlaySwitch {
    std::string_view key; ///< The switch's name in scene files.
    const char* name;     ///< The switch's label in the panel.
    bool Overlays::* overlay;
    const char* tip;
};

[[nodiscard]] std::span<const OverlaySwitch> all_overlay_switches();

void set_switches(View& view, Run& run, const Switches& switches);

[[nodiscard]] bool is_on_by_default(const Scene& scene, std::string_view key);
[[nodiscard]] bool is_switched_on(const Sandbox& sandbox, std::string_view key);

} // namespace hitbox
