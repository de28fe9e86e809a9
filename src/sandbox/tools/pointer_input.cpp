// Pointer input: selecting bodies, and dragging bodies, handles and the background.
#include "explain/lab/track_picture.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/tools/collider_tool.hpp"
#include "sandbox/tools/handles.hpp"
#include "scene/limits.hpp"

#include <cmath>

namespace hitbox {
namespace {

using Kind = Target::Kind;

constexpr double click_slop = 3; // The pointer may slip this many view units during a click.

constexpr double throw_seconds = 0.15; // A throw takes its velocity from this much of the drag.

/// Dragging gives whole pixels or metres, or tenths and so on when zoomed far in. The numbers in the panel
/// stay easy to read, and two boxes can be made to touch exactly.
Vec2 rounded_to_zoom(const Sandbox& sandbox, Vec2 value) {
    const double per_pixel =
        std::pow(10.0, std::max(0.0, std::floor(std::log10(sandbox.camera().zoom * 1.5))));
    return glm::round(value * per_pixel) / per_pixel;
}

/// With snap on, rounds to a grid whose lines are about a tenth of an inch apart on screen.
Vec2 snapped(const Sandbox& sandbox, Vec2 value) {
    const double step = round_number_above(9 / sandbox.camera().zoom);
    return rounded_to_zoom(sandbox, sandbox.preferences().snap ? glm::round(value / step) * step : value);
}

/// The corners of a sprite's shape snap to the sprite's own pixels.
Vec2 snapped_corner(const Sandbox& sandbox, Vec2 point) {
    const bool on_sprite =
        sandbox.preferences().snap && sandbox.selection().tool != Tool::draw && !is_joining(sandbox);
    return (on_sprite ? nearest_pixel_corner(sandbox, point) : std::nullopt)
        .value_or(snapped(sandbox, point));
}

double snapped_angle(const Sandbox& sandbox, double angle) {
    const double step = sandbox.preferences().snap ? 15 : 1;
    return std::round(angle / step) * step;
}

/// Selects what has been pressed on, and begins a drag of it.
void take_hold(Editor& editor, const Target& target, Vec2 at) {
    Selection& selection = editor.selection;
    const Vec2 pointer = to_scene(editor.view.camera, at);
    Grab grab{target, at};
    if (target.kind == Kind::body) {
        grab.picks_pair = selection.handles_shown && selection.selected != target.body;
        // A lesson's tasks take A to be its player, so a body that is clicked there becomes B.
        if (editor.document.is_lesson && editor.playback.has_player()) {
            selection.selected = selection.choice.a;
        }
        select_body(editor, target.body);
        grab.offset = editor.sandbox.selected_body().motion.position - pointer;
    } else if (target.kind == Kind::joint || target.kind == Kind::joint_end) {
        selection.joint = target.joint;
    } else if (target.kind == Kind::part || target.kind == Kind::side) {
        selection.part = target.kind == Kind::part ? target.index : selection.part;
        grab.offset = held_point(editor.sandbox, target) - pointer;
    } else if (target.kind == Kind::resize) { // The other handles follow the pointer itself.
        const std::vector<Handle> handles = handles_of(editor.sandbox);
        grab.offset = std::ranges::find(handles, Kind::resize, &Handle::kind)->at - pointer;
    } else if (target.kind == Kind::background || target.kind == Kind::cell) {
        grab.offset = pointer;
    }
    selection.grab = grab;
    // These two edits come after the grab, so that they are undone together with the drag.
    if (target.kind == Kind::cell) {
        paint_tiles(editor, pointer, pointer);
    } else if (target.kind == Kind::edge) {
        split_edge(editor, target.index);
        selection.grab->target = {Kind::vertex, target.body, *selection.vertex};
    }
}

void press(Editor& editor, const command::Press& pressed) {
    const Target target = target_at(editor.sandbox, pressed.at);
    if (target.kind == Kind::vertex) {
        editor.selection.vertex = target.index;
    }
    if (target.kind == Kind::vertex && pressed.other_button) {
        handle(editor, command::RemovePoint{});
    } else if (target.kind == Kind::fit) {
        editor.selection.selected = target.body;
        handle_undoably(editor, command::SetShape{editor.sandbox.fits().entries[target.index].shape});
    } else if (target.kind == Kind::frame) {
        handle_undoably(editor, command::ChooseFrame{static_cast<int>(target.index)});
    } else if (pressed.at.x > editor.view.camera.size.x) {
        return; // Nothing else in the second view takes clicks.
    } else if (is_drawing(editor.sandbox) && !pressed.other_button) {
        add_drawn_point(editor, snapped_corner(editor.sandbox, to_scene(editor.view.camera, pressed.at)));
    } else {
        take_hold(editor, pressed.other_button ? Target{} : target, pressed.at);
    }
}

Shape resized_to_corner(const Sandbox& sandbox, const Body& body, Vec2 corner) {
    Shape shape = body.shape;
    const std::optional<Vec2> on_pixel =
        sandbox.preferences().snap ? nearest_pixel_corner(sandbox, corner) : std::nullopt;
    const Vec2 local =
        glm::max(to_local(pose_of_form(body), on_pixel.value_or(corner)), Vec2{1 / sandbox.camera().zoom});
    const Bounds own = form_bounds(shape.form);
    Vec2 sides = 2.0 * local;
    if (type_of(shape) == ShapeType::circle) {
        sides = 2.0 * rounded_to_zoom(sandbox, Vec2{glm::length(local)});
    }
    for (int axis = 0; axis < 2; ++axis) {
        // Listed points need not be centred, and they stretch about their origin.
        if (own.max[axis] > 0 && own.max[axis] != -own.min[axis]) {
            sides[axis] = size(own)[axis] * local[axis] / own.max[axis];
        }
    }
    shape.form = resized(shape.form, glm::min(on_pixel ? sides : snapped(sandbox, sides), limit::coordinate));
    return shape;
}

void drag_body(Editor& editor, Grab& grab, Vec2 pointer) {
    const Sandbox& sandbox = editor.sandbox;
    if (!editor.run.playing) {
        editor.playback.cut_step_short();
    }
    const Body body = sandbox.snapshot().world.bodies[grab.target.body];
    if (!editor.playback.dragged()) {
        // Stop the body where it is seen, which may be part way through a step.
        editor.playback.set_dragged(grab.target.body);
        handle(editor, command::SetPosition{body.motion.position});
    }
    const Units units = sandbox.units();
    if (grab.target.kind == Kind::rotation) {
        const double on_screen = angle_of(perpendicular(as_seen(pointer - center_of_mass(body), units)));
        handle(editor, command::SetAngle{snapped_angle(sandbox, as_seen(on_screen, units))});
    } else if (grab.target.kind == Kind::resize) {
        handle(editor, command::SetShape{resized_to_corner(sandbox, body, pointer + grab.offset)});
    } else if (grab.target.kind == Kind::velocity) {
        // The handle stands just past the arrow's tip, which leaves a spot in the middle that means "stop".
        const Vec2 reach = pointer - arrow_tail(sandbox.camera(), sandbox.snapshot(), grab.target.body);
        const Vec2 arrow =
            direction_of(reach) * std::max(glm::length(reach) - 9 / sandbox.camera().zoom, 0.0);
        handle(editor, command::SetVelocity{
                           to_whole_pixel_lengths(arrow / editor.view.overlays.arrow_seconds, units)});
    } else {
        handle(editor, command::SetPosition{snapped(sandbox, pointer + grab.offset)});
        std::erase_if(grab.path,
                      [&](const auto& was) { return was.first < editor.run.clock - throw_seconds; });
        grab.path.emplace_back(editor.run.clock, pointer);
        pair_with_touched_body(editor);
    }
}

void drag(Editor& editor, Grab& grab, Vec2 to) {
    View& view = editor.view;
    grab.moved = grab.moved || glm::distance(to, grab.pressed_at) > click_slop;
    if (!grab.moved || grab.target.kind == Kind::joint) {
        return;
    }
    const Vec2 pointer = to_scene(view.camera, to);
    if (grab.target.kind == Kind::background) {
        view.camera.center += grab.offset - pointer;
        view.framed.reset();
    } else if (grab.target.kind == Kind::cell) {
        paint_tiles(editor, std::exchange(grab.offset, pointer), pointer);
    } else if (grab.target.kind == Kind::ruler) {
        if (view.ruler) {
            view.ruler->at(grab.target.index) = snapped(editor.sandbox, pointer);
        }
    } else if (grab.target.kind == Kind::axis) {
        view.inspector.axis_angle =
            snapped_angle(editor.sandbox, angle_of(pointer - axis_dial(view.camera).center));
    } else if (grab.target.kind == Kind::part || grab.target.kind == Kind::side) {
        drag_part(editor, grab.target, pointer + grab.offset);
    } else if (grab.target.kind == Kind::joint_end) {
        undoably(editor, [&] { move_joint_end(editor, grab.target, snapped(editor.sandbox, pointer)); });
    } else if (grab.target.kind != Kind::vertex) {
        undoably(editor, [&] { drag_body(editor, grab, pointer); });
    } else if (editor.selection.vertex) {
        move_chosen_vertex(editor, snapped_corner(editor.sandbox, pointer));
    }
}

/// A body that is released while the run plays takes the pointer's velocity.
void throw_body(Editor& editor, const Grab& grab) {
    const auto [first_time, first_place] = grab.path.front();
    const auto [last_time, last_place] = grab.path.back();
    const bool thrown = last_time > first_time && editor.run.clock - last_time < throw_seconds / 2;
    Vec2 velocity = thrown ? (last_place - first_place) / (last_time - first_time) : Vec2{};
    velocity.y = editor.scene.is_track ? 0 : velocity.y;
    // Unless the response is `bounce`, a body that is only put down keeps its velocity.
    if (thrown || editor.playback.world().settings.response == Response::bounce) {
        const bool flies = is_dynamic(editor.playback.world().bodies[grab.target.body]);
        velocity =
            glm::clamp(to_whole_pixel_lengths(velocity, editor.sandbox.units()), -limit::speed, limit::speed);
        edit_motion(editor, grab.target.body,
                    [&](Motion& motion) { motion.velocity = flies ? velocity : motion.velocity; });
    }
}

void release(Editor& editor, const Grab& grab) {
    editor.playback.set_dragged(std::nullopt);
    if (grab.target.kind == Kind::body && grab.moved) {
        undoably(editor, [&] {
            keep_position_as_start(editor);
            if (editor.run.playing) {
                throw_body(editor, grab);
            }
        });
    } else if (grab.picks_pair) {
        editor.selection.follows_action = false;
    } else if (grab.target.kind == Kind::background && !grab.moved) {
        editor.selection.handles_shown = false;
        editor.selection.joint.reset();
        editor.selection.vertex.reset();
    }
    editor.selection.grab.reset();
}

void nudge(Editor& editor, Vec2 on_screen) {
    const Vec2 way = as_seen(on_screen, editor.sandbox.units());
    const Vec2 by = way * pixel_length_in(editor.sandbox.units());
    if (is_drawing(editor.sandbox)) {
        editor.selection.pointer += by;
    } else if (editor.selection.tool == Tool::collider) {
        nudge_part(editor, way);
    } else if (editor.selection.vertex) {
        move_chosen_vertex(editor, editable_points(editor.sandbox)[*editor.selection.vertex] + by);
    } else if (editor.selection.selected) {
        handle_undoably(editor, command::SetPosition{editor.sandbox.selected_body().motion.position + by});
    }
}

} // namespace

void handle(Editor& editor, const command::PointerCommand& command) {
    Selection& selection = editor.selection;
    std::visit(Overloaded{
                   [&](const command::Press& pressed) { press(editor, pressed); },
                   [&](const command::Drag& dragged) {
                       const Vec2 at = to_scene(editor.view.camera, dragged.to);
                       selection.pointer =
                           selection.tool == Tool::paint ? at : snapped_corner(editor.sandbox, at);
                       if (selection.grab) {
                           drag(editor, *selection.grab, dragged.to);
                       }
                   },
                   [&](const command::Release&) {
                       if (selection.grab) {
                           release(editor, *selection.grab);
                       }
                   },
                   [&](const command::Select& wanted) {
                       selection.follows_action &= selection.selected == wanted.id;
                       select_body(editor, wanted.id);
                   },
                   [&](const command::FollowAction& follow) { selection.follows_action = follow.on; },
                   [&](const command::ShowHandles& show) { selection.handles_shown = show.on; },
                   [&](const command::Nudge& nudged) { nudge(editor, nudged.by); },
               },
               command);
}

} // namespace hitbox
