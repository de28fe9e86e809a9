// The handles on the selected body: where they are, how they look, and what is under the pointer.
#pragma once

#include "draw/sketch.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

struct Handle {
    Target::Kind kind{};
    Vec2 at{};   ///< In the scene.
    Vec2 stem{}; ///< Where it is attached.
};

[[nodiscard]] std::vector<Handle> handles_of(const Sandbox& sandbox);

[[nodiscard]] Target target_at(const Sandbox& sandbox, Vec2 view_point);

void draw_handles(Sketch& sketch, const Sandbox& sandbox);

} // namespace hitbox
