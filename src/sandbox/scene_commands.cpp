// The commands that edit the scene as a whole: its settings, and which bodies it has.
#include "base/errors.hpp"
#include "base/unicode.hpp"
#include "collision/cast/cast.hpp"
#include "explain/words.hpp"
#include "sandbox/handlers.hpp"
#include "scene/limits.hpp"
#include "scene/names.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ranges>

namespace hitbox {
namespace {

void set_stepper(Editor& editor, Stepper stepper) {
    World trial = editor.playback.world();
    trial.settings.stepper = stepper;
    if (const std::optional<std::string> objection = stepper_objection(trial)) {
        throw InputError(*objection);
    }
    edit_value(editor, editor.scene.settings.stepper, stepper);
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
        const Vec2 out = rotate(rotation(137.5 * i), {std::sqrt(i) * 18 / sandbox.camera().zoom, 0});
        const Vec2 place = to_whole_pixel_lengths(middle + out, sandbox.units());
        const Bounds wanted = moved(own, place);
        const auto in_the_way = [&](BodyId id) {
            if (type_of(snapshot.world.bodies[id].shape) != ShapeType::tiles ||
                type_of(shape) == ShapeType::tiles) {
                return overlaps(snapshot.bounds(id), wanted);
            }
            // In a level, a body needs empty cells around it, and a floor below.
            return intersects(snapshot.collider(id), Collider({Aabb{size(wanted)}}, {center(wanted)})) ||
                   !cast_ray(place, {0, size(view).y}, snapshot.collider(id));
        };
        if (contains(room, wanted) && std::ranges::none_of(others, in_the_way)) {
            return place;
        }
    }
    // There is no room in view. Between walls the body must overlap another; otherwise it goes to the right.
    double right = middle.x + own.min.x;
    for (const Bounds& other : snapshot.all_bounds()) {
        right = std::max(right, other.max.x);
    }
    const Vec2 beside_all{std::min(right - own.min.x, limit::coordinate), middle.y};
    return to_whole_pixel_lengths(sandbox.scene().settings.walls ? middle : beside_all, sandbox.units());
}

Bounds walls_for_view(const Camera& camera) {
    const Bounds inside =
        around(camera.center, glm::max(camera.size / 2.0 - 52.0, camera.size / 4.0) / camera.zoom);
    return {to_whole_pixel_lengths(inside.min, camera.units),
            to_whole_pixel_lengths(inside.max, camera.units)};
}

/// A player who jumps needs gravity and something to land on. One who cannot is seen from above.
void suit_world_to(Editor& editor, const Player& player) {
    Settings wanted = editor.scene.settings;
    wanted.response = Response::bounce;
    if (player.jump == 0) {
        wanted.gravity = {};
    } else if (wanted.gravity.y == 0) {
        wanted.gravity = as_seen(Vec2{0, 1400}, wanted.units) * pixel_length_in(wanted.units);
    }
    const auto is_ground = [](const SceneBody& one) { return one.body.is_static && !one.body.is_sensor; };
    if (player.jump > 0 && !wanted.walls && std::ranges::none_of(editor.scene.bodies, is_ground)) {
        wanted.walls = walls_for_view(editor.view.camera);
    }
    if (wanted != editor.scene.settings) {
        edit_value(editor, editor.scene.settings, wanted);
        editor.tell(player.jump > 0
                        ? "Gravity is on, and bodies bounce, to suit the player. World changes that."
                        : "Gravity is off, and bodies bounce, to suit the player. World changes that.");
    }
}

void add_new_body(Editor& editor, const command::AddBody& wanted) {
    if (editor.scene.is_track) {
        add_cart(editor);
        return;
    }
    SceneBody added{.body = wanted.rest, .sprite_path = wanted.sprite};
    const Units units = editor.sandbox.units();
    const double pixel_length = pixel_length_in(units);
    added.body.motion.velocity = as_seen(added.body.motion.velocity, units) * pixel_length;
    if (std::optional<Player>& player = added.body.player) {
        player = {
            .speed = 220 * pixel_length, .jump = player->jump * pixel_length, .push = 1500 * pixel_length};
        suit_world_to(editor, *player);
    }
    if (editor.scene.settings.gravity != Vec2{}) {
        added.body.drag = 0; // It stands for the floor of a scene that is seen from above.
    }
    if (wanted.type == ShapeType::tiles && units == Units::metres) {
        throw InputError("A tile map is laid out in pixels. Choose File > New for a scene in pixels.");
    }
    if (wanted.type == ShapeType::tiles) {
        added = {"level",
                 {.shape = {TileMap(round_number_above(20 / editor.sandbox.camera().zoom), {"########"})},
                  .restitution = 0,
                  .friction = 0.5,
                  .is_static = true}};
    } else if (wanted.sprite.empty()) {
        const char* in_lab = wanted.type == ShapeType::circle ? "ball" : "block";
        const bool is_of_lab =
            units == Units::metres && (wanted.type == ShapeType::circle || wanted.type == ShapeType::obb);
        added.name = is_of_lab ? in_lab : name_of(wanted.type);
        const double side = round_number_above(60 / editor.sandbox.camera().zoom);
        added.body.shape = {plain_form(wanted.type, {1.2 * side, 0.8 * side})};
    } else {
        added.name = to_utf8(std::filesystem::path(wanted.sprite).stem().string());
        added.sprite = cut_out(editor.sandbox.sprites().find(wanted.sprite), {.units = units});
        added.scale = pixel_length;
        if (added.sprite->hull.empty()) {
            throw InputError(fmt::format(
                "{}: every pixel is clear, so no shape fits it; make some pixels at least half opaque",
                wanted.sprite));
        }
        added.body.shape =
            *fit_to_sprite(std::min(wanted.type, ShapeType::polygon), *added.sprite, pixel_length);
    }

    added.body.motion.position = free_place(editor.sandbox, added.body.shape);
    add_to_scene(editor, std::move(added));
}

void duplicate_selected(Editor& editor) {
    if (editor.selection.selected) {
        SceneBody copy = editor.sandbox.selected_entry();
        copy.body = editor.sandbox.selected_body();
        copy.body.motion.removed = false;
        copy.body.motion.position = free_place(editor.sandbox, copy.body.shape, copy.body.motion.position);
        add_to_scene(editor, std::move(copy));
    }
}

/// The joints that still hold, described as those of a scene that starts from `world`, at the time `now`.
std::vector<Joint> joints_from(const World& world, double now) {
    std::vector<Joint> joints;
    for (const AttachedJoint& joint : world.joints) {
        if (!is_in_run(world, joint)) {
            continue;
        }
        const auto [at, to] = ends_of(world, joint);
        Joint& kept = joints.emplace_back(Joint{joint.type, joint.bodies[0], joint.bodies[1], at});
        kept.stiffness = joint.stiffness;
        kept.damping = joint.damping;
        if (!shares_a_point(joint.type)) {
            kept.to = to;
            kept.length = joint.length;
        } else if (joint.burst) {
            kept.burst = {std::max(joint.burst->time - now, 0.0), joint.burst->energy};
        }
    }
    return joints;
}

void start_from_here(Editor& editor) {
    const World& shown = editor.sandbox.snapshot().world;
    Scene& scene = editor.scene;
    Selection& selection = editor.selection;
    scene.settings = shown.settings;
    scene.joints = joints_from(shown, editor.playback.time());
    scene.input.clear();
    editor.run.recorded_until = 0;
    for (BodyId id = 0; id < shown.bodies.size(); ++id) {
        scene.bodies[id].body = shown.bodies[id];
    }
    const auto is_removed = [&](BodyId id) { return shown.bodies[id].motion.removed; };
    erase_bodies(scene, is_removed);
    bool has_lost_pair = false;
    for (std::optional<BodyId>* role : {&selection.choice.a, &selection.choice.b, &selection.selected}) {
        if (*role) {
            has_lost_pair = has_lost_pair || is_removed(**role);
            **role -= static_cast<BodyId>(std::ranges::count_if(std::views::iota(0U, **role), is_removed));
        }
    }
    if (has_lost_pair) {
        selection = first_selection(scene);
    }
    restart(editor);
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
    if (const std::optional<std::size_t> joint = std::exchange(editor.selection.joint, {})) {
        editor.selection.grab.reset();
        editor.scene.joints.erase(editor.scene.joints.begin() + static_cast<std::ptrdiff_t>(*joint));
        pause_at_start(editor);
    } else if (const std::optional<BodyId> id = editor.selection.selected) {
        editor.selection.grab.reset();
        edit_document_and_cut_timeline(editor, [&](World& world) {
            erase_bodies(editor.scene, [&](BodyId one) { return one == id; });
            erase_body(world, *id);
        });
        replace_in_selection(editor.selection, *id, editor.scene.bodies.size());
    }
}

void set_crowd(Editor& editor, const Crowd& crowd) {
    const Scene& old = editor.scene;
    Scene scene = old;
    scene.crowd.reset();
    if (old.crowd) {
        // Once the crowd has been edited, only the names tell its bodies from the user's own.
        const bool is_unchanged = has_unchanged_crowd(old);
        erase_bodies(scene, [&](BodyId id) {
            return is_unchanged ? id + old.crowd->count >= old.bodies.size()
                                : old.bodies[id].name.starts_with("body ");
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
    editor.scene = std::move(scene);
    editor.selection = first_selection(editor.scene);
    restart(editor);
    editor.reframe = Reframe::always;
}

} // namespace

void add_to_scene(Editor& editor, SceneBody body) {
    if (editor.scene.bodies.size() == limit::bodies) {
        throw InputError(fmt::format("A scene holds at most {} bodies; remove one first.", limit::bodies));
    }
    body.name = unused_name(editor.scene, body.name);
    edit_document_and_cut_timeline(editor, [&](World& world) {
        editor.scene.bodies.push_back(body);
        add_body(world, body.body);
    });
    const auto id = static_cast<BodyId>(editor.scene.bodies.size() - 1);
    (editor.selection.choice.a ? editor.selection.choice.b : editor.selection.choice.a) = id;
    select_body(editor, id);
    editor.reframe = Reframe::if_pair_is_out_of_view;
}

void handle(Editor& editor, const command::SceneEdit& command) {
    Scene& scene = editor.scene;
    Settings& settings = scene.settings;
    std::visit(
        Overloaded{
            [&](const command::Describe& words) {
                scene.title = words.title;
                scene.description = words.description;
            },
            [&](const command::SetResponse& set) { edit_value(editor, settings.response, set.response); },
            [&](const command::SetStepper& set) { set_stepper(editor, set.stepper); },
            [&](const command::SetBroadPhase& set) { edit_value(editor, settings.broad_phase, set.method); },
            [&](const command::SetGravity& set) {
                edit_value(editor, settings.gravity, glm::clamp(set.gravity, -limit::speed, limit::speed));
            },
            [&](const command::SetTimestep& set) {
                settings.timestep = std::clamp(set.seconds, limit::least_timestep, limit::timestep);
                restart(editor); // The clock counts steps, so steps of another length need a new run.
            },
            [&](const command::SetWalls& set) {
                Bounds walls = walls_for_view(editor.view.camera);
                walls = scene.is_track ? walls_for_track(editor.sandbox, walls) : walls;
                edit_value(editor, settings.walls, set.on ? std::optional(walls) : std::nullopt);
            },
            [&](const command::SetCrowd& set) { set_crowd(editor, set.crowd); },
            [&](const command::AddBody& wanted) { add_new_body(editor, wanted); },
            [&](const command::DuplicateSelected&) { duplicate_selected(editor); },
            [&](const command::StartFromHere&) { start_from_here(editor); },
            [&](const command::RemoveClaim&) { scene.claim.reset(); },
            [&](const command::DeleteSelected&) { delete_selected(editor); },
        },
        command);
}

} // namespace hitbox
