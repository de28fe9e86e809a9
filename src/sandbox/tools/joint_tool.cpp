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
    if (type == JointType::pin) {
        return {type, a, b.value_or(no_body),
                point_on(sandbox, a, in_line_with(sandbox, center_of_mass(body), second))};
    }
    const Vec2 at = point_on(sandbox, a, first);
    return {type,
            a,
            b.value_or(no_body),
            at,
            point_on(sandbox, b, in_line_with(sandbox, at, second)),
            {},
            type == JointType::spring ? round_number_above(usual_rate * body.mass) : 0};
}

} // namespace

void add_joint_point(Editor& editor, Vec2 point) {
    std::vector<Vec2>& drawn = editor.selection.drawn;
    editor.selection.pointer = point;
    // The bodies may have moved since the first click.
    if (!editor.run.playback.at_start() || (!drawn.empty() && !body_at(editor.sandbox, drawn[0]))) {
        drawn.clear();
        edit_start(editor, [](Scene&) {});
    } else if (drawn.empty() && !body_at(editor.sandbox, point)) {
        show_status(editor.messages, "The first click must be on a body.");
    } else if (drawn.empty()) {
        drawn.push_back(point);
    } else if (editor.document.scene.joints.size() == limit::joints) {
        throw InputError(fmt::format("A scene holds at most {} joints; remove one first.", limit::joints));
    } else {
        const Joint joint = joint_between(editor.sandbox, drawn[0], point);
        undoably(editor, [&] { edit_start(editor, [&](Scene& scene) { scene.joints.push_back(joint); }); });
        drawn.clear();
        editor.selection.tool = Tool::move;
        editor.selection.joint = editor.document.scene.joints.size() - 1;
    }
}

void move_joint_end(Editor& editor, const Target& held, Vec2 to) {
    if (held.joint >= editor.document.scene.joints.size()) {
        return;
    }
    edit_start(editor, [&](Scene& scene) {
        Joint& joint = scene.joints[held.joint];
        (held.index == 0 ? joint.at : joint.to) = glm::clamp(to, -limit::coordinate, limit::coordinate);
    });
}

} // namespace hitbox
