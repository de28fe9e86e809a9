// Making a pin, a rope or a spring in two clicks, and dragging a joint's ends.
#include "base/errors.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/tools/handles.hpp"
#include "scene/limits.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// View units. A click this near to a body's centre of mass is taken to mean the centre.
constexpr double center_reach = 10;

Vec2 point_on(const Sandbox& sandbox, std::optional<BodyId> id, Vec2 clicked) {
    const Vec2 center = id ? center_of_mass(sandbox.snapshot().world.bodies[*id]) : clicked;
    return glm::distance(center, clicked) * sandbox.camera().zoom <= center_reach ? center : clicked;
}

/// A click that is nearly level with `other`, or nearly above or below it, is taken to be exactly so.
Vec2 in_line_with(const Sandbox& sandbox, Vec2 other, Vec2 clicked) {
    for (int axis = 0; axis < 2; ++axis) {
        if (std::abs(clicked[axis] - other[axis]) * sandbox.camera().zoom <= center_reach / 2) {
            clicked[axis] = other[axis];
        }
    }
    return clicked;
}

Joint joint_between(const Sandbox& sandbox, Vec2 first, Vec2 second) {
    constexpr double usual_rate = 40; // k/m, for a period of about a second.
    const auto type =
        static_cast<JointType>(static_cast<int>(sandbox.selection().tool) - static_cast<int>(Tool::pin));
    const BodyId a = body_at(sandbox, first).value();
    const std::optional<BodyId> b = body_at(sandbox, second, a);
    const Body& body = sandbox.snapshot().world.bodies[a];
    Joint joint{type, a, b.value_or(no_body)};
    if (type == JointType::pin) {
        joint.at = point_on(sandbox, a, in_line_with(sandbox, center_of_mass(body), second));
    } else {
        joint.at = point_on(sandbox, a, first);
        joint.to = point_on(sandbox, b, in_line_with(sandbox, *joint.at, second));
        joint.stiffness = type == JointType::spring ? round_number_above(usual_rate * body.mass) : 0;
    }
    return joint;
}

} // namespace

void add_joint_point(Editor& editor, Vec2 point) {
    std::vector<Vec2>& drawn = editor.selection.drawn;
    editor.selection.pointer = point;
    // The bodies may have moved since the first click.
    if (!editor.playback.at_start() || (!drawn.empty() && !body_at(editor.sandbox, drawn[0]))) {
        drawn.clear();
        pause_at_start(editor);
    } else if (drawn.empty() && !body_at(editor.sandbox, point)) {
        editor.tell("The first click must be on a body.");
    } else if (drawn.empty()) {
        drawn.push_back(point);
    } else if (editor.scene.joints.size() == limit::joints) {
        throw InputError(fmt::format("A scene holds at most {} joints; remove one first.", limit::joints));
    } else {
        undoably(editor, [&] {
            editor.scene.joints.push_back(joint_between(editor.sandbox, drawn[0], point));
            pause_at_start(editor);
        });
        drawn.clear();
        editor.selection.tool = Tool::move;
        editor.selection.joint = editor.scene.joints.size() - 1;
    }
}

void move_joint_end(Editor& editor, const Target& held, Vec2 to) {
    if (held.joint < editor.scene.joints.size()) {
        Joint& joint = editor.scene.joints[held.joint];
        (held.index == 0 ? joint.at : joint.to) = glm::clamp(to, -limit::coordinate, limit::coordinate);
        pause_at_start(editor);
    }
}

} // namespace hitbox
