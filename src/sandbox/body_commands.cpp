// The commands that edit the selected body.
//
// A body's shape, mass and surface belong to the document, so changing them changes every later run too.
// A body's motion belongs to the run. A change of motion also becomes the body's start if it is made at time
// zero, or under the `reset` response, where the start is what the user keeps seeing.
#include "base/errors.hpp"
#include "base/strings.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/lab/meeting.hpp"
#include "scene/limits.hpp"

namespace hitbox {
namespace {

SceneBody& entry_to_edit(Editor& editor) { return editor.scene.bodies[*editor.selection.selected]; }

template <class Value>
void set_now(Editor& editor, Value Motion::* part, Value value) {
    if (!editor.run.playing) {
        editor.playback.cut_step_short();
    }
    edit_motion(editor, *editor.selection.selected, [&](Motion& motion) { motion.*part = value; });
}

template <class Value>
void set_motion(Editor& editor, Value Motion::* part, Value value, double most) {
    value = glm::clamp(value, -most, most);
    if (editor.playback.at_start() || editor.playback.world().settings.response == Response::reset) {
        edit_value(editor, entry_to_edit(editor).body.motion.*part, value);
    } else if (!editor.run.playing && !editor.selection.grab) {
        editor.tell("This changes the run from here on. To change its start, press ↺ first.");
    }
    set_now(editor, part, value);
}

void set_velocity(Editor& editor, Vec2 wanted) {
    set_motion(editor, &Motion::velocity, {wanted.x, editor.scene.is_track ? 0 : wanted.y}, limit::speed);
    // At the start, the two halves of a burst have one velocity.
    const Choice& choice = editor.selection.choice;
    if (editor.playback.at_start() && find_burst(editor.scene, choice) != nullptr) {
        const BodyId other = *(choice.a == editor.selection.selected ? choice.b : choice.a);
        const Vec2 velocity = entry_to_edit(editor).body.motion.velocity;
        edit_value(editor, editor.scene.bodies[other].body.motion.velocity, velocity);
        edit_motion(editor, other, [&](Motion& motion) { motion.velocity = velocity; });
    }
}

void set_position(Editor& editor, Vec2 wanted) {
    wanted = glm::clamp(wanted, -limit::coordinate, limit::coordinate);
    if (editor.scene.is_track) {
        wanted = place_on_track(editor.sandbox.snapshot(), *editor.selection.selected, wanted);
    }
    set_now(editor, &Motion::position, wanted);
    if (!editor.selection.grab) {
        keep_position_as_start(editor);
    }
}

/// The shape that a body gets when the user chooses another type for it.
Shape switched(const SceneBody& body, ShapeType type, Units units) {
    const Shape& old = body.body.shape;
    if (type == type_of(old)) {
        return old;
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
    if (type == ShapeType::points && type_of(old) == ShapeType::polygon) {
        return {PointSet{std::get<Polygon>(old.form).vertices()}, old.offset, old.tilt};
    }
    // Keep the size. Fitting around the old shape would make it grow with every click.
    Vec2 sides = size(form_bounds(old.form));
    const double longest =
        std::max(sides.x, sides.y) > 0 ? std::max(sides.x, sides.y) : 60 * pixel_length_in(units);
    sides = {sides.x > 0 ? sides.x : longest, sides.y > 0 ? sides.y : 0.6 * longest};
    return {plain_form(type, sides), old.offset, old.tilt};
}

/// If the new shape is of another type, the old one is kept, so that switching back loses no work.
void set_shape(Editor& editor, const Shape& shape) {
    SceneBody& entry = entry_to_edit(editor);
    edit_document(editor, [&] {
        std::erase_if(entry.earlier_shapes, [&](const Shape& old) { return type_of(old) == type_of(shape); });
        if (type_of(entry.body.shape) != type_of(shape)) {
            entry.earlier_shapes.push_back(entry.body.shape);
        }
        entry.body.shape = shape;
    });
}

void rescale(SceneBody& entry, double scale) {
    Shape& shape = entry.body.shape;
    // A fit stays a fit, so that it goes on following the picture.
    const auto fit = entry.sprite ? fit_kind_of(shape, *entry.sprite, entry.scale) : std::nullopt;
    shape = fit ? *fit_to_sprite(*fit, *entry.sprite, scale) : scaled(shape, scale / entry.scale);
    for (Shape& earlier : entry.earlier_shapes) {
        earlier = scaled(earlier, scale / entry.scale);
    }
    entry.scale = scale;
}

} // namespace

void keep_position_as_start(Editor& editor) {
    const BodyId id = *editor.selection.selected;
    SceneBody& entry = entry_to_edit(editor);
    const auto involves = [&](const PairContact& found) { return found.pair.a == id || found.pair.b == id; };
    const bool resets = editor.scene.settings.response == Response::reset;
    const bool is_clear = std::ranges::none_of(editor.sandbox.snapshot().contacts(), involves);
    if (resets ? is_clear : editor.playback.at_start()) {
        if (!editor.playback.at_start()) {
            editor.tell(shortened(entry.name, 16) + " now starts from here.");
        }
        edit_value(editor, entry.body.motion.position, editor.playback.world().bodies[id].motion.position);
    } else if (!editor.run.playing && (editor.document.file || has_unsaved_changes(editor.sandbox))) {
        editor.tell("This move is not saved unless you choose Edit > Make this moment the start.");
    }
}

void handle(Editor& editor, const command::BodyEdit& command) {
    if (!editor.selection.selected) {
        return;
    }
    SceneBody& entry = entry_to_edit(editor);
    Body& body = entry.body;
    const auto set = [&](double& property, double value, double least, double most) {
        edit_value(editor, property, std::clamp(value, least, most));
    };
    std::visit(
        Overloaded{
            [&](const command::SwitchShape& c) {
                if (type_of(body.shape) != ShapeType::tiles) {
                    set_shape(editor, switched(entry, c.type, editor.sandbox.units()));
                }
            },
            [&](const command::FitConcave&) {
                const auto fit =
                    entry.sprite ? fit_concave_to_sprite(*entry.sprite, entry.scale) : std::nullopt;
                set_shape(editor, fit.value_or(body.shape));
            },
            [&](const command::Rename& c) { entry.name = c.name.empty() ? entry.name : c.name; },
            [&](const command::SetShape& c) { set_shape(editor, c.shape); },
            [&](const command::SetScale& c) {
                const double scale = std::clamp(c.scale, limit::least_scale, limit::scale);
                edit_document_and_cut_timeline(editor, [&](World&) { rescale(entry, scale); });
            },
            [&](const command::SetPosition& c) { set_position(editor, c.position); },
            [&](const command::SetVelocity& c) { set_velocity(editor, c.velocity); },
            [&](const command::SetAngle& c) {
                set_motion(editor, &Motion::angle, c.angle, limit::coordinate);
            },
            [&](const command::SetSpin& c) { set_motion(editor, &Motion::spin, c.spin, limit::speed); },
            [&](const command::SetMass& c) { set(body.mass, c.mass, limit::least_mass, limit::mass); },
            [&](const command::SetFriction& c) { set(body.friction, c.friction, 0, limit::friction); },
            [&](const command::SetDrag& c) { set(body.drag, c.drag, 0, limit::drag); },
            [&](const command::SetRestitution& c) { set(body.restitution, c.restitution, 0, 1); },
            [&](const command::SetElasticity& c) {
                edit_document(editor, [&] {
                    for (const auto id : {editor.selection.choice.a, editor.selection.choice.b}) {
                        (id ? editor.scene.bodies[*id].body : body).restitution =
                            std::clamp(c.restitution, 0.0, 1.0);
                    }
                });
            },
        },
        command);
}

} // namespace hitbox
