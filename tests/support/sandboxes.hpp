#pragma once

#include "sandbox/sandbox.hpp"
#include "scene/read.hpp"

#include <algorithm>

namespace hitbox::test {

/// The built-in scene whose title starts so, playing, in a canvas of the window's usual size.
inline Sandbox built_in(std::string_view title = "Two jets") {
    Sandbox sandbox(HITBOX_DATA);
    const auto named = [&](const BuiltInScene& scene) { return scene.title.starts_with(title); };
    const auto index =
        std::ranges::find_if(sandbox.built_in_scenes(), named) - sandbox.built_in_scenes().begin();
    perform(sandbox, command::Open{sandbox.built_in_scenes().at(index).path});
    perform(sandbox, command::Play{});
    perform(sandbox, command::Resize{{706, 632}});
    return sandbox;
}

inline void play_for(Sandbox& sandbox, double seconds, double frame = 1.0 / 64) {
    for (int i = 0; i < seconds / frame; ++i) {
        perform(sandbox, command::Tick{frame});
    }
}

/// Between two points of the scene.
inline void drag(Sandbox& sandbox, Vec2 from, Vec2 to) {
    perform(sandbox, command::Press{to_view(sandbox.camera(), from)});
    perform(sandbox, command::Drag{to_view(sandbox.camera(), to)});
    perform(sandbox, command::Release{});
}

inline const Motion& motion_of(const Sandbox& sandbox, BodyId id) {
    return sandbox.snapshot().world.bodies.at(id).motion;
}

} // namespace hitbox::test
