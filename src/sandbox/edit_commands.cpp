// The commands that edit the scene and the selected body.
//
// A body's shape, mass and surface belong to the document, so changing them changes every later run too.
// A body's motion belongs to the run. A change of motion also becomes the body's start if it is made at time
// zero, or under the `reset` response, where the start is what the user keeps seeing.
#include "base/errors.hpp"
#include "base/overloaded.hpp"
#include "base/unicode.hpp"
#include "collision/cast/cast.hpp"
#include "explain/words.hpp"
#include "geometry/fit.hpp"
#include "geometry/shape.hpp"
#include "sandbox/handlers.hpp"
#include "scene/limits.hpp"
#include "scene/names.hpp"
#include "scene/scene.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ranges>

namespace hitbox {
namespace {

void edit_settings(Editor& editor, const std::function<void(Settings&)>& change) {
    edit_document(editor, [&](Scene& scene) { change(scene.settings); });
}

void set_stepper(Editor& editor, Stepper stepper) {
    World trial = editor.run.playback.world();
    trial.settings.stepper = stepper;
    if (const std::optional<std::string> objection = stepper_objection(trial)) {
        throw InputError(*objection);
    }
    edit_settings(editor, [&](Settings& settings) { settings.stepper = stepper; });
}

std::string unused_name(const Scene& scene, const std::string& wanted) {
    // A copy of "jet 2" is "jet 3".
    std::string name = wanted;
    const std::size_t space = wanted.find_last_not_of("0123456789");
    const std::string stem =
        space != std::string::npos && wanted[space] == ' ' ? wanted.substr(0, space) : wanted;
    for (int count = 2; std::ranges::count(scene.bodies, name, &SceneBody::name) > 0; ++count) {
        name = fmt::format("{} {}", stem, count);
    }
    return name;
}

/// Walks out in a spiral, from `near` or the middle of the view, until the shape has room.
Vec2 free_place(const Sandbox& sandbox, const Shape& shape, std::optional<Vec2> near = {}) {
    const Snapshot& snapshot = sandbox.snapshot();
    const auto others = std::views::iota(BodyId{0}, static_cast<BodyId>(snapshot.world.bodies.size()));
    const Bounds view = visible(sandbox.camera());
    const Bounds room = shared(view, sandbox.scene().settings.walls.value_or(view));
    const Vec2 middle = near.value_or(center(is_empty(room) ? view : room));
    const Bounds own = grown(Collider(shape, {}).bounds(), 12 / sandbox.camera().zoom);
    for (int i = 0; i < 400; ++i) {
        const Vec2 place = to_whole_grains(
            middle + rotate(rotation(137.5 * i), {std::sqrt(i) * 18 / sandbox.camera().zoom, 0}),
            sandbox.units());
        const Bounds wanted = moved(own, place);
        const auto in_the_way = [&](BodyId id) {
            if (type_of(snapshot.world.bodies[id].shape) != ShapeType::tiles ||
                type_of(shape) == ShapeType::tiles) {
                return overlaps(snapshot.bounds(id), wanted);
            }
            const Collider& other = snapshot.collider(id);
            // In a level, a body needs empty cells around it, and a floor below.
            return intersects(other, Collider({Aabb{size(wanted)}}, {center(wanted)})) ||
                   !cast_ray(place, {0, size(view).y}, other);
        };
        if (shared(wanted, room) == wanted && std::ranges::none_of(others, in_the_way)) {
            return place;
        }
    }
    // There is no room in view. Between walls the body must overlap another; otherwise it goes to the right.
    double right = middle.x + own.min.x;
    for (const Bounds& other : snapshot.all_bounds()) {
        right = std::max(right, other.max.x);
    }
    return to_whole_grains(sandbox.scene().settings.walls
                               ? middle
                               : Vec2{std::min(right - own.min.x, limit::coordinate), middle.y},
                           sandbox.units());
}

void add_new_body(Editor& editor, const command::AddBody& wanted) {
    SceneBody added{.body = wanted.rest, .sprite_path = wanted.sprite};
    const Units units = editor.sandbox.units();
    added.body.motion.velocity = as_seen(added.body.motion.velocity, units) * grain_of(units);
    if (added.body.player) {
        added.body.player = usual_player(units);
    }
    if (wanted.type == ShapeType::tiles && units == Units::metres) {
        throw InputError("A tile map is laid out in pixels. Choose File > New for a scene in pixels.");
    }
    if (wanted.type == ShapeType::tiles) {
        added = {"level",
                 {.shape = {TileMap(round_number_above(20 / editor.sandbox.camera().zoom), {"########"})},
                  .restitution = 0,
                  .is_static = true}};
    } else if (wanted.sprite.empty()) {
        added.name = name_of(wanted.type);
        const double side = round_number_above(60 / editor.sandbox.camera().zoom);
        added.body.shape = {plain_form(wanted.type, {1.2 * side, 0.8 * side})};
    } else {
        added.name = to_utf8(std::filesystem::path(wanted.sprite).stem().string());
        added.sprite = cut_out(editor.sandbox.sprites().find(wanted.sprite), {.units = units});
        added.scale = grain_of(units);
        if (added.sprite->hull.empty()) {
            throw InputError(fmt::format(
                "{}: every pixel is clear, so no shape fits it; make some pixels at least half opaque",
                wanted.sprite));
        }
        added.body.shape =
            *fit_to_sprite(std::min(wanted.type, ShapeType::polygon), *added.sprite, added.scale);
    }

    added.body.motion.position = free_place(editor.sandbox, added.body.shape);
    add_to_scene(editor, std::move(added));
}

void duplicate_selected(Editor& editor) {
    if (editor.selection.selected) {
        SceneBody copy = editor.document.scene.bodies[*editor.selection.selected];
        copy.body = editor.sandbox.snapshot().world.bodies[*editor.selection.selected];
        copy.body.motion.removed = false;
        copy.body.motion.position = free_place(editor.sandbox, copy.body.shape, copy.body.motion.position);
        add_to_scene(editor, std::move(copy));
    }
}

void start_from_here(Editor& editor) {
    const World& shown = editor.sandbox.snapshot().world;
    Scene& scene = editor.document.scene;
    scene.settings = shown.settings;
    scene.input.clear();
    editor.run.recorded_until = 0;
    for (BodyId id = 0; id < shown.bodies.size(); ++id) {
        scene.bodies[id].body = shown.bodies[id];
    }
    if (std::erase_if(scene.bodies, [](const SceneBody& entry) { return entry.body.motion.removed; }) > 0) {
        editor.selection = first_selection(scene);
    }
    editor.reframe = restart(editor.document.scene, editor.run, editor.selection);
}

/// A removed body's place as A or B goes to the first body that is neither.
void replace_in_selection(Selection& selection, BodyId removed, std::size_t bodies_left) {
    Choice& choice = selection.choice;
    for (std::optional<BodyId>* role : {&choice.a, &choice.b}) {
        *role = *role && *role != removed ? std::optional(id_after_removing(removed, **role)) : std::nullopt;
    }
    for (BodyId id = 0; id < bodies_left && !(choice.a && choice.b); ++id) {
        if (ink_of(choice, id) == Ink::other) {
            (choice.a ? choice.b : choice.a) = id;
        }
    }
    selection.selected = choice.b ? choice.b : choice.a;
    selection.handles_shown = false;
}

void delete_selected(Editor& editor) {
    if (const std::optional<BodyId> id = editor.selection.selected) {
        editor.selection.grab.reset();
        edit_document_and_cut_timeline(
            editor, [&](Scene& scene) { scene.bodies.erase(scene.bodies.begin() + *id); },
            [&](World& world) { remove_body(world, *id); });
        replace_in_selection(editor.selection, *id, editor.document.scene.bodies.size());
    }
}

void set_crowd(Editor& editor, const Crowd& crowd) {
    const Scene& old = editor.document.scene;
    Scene scene = old;
    scene.bodies.clear();
    scene.crowd.reset();
    if (old.crowd && has_unchanged_crowd(old)) {
        scene.bodies.assign(old.bodies.begin(), old.bodies.end() - old.crowd->count);
    } else {
        // The crowd has been edited, so only the names tell its bodies from the user's own.
        std::ranges::copy_if(old.bodies, std::back_inserter(scene.bodies), [&](const SceneBody& body) {
            return !old.crowd || !body.name.starts_with("body ");
        });
    }
    scene.settings.walls = walls_for(crowd);
    if (crowd.count < 2 || scene.bodies.size() + crowd.count > limit::bodies || !add_crowd(scene, crowd)) {
        throw InputError(
            "There is no room for such a crowd beside the scene's other bodies; remove some of those.");
    }
    if (stepper_objection(make_world(scene))) {
        scene.settings.stepper = Stepper::automatic;
    }
    editor.document.scene = std::move(scene);
    editor.selection = first_selection(editor.document.scene);
    std::ignore = restart(editor.document.scene, editor.run, editor.selection);
    editor.reframe = Reframe::always;
}

Bounds walls_for_view(const Camera& camera) {
    const Bounds inside =
        around(camera.center, glm::max(camera.size / 2.0 - 52.0, camera.size / 4.0) / camera.zoom);
    return {to_whole_grains(inside.min, camera.units), to_whole_grains(inside.max, camera.units)};
}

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

void add_to_scene(Editor& editor, SceneBody body) {
    if (editor.document.scene.bodies.size() == limit::bodies) {
        throw InputError(fmt::format("A scene holds at most {} bodies; remove one first.", limit::bodies));
    }
    body.name = unused_name(editor.document.scene, body.name);
    edit_document_and_cut_timeline(
        editor, [&](Scene& scene) { scene.bodies.push_back(body); },
        [&](World& world) { add_body(world, body.body); });
    const auto id = static_cast<BodyId>(editor.document.scene.bodies.size() - 1);
    (editor.selection.choice.a ? editor.selection.choice.b : editor.selection.choice.a) = id;
    select_body(editor.selection, editor.run, id);
    editor.reframe = Reframe::if_pair_is_out_of_view;
}

void handle_scene_edit(Editor& editor, const command::SceneEdit& command) {
    std::visit(Overloaded{
                   [&](const command::Describe& words) {
                       editor.document.scene.title = words.title;
                       editor.document.scene.description = words.description;
                   },
                   [&](const command::SetResponse& set) {
                       edit_settings(editor, [&](Settings& settings) { settings.response = set.response; });
                   },
                   [&](const command::SetStepper& set) { set_stepper(editor, set.stepper); },
                   [&](const command::SetBroadPhase& set) {
                       edit_settings(editor, [&](Settings& settings) { settings.broad_phase = set.method; });
                   },
                   [&](const command::SetGravity& set) {
                       edit_settings(editor, [&](Settings& settings) {
                           settings.gravity = glm::clamp(set.gravity, -limit::speed, limit::speed);
                       });
                   },
                   [&](const command::SetTimestep& set) {
                       // The clock counts steps, so steps of another length need a new run.
                       editor.document.scene.settings.timestep =
                           std::clamp(set.seconds, limit::least_timestep, limit::timestep);
                       editor.reframe = restart(editor.document.scene, editor.run, editor.selection);
                   },
                   [&](const command::SetWalls& set) {
                       edit_settings(editor, [&](Settings& settings) {
                           settings.walls =
                               set.on ? std::optional(walls_for_view(editor.sandbox.camera())) : std::nullopt;
                       });
                   },
                   [&](const command::SetCrowd& set) { set_crowd(editor, set.crowd); },
                   [&](const command::AddBody& wanted) { add_new_body(editor, wanted); },
                   [&](const command::DuplicateSelected&) { duplicate_selected(editor); },
                   [&](const command::StartFromHere&) { start_from_here(editor); },
                   [&](const command::RemoveClaim&) { editor.document.scene.claim.reset(); },
                   [&](const command::DeleteSelected&) { delete_selected(editor); },
               },
               command);
}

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
    } else if (!editor.run.playing && editor.document.file) {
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
        },
        command);
}

} // namespace hitbox
