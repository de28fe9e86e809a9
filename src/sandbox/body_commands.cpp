// The commands that edit the selected body.
//
// A body's shape, mass and surface belong to the document, so changing them changes every later run too.
// A body's motion belongs to the run. A change of motion also becomes the body's start if it is made at time
// zero, or under the `reset` response, where the start is what the user keeps seeing.
#include "base/errors.hpp"
#include "base/overloaded.hpp"
#include "base/strings.hpp"
#include "geometry/fit.hpp"
#include "geometry/shape.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/lab/meeting.hpp"
#include "scene/limits.hpp"
#include "scene/scene.hpp"

#include <algorithm>

namespace hitbox {
namespace {

template <class Value>
void set_property(Editor& editor, Value Body::* property, const Value& value) {
    edit_document(editor,
                  [&](Scene& scene) { scene.bodies[*editor.selection.selected].body.*property = value; });
}

template <class Value>
void set_start(Editor& editor, Value Motion::* part, Value value) {
    edit_document(editor,
                  [&](Scene& scene) { scene.bodies[*editor.selection.selected].body.motion.*part = value; });
}

template <class Value>
void set_now(Editor& editor, Value Motion::* part, Value value) {
    if (!editor.run.playing) {
        editor.run.playback.cut_step_short();
    }
    edit_motion(editor, *editor.selection.selected, [&](Motion& motion) { motion.*part = value; });
}

template <class Value>
void set_motion(Editor& editor, Value Motion::* part, Value value, double most) {
    if (editor.run.playback.at_start() || editor.run.playback.world().settings.response == Response::reset) {
        set_start(editor, part, glm::clamp(value, -most, most));
    } else if (!editor.run.playing && !editor.selection.grab) {
        show_status(editor.messages,
                    "This changes the run from here on. To change its start, press ↺ first.");
    }
    set_now(editor, part, glm::clamp(value, -most, most));
}

/// At the start, the two halves of a burst have one velocity.
void share_velocity_with_welded(Editor& editor) {
    const Choice& choice = editor.selection.choice;
    if (editor.run.playback.at_start() && find_burst(editor.document.scene, choice) != nullptr) {
        const BodyId other = *(choice.a == editor.selection.selected ? choice.b : choice.a);
        const Vec2 velocity = editor.document.scene.bodies[*editor.selection.selected].body.motion.velocity;
        edit_document(editor, [&](Scene& scene) { scene.bodies[other].body.motion.velocity = velocity; });
        edit_motion(editor, other, [&](Motion& motion) { motion.velocity = velocity; });
    }
}

/// The shape that a body gets when the user chooses another type for it.
Shape switched(const SceneBody& body, ShapeType type, Units units) {
    if (type == type_of(body.body.shape)) {
        return body.body.shape;
    }
    for (const Shape& earlier : body.earlier_shapes) {
        if (type_of(earlier) == type) {
            return earlier;
        }
    }
    if (const auto fitted = body.sprite ? fit_to_sprite(type, *body.sprite, body.scale) : std::nullopt) {
        return *fitted;
    }
    if (type == ShapeType::mask) {
        throw InputError(
            body.sprite
                ? "This sprite has no solid pixels, or too ragged an edge for a mask. Choose Polygon."
                : "A mask is made of a sprite's pixels, and this body has no sprite. Add one with + Add.");
    }
    if (const auto* polygon = std::get_if<Polygon>(&body.body.shape.form);
        polygon && type == ShapeType::points) {
        return {PointSet{polygon->vertices()}, body.body.shape.offset, body.body.shape.tilt};
    }
    // Keep the size. Fitting around the old shape would make it grow with every click.
    const Shape& old = body.body.shape;
    Vec2 sides = size(form_bounds(old.form));
    const double longest = std::max(sides.x, sides.y) > 0 ? std::max(sides.x, sides.y) : 60 * grain_of(units);
    sides = {sides.x > 0 ? sides.x : longest, sides.y > 0 ? sides.y : 0.6 * longest};
    return {plain_form(type, sides), old.offset, old.tilt};
}

/// If the new shape is of another type, the old one is kept, so that switching back loses no work.
void set_shape(Editor& editor, const Shape& shape) {
    edit_document(editor, [&](Scene& scene) {
        SceneBody& edited = scene.bodies[*editor.selection.selected];
        std::erase_if(edited.earlier_shapes,
                      [&](const Shape& earlier) { return type_of(earlier) == type_of(shape); });
        if (type_of(edited.body.shape) != type_of(shape)) {
            edited.earlier_shapes.push_back(edited.body.shape);
        }
        edited.body.shape = shape;
    });
}

} // namespace

void keep_position_as_start(Editor& editor) {
    const BodyId id = *editor.selection.selected;
    const bool overlapping =
        std::ranges::any_of(editor.sandbox.snapshot().contacts(), [&](const PairContact& found) {
            return found.pair.a == id || found.pair.b == id;
        });
    const bool resets = editor.document.scene.settings.response == Response::reset;
    if (resets ? !overlapping : editor.run.playback.at_start()) {
        if (!editor.run.playback.at_start()) {
            show_status(editor.messages,
                        shortened(editor.document.scene.bodies[id].name, 16) + " now starts from here.");
        }
        set_start(editor, &Motion::position, editor.run.playback.world().bodies[id].motion.position);
    } else if (!editor.run.playing && (editor.document.file || has_unsaved_changes(editor.sandbox))) {
        show_status(editor.messages,
                    "This move is not saved unless you choose Edit > Make this moment the start.");
    }
}

void handle_body_edit(Editor& editor, const command::BodyEdit& command) {
    if (!editor.selection.selected) {
        return;
    }
    SceneBody& body = editor.document.scene.bodies[*editor.selection.selected];
    const bool is_track = editor.document.scene.is_track;
    std::visit(
        Overloaded{
            [&](const command::SwitchShape& c) {
                if (type_of(body.body.shape) != ShapeType::tiles) {
                    set_shape(editor, switched(body, c.type, editor.sandbox.units()));
                }
            },
            [&](const command::FitConcave&) {
                const auto fitted =
                    body.sprite ? fit_concave_to_sprite(*body.sprite, body.scale) : std::nullopt;
                set_shape(editor, fitted.value_or(body.body.shape));
            },
            [&](const command::Rename& c) { body.name = c.name.empty() ? body.name : c.name; },
            [&](const command::SetShape& c) { set_shape(editor, c.shape); },
            [&](const command::SetScale& c) {
                const double scale = std::clamp(c.scale, limit::least_scale, limit::scale);
                const auto rescale = [&](Scene& scene) {
                    SceneBody& edited = scene.bodies[*editor.selection.selected];
                    Shape& shape = edited.body.shape;
                    // A fit stays a fit, so that it goes on following the picture.
                    const auto fit =
                        edited.sprite ? fit_kind_of(shape, *edited.sprite, edited.scale) : std::nullopt;
                    shape = fit ? *fit_to_sprite(*fit, *edited.sprite, scale)
                                : scaled(shape, scale / edited.scale);
                    for (Shape& earlier : edited.earlier_shapes) {
                        earlier = scaled(earlier, scale / edited.scale);
                    }
                    edited.scale = scale;
                };
                edit_document_and_cut_timeline(editor, rescale, [](World&) {});
            },
            [&](const command::SetPosition& c) {
                const Vec2 wanted = glm::clamp(c.position, -limit::coordinate, limit::coordinate);
                set_now(editor, &Motion::position,
                        is_track
                            ? place_on_track(editor.sandbox.snapshot(), *editor.selection.selected, wanted)
                            : wanted);
                if (!editor.selection.grab) {
                    keep_position_as_start(editor);
                }
            },
            [&](const command::SetAngle& c) {
                set_motion(editor, &Motion::angle, c.angle, limit::coordinate);
            },
            [&](const command::SetVelocity& c) {
                set_motion(editor, &Motion::velocity, is_track ? Vec2{c.velocity.x, 0} : c.velocity,
                           limit::speed);
                share_velocity_with_welded(editor);
            },
            [&](const command::SetSpin& c) { set_motion(editor, &Motion::spin, c.spin, limit::speed); },
            [&](const command::SetMass& c) {
                set_property(editor, &Body::mass, std::clamp(c.mass, limit::least_mass, limit::mass));
            },
            [&](const command::SetRestitution& c) {
                set_property(editor, &Body::restitution, std::clamp(c.restitution, 0.0, 1.0));
            },
            [&](const command::SetElasticity& c) {
                edit_document(editor, [&](Scene& scene) {
                    for (const std::optional<BodyId> id :
                         {editor.selection.choice.a, editor.selection.choice.b}) {
                        scene.bodies[id.value_or(*editor.selection.selected)].body.restitution =
                            std::clamp(c.restitution, 0.0, 1.0);
                    }
                });
            },
            [&](const command::SetFriction& c) {
                set_property(editor, &Body::friction, std::clamp(c.friction, 0.0, limit::friction));
            },
            [&](const command::SetDrag& c) {
                set_property(editor, &Body::drag, std::clamp(c.drag, 0.0, limit::drag));
            },
        },
        command);
}

} // namespace hitbox
