#include "base/errors.hpp"
#include "base/overloaded.hpp"
#include "base/unicode.hpp"
#include "geometry/fit.hpp"
#include "geometry/shape.hpp"
#include "sandbox/selection.hpp"
#include "scene/limits.hpp"
#include "scene/names.hpp"
#include "scene/scene.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

void edit_settings(Sandbox& sandbox, const std::function<void(Settings&)>& change) {
    edit_world(sandbox, [&](World& world) { change(world.settings); });
}

void set_stepper(Sandbox& sandbox, Stepper stepper) {
    World trial = sandbox.playback.world();
    trial.settings.stepper = stepper;
    if (const std::optional<std::string> objection = stepper_objection(trial)) {
        throw InputError(*objection);
    }
    edit_settings(sandbox, [&](Settings& settings) { settings.stepper = stepper; });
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
    const Bounds view = visible(sandbox.camera);
    const Bounds room = shared(view, sandbox.scene.settings.walls.value_or(view));
    const Vec2 middle = near.value_or(center(is_empty(room) ? view : room));
    const Bounds own = grown(Collider(shape, {}).bounds(), 12 / sandbox.camera.zoom);
    for (int i = 0; i < 400; ++i) {
        const Vec2 place =
            glm::round(middle + rotate(rotation(137.5 * i), {std::sqrt(i) * 18 / sandbox.camera.zoom, 0}));
        const Bounds wanted = moved(own, place);
        const auto in_the_way = [&](const Collider& other) { return overlaps(other.bounds(), wanted); };
        if (shared(wanted, room) == wanted &&
            std::ranges::none_of(sandbox.snapshot.colliders(), in_the_way)) {
            return place;
        }
    }
    // There is no room in view. Between walls it has to overlap something; without them it can stand aside.
    double right = middle.x + own.min.x;
    for (const Collider& other : sandbox.snapshot.colliders()) {
        right = std::max(right, other.bounds().max.x);
    }
    return glm::round(sandbox.scene.settings.walls
                          ? middle
                          : Vec2{std::min(right - own.min.x, limit::coordinate), middle.y});
}

void add(Sandbox& sandbox, const command::AddBody& wanted) {
    SceneBody added{.sprite_path = wanted.sprite};
    if (wanted.sprite.empty()) {
        added.name = name_of(wanted.type);
        const double side = round_number_above(60 / sandbox.camera.zoom);
        added.body.shape = {plain_form(wanted.type, {1.2 * side, 0.8 * side})};
    } else {
        added.name = to_utf8(std::filesystem::path(wanted.sprite).stem().string());
        added.sprite = sandbox.sprites.find(wanted.sprite);
        if (added.sprite->hull.empty()) {
            throw InputError(
                fmt::format("{}: every pixel is clear, so no shape fits it; paint some at least half opaque",
                            wanted.sprite));
        }
        added.body.shape = fit_shape(wanted.type, added.sprite->hull);
    }
    added.body.motion.position = free_place(sandbox, added.body.shape);
    add_to_scene(sandbox, std::move(added));
}

void duplicate_selected(Sandbox& sandbox) {
    if (sandbox.selected) {
        SceneBody copy = sandbox.scene.bodies[*sandbox.selected];
        copy.body = sandbox.snapshot.world.bodies[*sandbox.selected];
        copy.body.motion.position = free_place(sandbox, copy.body.shape, copy.body.motion.position);
        add_to_scene(sandbox, std::move(copy));
    }
}

void start_from_here(Sandbox& sandbox) {
    for (BodyId id = 0; id < sandbox.scene.bodies.size(); ++id) {
        sandbox.scene.bodies[id].body = sandbox.snapshot.world.bodies[id];
    }
    run(sandbox, command::Restart{});
}

void delete_selected(Sandbox& sandbox) {
    if (const std::optional<BodyId> id = sandbox.selected) {
        sandbox.grab.reset();
        sandbox.scene.bodies.erase(sandbox.scene.bodies.begin() + *id);
        rebuild_world(sandbox, [&](World& world) { remove_body(world, *id); });
        forget(sandbox, *id);
    }
}

void set_crowd(Sandbox& sandbox, const Crowd& crowd) {
    const Scene& old = sandbox.scene;
    Scene scene{old.title, old.description, old.settings, old.show};
    if (old.crowd && has_unchanged_crowd(old)) {
        scene.bodies.assign(old.bodies.begin(), old.bodies.end() - old.crowd->count);
    } else {
        // Only their names now tell the old crowd from the user's own bodies.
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
    sandbox.scene = std::move(scene);
    sandbox.choice = {0, 1};
    sandbox.selected = 1;
    sandbox.handles_shown = false;
    run(sandbox, command::Restart{});
    look(sandbox, command::Fit{});
}

Bounds walls_for_view(const Camera& camera) {
    const Bounds inside =
        around(camera.center, glm::max(camera.size / 2.0 - 52.0, camera.size / 4.0) / camera.zoom);
    return {glm::floor(inside.min), glm::ceil(inside.max)};
}

} // namespace

void add_to_scene(Sandbox& sandbox, SceneBody body) {
    if (sandbox.scene.bodies.size() == limit::bodies) {
        throw InputError(fmt::format("A scene holds at most {} bodies; remove one first.", limit::bodies));
    }
    body.name = unused_name(sandbox.scene, body.name);
    sandbox.scene.bodies.push_back(std::move(body));
    rebuild_world(sandbox, [&](World& world) { add_body(world, sandbox.scene.bodies.back().body); });
    const auto id = static_cast<BodyId>(sandbox.scene.bodies.size() - 1);
    (sandbox.choice.a ? sandbox.choice.b : sandbox.choice.a) = id;
    select(sandbox, id);
    keep_pair_in_view(sandbox);
}

void edit_scene(Sandbox& sandbox, const command::SceneEdit& command) {
    std::visit(Overloaded{
                   [&](const command::Describe& words) {
                       sandbox.scene.title = words.title;
                       sandbox.scene.description = words.description;
                   },
                   [&](const command::SetResponse& set) {
                       edit_settings(sandbox, [&](Settings& settings) { settings.response = set.response; });
                   },
                   [&](const command::SetStepper& set) { set_stepper(sandbox, set.stepper); },
                   [&](const command::SetBroadPhase& set) {
                       edit_settings(sandbox, [&](Settings& settings) { settings.broad_phase = set.method; });
                   },
                   [&](const command::SetGravity& set) {
                       edit_settings(sandbox, [&](Settings& settings) {
                           settings.gravity = glm::clamp(set.gravity, -limit::speed, limit::speed);
                       });
                   },
                   [&](const command::SetTimestep& set) {
                       // The clock counts steps, so steps of another length need a new run.
                       sandbox.scene.settings.timestep =
                           std::clamp(set.seconds, limit::least_timestep, limit::timestep);
                       run(sandbox, command::Restart{});
                   },
                   [&](const command::SetWalls& set) {
                       edit_settings(sandbox, [&](Settings& settings) {
                           settings.walls =
                               set.on ? std::optional(walls_for_view(sandbox.camera)) : std::nullopt;
                       });
                   },
                   [&](const command::SetCrowd& set) { set_crowd(sandbox, set.crowd); },
                   [&](const command::AddBody& wanted) { add(sandbox, wanted); },
                   [&](const command::DuplicateSelected&) { duplicate_selected(sandbox); },
                   [&](const command::StartFromHere&) { start_from_here(sandbox); },
                   [&](const command::DeleteSelected&) { delete_selected(sandbox); },
               },
               command);
}

} // namespace hitbox
