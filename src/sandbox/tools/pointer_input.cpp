// Pointer input: selecting bodies, and dragging bodies, handles and the background.
#include "base/overloaded.hpp"
#include "explain/lab/track_picture.hpp"
#include "geometry/shape.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/tools/collider_tool.hpp"
#include "sandbox/tools/handles.hpp"
#include "scene/limits.hpp"

#include <cmath>

namespace hitbox {
namespace {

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

void press(Editor& editor, const command::Press& pressed) {
    Target target = target_at(editor.sandbox, pressed.at);
    if (target.kind == Target::Kind::vertex) {
        editor.selection.vertex = target.index;
    }
    if (pressed.other_button && target.kind == Target::Kind::vertex) {
        handle_polygon_tool(editor, command::RemovePoint{});
        return;
    }
    if (target.kind == Target::Kind::fit) {
        editor.selection.selected = target.body;
        undoably(editor, [&] {
            handle_body_edit(editor, command::SetShape{editor.sandbox.fits().entries[target.index].shape});
        });
    }
    if (target.kind == Target::Kind::frame) {
        undoably(editor,
                 [&] { handle_sprite_edit(editor, command::ChooseFrame{static_cast<int>(target.index)}); });
    }
    if (pressed.at.x > editor.sandbox.camera().size.x) {
        return;
    }
    if (is_drawing(editor.sandbox) && !pressed.other_button) {
        add_drawn_point(editor,
                        snapped_corner(editor.sandbox, to_scene(editor.sandbox.camera(), pressed.at)));
        return;
    }
    target = pressed.other_button ? Target{} : target;
    Vec2 held = to_scene(editor.sandbox.camera(), pressed.at);
    const bool picks_pair = target.kind == Target::Kind::body && editor.selection.handles_shown &&
                            editor.selection.selected != target.body;
    if (target.kind == Target::Kind::body) {
        // A lesson's tasks take A to be its player, so a body that is clicked there becomes B.
        if (editor.document.is_lesson && editor.run.playback.has_player()) {
            editor.selection.selected = editor.selection.choice.a;
        }
        select_body(editor.selection, editor.run, target.body);
        held = editor.sandbox.snapshot().world.bodies[target.body].motion.position;
    } else if (target.kind == Target::Kind::joint || target.kind == Target::Kind::joint_end) {
        editor.selection.joint = target.joint;
    } else if (target.kind == Target::Kind::part || target.kind == Target::Kind::side) {
        editor.selection.part = target.kind == Target::Kind::part ? target.index : editor.selection.part;
        held = held_point(editor.sandbox, target);
    }
    for (const Handle& handle : handles_of(editor.sandbox)) {
        // Only the resize handle keeps its offset. The other handles follow the pointer itself.
        if (handle.kind == target.kind && handle.kind == Target::Kind::resize) {
            held = handle.at;
        }
    }
    editor.selection.grab = Grab{target, pressed.at, held - to_scene(editor.sandbox.camera(), pressed.at)};
    editor.selection.grab->picks_pair = picks_pair;
    if (target.kind == Target::Kind::background) {
        editor.selection.grab->offset = held;
    } else if (target.kind == Target::Kind::cell) {
        editor.selection.grab->offset = held;
        paint_tiles(editor, held, held);
    } else if (target.kind == Target::Kind::edge) {
        split_edge(editor, target.index);
        editor.selection.grab->target = {Target::Kind::vertex, target.body, *editor.selection.vertex};
    }
}

Shape resized_to_corner(const Sandbox& sandbox, const Body& body, Vec2 corner) {
    Shape shape = body.shape;
    const std::optional<Vec2> on_pixel =
        sandbox.preferences().snap ? nearest_pixel_corner(sandbox, corner) : std::nullopt;
    const Vec2 local = glm::max(to_local(form_pose(shape, pose_of(body)), on_pixel.value_or(corner)),
                                Vec2{1 / sandbox.camera().zoom});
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
    if (!editor.run.playing) {
        editor.run.playback.cut_step_short();
    }
    const Body body = editor.sandbox.snapshot().world.bodies[grab.target.body];
    if (!editor.run.playback.dragged()) {
        // Stop the body where it is seen, which may be part way through a step.
        editor.run.playback.set_dragged(grab.target.body);
        handle_body_edit(editor, command::SetPosition{body.motion.position});
    }
    const Units units = editor.sandbox.units();
    switch (grab.target.kind) {
    case Target::Kind::rotation:
        handle_body_edit(
            editor,
            command::SetAngle{snapped_angle(
                editor.sandbox,
                as_seen(angle_of(perpendicular(as_seen(pointer - center_of_mass(body), units))), units))});
        break;
    case Target::Kind::resize:
        handle_body_edit(editor,
                         command::SetShape{resized_to_corner(editor.sandbox, body, pointer + grab.offset)});
        break;
    case Target::Kind::velocity: {
        // The handle stands just past the arrow's tip, which leaves a spot in the middle that means "stop".
        const Vec2 reach =
            pointer - arrow_tail(editor.sandbox.camera(), editor.sandbox.snapshot(), grab.target.body);
        const Vec2 arrow =
            direction_of(reach) * std::max(glm::length(reach) - 9 / editor.sandbox.camera().zoom, 0.0);
        handle_body_edit(editor, command::SetVelocity{to_whole_grains(
                                     arrow / editor.sandbox.view().overlays.arrow_seconds, units)});
        break;
    }
    default:
        handle_body_edit(editor, command::SetPosition{snapped(editor.sandbox, pointer + grab.offset)});
        std::erase_if(grab.path,
                      [&](const auto& visit) { return visit.first < editor.run.clock - throw_seconds; });
        grab.path.emplace_back(editor.run.clock, pointer);
        pair_with_touched_body(editor.sandbox.snapshot(), editor.selection);
    }
}

void drag(Editor& editor, View& view, Grab& grab, Vec2 to) {
    grab.moved = grab.moved || glm::distance(to, grab.pressed_at) > click_slop;
    if (!grab.moved || grab.target.kind == Target::Kind::joint) {
        return;
    }
    const Vec2 pointer = to_scene(editor.sandbox.camera(), to);
    if (grab.target.kind == Target::Kind::background) {
        view.camera.center += grab.offset - pointer;
        view.framed.reset();
    } else if (grab.target.kind == Target::Kind::cell) {
        paint_tiles(editor, std::exchange(grab.offset, pointer), pointer);
    } else if (grab.target.kind == Target::Kind::ruler) {
        if (view.ruler) {
            view.ruler->at(grab.target.index) = snapped(editor.sandbox, pointer);
        }
    } else if (grab.target.kind == Target::Kind::axis) {
        view.inspector.axis_angle =
            snapped_angle(editor.sandbox, angle_of(pointer - axis_dial(editor.sandbox.camera()).center));
    } else if (grab.target.kind == Target::Kind::part || grab.target.kind == Target::Kind::side) {
        drag_part(editor, grab.target, pointer + grab.offset);
    } else if (grab.target.kind == Target::Kind::joint_end) {
        undoably(editor, [&] { move_joint_end(editor, grab.target, snapped(editor.sandbox, pointer)); });
    } else if (grab.target.kind != Target::Kind::vertex) {
        undoably(editor, [&] { drag_body(editor, grab, pointer); });
    } else if (editor.selection.vertex) {
        move_vertex(editor, *editor.selection.vertex, snapped_corner(editor.sandbox, pointer));
    }
}

/// A body that is released while the run plays takes the pointer's velocity.
void throw_body(Editor& editor, const Grab& grab) {
    const auto [first_time, first_place] = grab.path.front();
    const auto [last_time, last_place] = grab.path.back();
    const bool thrown = last_time > first_time && editor.run.clock - last_time < throw_seconds / 2;
    Vec2 velocity = thrown ? (last_place - first_place) / (last_time - first_time) : Vec2{};
    velocity.y = editor.document.scene.is_track ? 0 : velocity.y;
    // Unless the response is `bounce`, a body that is only put down keeps its velocity.
    if (thrown || editor.run.playback.world().settings.response == Response::bounce) {
        const bool flies = is_dynamic(editor.run.playback.world().bodies[grab.target.body]);
        edit_motion(editor, grab.target.body, [&](Motion& motion) {
            motion.velocity = flies ? glm::clamp(to_whole_grains(velocity, editor.sandbox.units()),
                                                 -limit::speed, limit::speed)
                                    : motion.velocity;
        });
    }
}

void release(Editor& editor, const Grab& grab) {
    editor.run.playback.set_dragged(std::nullopt);
    if (grab.target.kind == Target::Kind::body && grab.moved) {
        undoably(editor, [&] {
            keep_position_as_start(editor);
            if (editor.run.playing) {
                throw_body(editor, grab);
            }
        });
    } else if (grab.picks_pair) {
        editor.selection.follows_action = false;
    } else if (grab.target.kind == Target::Kind::background && !grab.moved) {
        editor.selection.handles_shown = false;
        editor.selection.joint.reset();
        editor.selection.vertex.reset();
    }
    editor.selection.grab.reset();
}

void nudge(Editor& editor, Vec2 on_screen) {
    const Vec2 way = as_seen(on_screen, editor.sandbox.units());
    const Vec2 by = way * grain_of(editor.sandbox.units());
    if (is_drawing(editor.sandbox)) {
        editor.selection.pointer += by;
    } else if (editor.selection.tool == Tool::collider) {
        nudge_part(editor, way);
    } else if (editor.selection.vertex) {
        move_vertex(editor, *editor.selection.vertex,
                    editable_points(editor.sandbox)[*editor.selection.vertex] + by);
    } else if (editor.selection.selected) {
        const Vec2 position =
            editor.sandbox.snapshot().world.bodies[*editor.selection.selected].motion.position + by;
        undoably(editor, [&] { handle_body_edit(editor, command::SetPosition{position}); });
    }
}

} // namespace

void handle_pointer(Editor& editor, View& view, const command::PointerCommand& command) {
    std::visit(Overloaded{
                   [&](const command::Press& pressed) { press(editor, pressed); },
                   [&](const command::Drag& dragged) {
                       const Vec2 pointer = to_scene(editor.sandbox.camera(), dragged.to);
                       editor.selection.pointer = editor.selection.tool == Tool::paint
                                                      ? pointer
                                                      : snapped_corner(editor.sandbox, pointer);
                       if (editor.selection.grab) {
                           drag(editor, view, *editor.selection.grab, dragged.to);
                       }
                   },
                   [&](const command::Release&) {
                       if (editor.selection.grab) {
                           release(editor, *editor.selection.grab);
                       }
                   },
                   [&](const command::Select& wanted) {
                       editor.selection.follows_action &= editor.selection.selected == wanted.id;
                       select_body(editor.selection, editor.run, wanted.id);
                   },
                   [&](const command::FollowAction& follow) { editor.selection.follows_action = follow.on; },
                   [&](const command::ShowHandles& show) { editor.selection.handles_shown = show.on; },
                   [&](const command::Nudge& nudged) { nudge(editor, nudged.by); },
               },
               command);
}

} // namespace hitbox
