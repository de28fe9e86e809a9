#include "base/overloaded.hpp"
#include "geometry/shape.hpp"
#include "sandbox/edit_body.hpp"
#include "sandbox/handles.hpp"
#include "sandbox/selection.hpp"
#include "sandbox/shape.hpp"
#include "scene/limits.hpp"

#include <cmath>

namespace hitbox {
namespace {

constexpr double click_slop = 3; // View units that the pointer may slip during a click.

constexpr double throw_seconds = 0.15; // A throw takes its velocity from this much of the drag.

/// Dragging gives whole pixels, or tenths and so on when zoomed far in. The numbers in the panel stay
/// easy to read, and two boxes can be made to touch exactly.
Vec2 tidied(const Sandbox& sandbox, Vec2 value) {
    const double per_pixel = std::pow(10.0, std::max(0.0, std::floor(std::log10(sandbox.camera.zoom * 1.5))));
    return glm::round(value * per_pixel) / per_pixel;
}

/// With snap on, a round number of pixels that is about a tenth of an inch on screen.
Vec2 snapped(const Sandbox& sandbox, Vec2 value) {
    const double step = round_number_above(9 / sandbox.camera.zoom);
    return tidied(sandbox, sandbox.preferences.snap ? glm::round(value / step) * step : value);
}

double snapped_angle(const Sandbox& sandbox, double angle) {
    const double step = sandbox.preferences.snap ? 15 : 1;
    return std::round(angle / step) * step;
}

void press(Sandbox& sandbox, const command::Press& pressed) {
    Target target = target_at(sandbox, pressed.at);
    if (target.kind == Target::Kind::vertex) {
        sandbox.vertex = target.index;
    }
    if (pressed.other_button && target.kind == Target::Kind::vertex) {
        shape(sandbox, command::RemovePoint{});
        return;
    }
    if (target.kind == Target::Kind::fit) {
        sandbox.selected = target.body;
        undoably(sandbox,
                 [&] { edit_body(sandbox, command::SetShape{sandbox.fits.entries[target.index].shape}); });
    }
    if (pressed.at.x > sandbox.camera.size.x) {
        return;
    }
    if (is_drawing(sandbox) && !pressed.other_button) {
        add_drawn_point(sandbox, snapped(sandbox, to_scene(sandbox.camera, pressed.at)));
        return;
    }
    target = pressed.other_button ? Target{} : target;
    Vec2 held = to_scene(sandbox.camera, pressed.at);
    if (target.kind == Target::Kind::body) {
        select(sandbox, target.body);
        held = sandbox.snapshot.world.bodies[target.body].motion.position;
    }
    for (const Handle& handle : handles_of(sandbox)) {
        // A velocity handle that is waiting outside the body is not where its arrow ends.
        if (handle.kind == target.kind && handle.kind == Target::Kind::resize) {
            held = handle.at;
        }
    }
    sandbox.grab = Grab{target, pressed.at, held - to_scene(sandbox.camera, pressed.at)};
    if (target.kind == Target::Kind::background) {
        sandbox.grab->offset = held;
    } else if (target.kind == Target::Kind::edge) {
        split_edge(sandbox, target.index);
        sandbox.grab->target = {Target::Kind::vertex, target.body, *sandbox.vertex};
    }
}

Shape resized_to_corner(const Sandbox& sandbox, const Body& body, Vec2 corner) {
    Shape shape = body.shape;
    const Vec2 local =
        glm::max(to_local(form_pose(shape, pose_of(body)), corner), Vec2{1 / sandbox.camera.zoom});
    const Bounds own = form_bounds(shape.form);
    Vec2 sides = 2.0 * local;
    if (type_of(shape) == ShapeType::circle) {
        sides = 2.0 * tidied(sandbox, Vec2{glm::length(local)});
    }
    for (int axis = 0; axis < 2; ++axis) {
        // Listed points need not be centred, and they stretch about their origin.
        if (own.max[axis] > 0 && own.max[axis] != -own.min[axis]) {
            sides[axis] = size(own)[axis] * local[axis] / own.max[axis];
        }
    }
    shape.form = resized(shape.form, glm::min(snapped(sandbox, sides), limit::coordinate));
    return shape;
}

void drag_body(Sandbox& sandbox, Grab& grab, Vec2 pointer) {
    if (!sandbox.playing) {
        sandbox.playback.settle();
    }
    const Body body = sandbox.snapshot.world.bodies[grab.target.body];
    if (!sandbox.playback.in_hand()) {
        // Stop it where it is seen, which may be part way through a step.
        sandbox.playback.hold_in_hand(grab.target.body);
        edit_body(sandbox, command::SetPosition{body.motion.position});
    }
    switch (grab.target.kind) {
    case Target::Kind::turn:
        edit_body(sandbox, command::SetAngle{snapped_angle(
                               sandbox, angle_of(perpendicular(pointer - center_of_mass(body))))});
        break;
    case Target::Kind::resize:
        edit_body(sandbox, command::SetShape{resized_to_corner(sandbox, body, pointer + grab.offset)});
        break;
    case Target::Kind::velocity: {
        // The handle stands just past the arrow's tip, which leaves a spot in the middle that means "stop".
        const Vec2 reach = pointer - center_of_mass(body);
        const Vec2 arrow = direction_of(reach) * std::max(glm::length(reach) - 9 / sandbox.camera.zoom, 0.0);
        edit_body(sandbox, command::SetVelocity{glm::round(arrow / sandbox.overlays.arrow_seconds)});
        break;
    }
    default:
        edit_body(sandbox, command::SetPosition{snapped(sandbox, pointer + grab.offset)});
        std::erase_if(grab.path,
                      [&](const auto& visit) { return visit.first < sandbox.clock - throw_seconds; });
        grab.path.emplace_back(sandbox.clock, pointer);
        refresh(sandbox);
        pair_with_what_it_touches(sandbox);
    }
}

void drag(Sandbox& sandbox, Grab& grab, Vec2 to) {
    grab.moved = grab.moved || glm::distance(to, grab.pressed_at) > click_slop;
    if (!grab.moved) {
        return;
    }
    const Vec2 pointer = to_scene(sandbox.camera, to);
    if (grab.target.kind == Target::Kind::background) {
        sandbox.camera.center += grab.offset - pointer;
        sandbox.framed.reset();
    } else if (grab.target.kind == Target::Kind::axis) {
        sandbox.study.axis_angle =
            snapped_angle(sandbox, angle_of(pointer - axis_dial(sandbox.camera).center));
    } else if (grab.target.kind != Target::Kind::vertex) {
        undoably(sandbox, [&] { drag_body(sandbox, grab, pointer); });
    } else if (sandbox.vertex) {
        move_vertex(sandbox, *sandbox.vertex, snapped(sandbox, pointer));
    }
}

/// A body let go while the clock runs leaves with the hand's velocity.
void let_fly(Sandbox& sandbox, const Grab& grab) {
    const auto [first_time, first_place] = grab.path.front();
    const auto [last_time, last_place] = grab.path.back();
    const bool thrown = last_time > first_time && sandbox.clock - last_time < throw_seconds / 2;
    const Vec2 velocity = thrown ? (last_place - first_place) / (last_time - first_time) : Vec2{};
    // Where bodies do not bounce, one that is only put down carries on as it was.
    if (thrown || sandbox.playback.world().settings.response == Response::bounce) {
        edit_world(sandbox, [&](World& world) {
            if (Body& body = world.bodies[grab.target.body]; !body.is_static) {
                body.motion.velocity = glm::clamp(glm::round(velocity), -limit::speed, limit::speed);
            }
        });
    }
}

void release(Sandbox& sandbox, const Grab& grab) {
    sandbox.playback.hold_in_hand(std::nullopt);
    if (grab.target.kind == Target::Kind::body && grab.moved) {
        undoably(sandbox, [&] {
            keep_position_as_start(sandbox);
            if (sandbox.playing) {
                let_fly(sandbox, grab);
            }
        });
    } else if (grab.target.kind == Target::Kind::background && !grab.moved) {
        sandbox.handles_shown = false;
        sandbox.vertex.reset();
    }
    sandbox.grab.reset();
}

void nudge(Sandbox& sandbox, Vec2 by) {
    if (is_drawing(sandbox)) {
        sandbox.pointer += by;
    } else if (sandbox.vertex) {
        move_vertex(sandbox, *sandbox.vertex, editable_points(sandbox)[*sandbox.vertex] + by);
    } else if (sandbox.selected) {
        const Vec2 position = sandbox.snapshot.world.bodies[*sandbox.selected].motion.position + by;
        undoably(sandbox, [&] { edit_body(sandbox, command::SetPosition{position}); });
    }
}

} // namespace

void point(Sandbox& sandbox, const command::Pointing& command) {
    std::visit(Overloaded{
                   [&](const command::Press& pressed) { press(sandbox, pressed); },
                   [&](const command::Drag& dragged) {
                       sandbox.pointer = snapped(sandbox, to_scene(sandbox.camera, dragged.to));
                       if (sandbox.grab) {
                           drag(sandbox, *sandbox.grab, dragged.to);
                       }
                   },
                   [&](const command::Release&) {
                       if (sandbox.grab) {
                           release(sandbox, *sandbox.grab);
                       }
                   },
                   [&](const command::Select& wanted) { select(sandbox, wanted.id); },
                   [&](const command::Nudge& nudged) { nudge(sandbox, nudged.by); },
               },
               command);
}

} // namespace hitbox
