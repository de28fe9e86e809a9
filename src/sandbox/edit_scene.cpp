#include "geometry/fit.hpp"
#include "geometry/resize.hpp"
#include "image/errors.hpp"
#include "sandbox/selection.hpp"
#include "scene/limits.hpp"
#include "scene/names.hpp"
#include "scene/read.hpp"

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

std::string unused_name(const Scene& scene, const std::string& stem) {
    std::string name = stem;
    for (int count = 2; std::ranges::count(scene.bodies, name, &SceneBody::name) > 0; ++count) {
        name = fmt::format("{} {}", stem, count);
    }
    return name;
}

/// Walks out in a spiral from the middle of the view until the shape has room.
Vec2 free_place(const Sandbox& sandbox, const Shape& shape) {
    const Bounds view = visible(sandbox.camera);
    const Bounds room = shared(view, sandbox.scene.settings.walls.value_or(view));
    const Vec2 middle = center(is_empty(room) ? view : room);
    const Bounds own = grown(Collider(shape, {}).bounds(), 12 / sandbox.camera.zoom);
    for (int i = 0; i < 400; ++i) {
        const Vec2 place =
            glm::round(middle + rotate(rotation(137.5 * i), {std::sqrt(i) * 18 / sandbox.camera.zoom, 0}));
        const Bounds wanted = moved(own, place);
        const auto in_the_way = [&](const Collider& other) { return overlaps(other.bounds(), wanted); };
        if (shared(wanted, room) == wanted && std::ranges::none_of(sandbox.moment.colliders, in_the_way)) {
            return place;
        }
    }
    return glm::round(middle);
}

void add(Sandbox& sandbox, const command::AddBody& wanted) {
    SceneBody added{.sprite_path = wanted.sprite};
    if (wanted.sprite.empty()) {
        added.name = unused_name(sandbox.scene, std::string(name_of(wanted.type)));
        const double side = round_number_above(60 / sandbox.camera.zoom);
        added.body.shape = {plain_form(wanted.type, {1.2 * side, 0.8 * side})};
    } else {
        added.name = unused_name(sandbox.scene, std::filesystem::path(wanted.sprite).stem().string());
        added.sprite = sandbox.sprites.find(wanted.sprite);
        added.body.shape = fit_shape(wanted.type, added.sprite->hull);
    }
    added.body.motion.position = free_place(sandbox, added.body.shape);
    sandbox.scene.bodies.push_back(added);
    rebuild_world(sandbox, [&](World& world) { add_body(world, added.body); });
    sandbox.selected = sandbox.choice.a; // So that the newcomer becomes B.
    select(sandbox, static_cast<BodyId>(sandbox.scene.bodies.size() - 1));
}

void delete_selected(Sandbox& sandbox) {
    if (const std::optional<BodyId> id = sandbox.selected) {
        sandbox.grab.reset();
        sandbox.scene.bodies.erase(sandbox.scene.bodies.begin() + *id);
        rebuild_world(sandbox, [&](World& world) { remove_body(world, *id); });
        forget(sandbox, *id);
    }
}

Bounds walls_for_view(const Camera& camera) {
    const Bounds inside =
        around(camera.center, glm::max(camera.size / 2.0 - 52.0, camera.size / 4.0) / camera.zoom);
    return {glm::floor(inside.min), glm::ceil(inside.max)};
}

} // namespace

void edit_scene(Sandbox& sandbox, const command::SceneEdit& command) {
    std::visit(Overloaded{
                   [&](const command::Open& open) {
                       load(sandbox, read_scene(open.path, sandbox.sprites));
                       sandbox.playing =
                           sandbox.study.tab != Tab::steps && sandbox.study.tab != Tab::mistakes;
                   },
                   [&](const command::SetResponse& set) {
                       edit_settings(sandbox, [&](Settings& settings) { settings.response = set.response; });
                   },
                   [&](const command::SetStepper& set) { set_stepper(sandbox, set.stepper); },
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
                   [&](const command::AddBody& wanted) { add(sandbox, wanted); },
                   [&](const command::Select& wanted) { select(sandbox, wanted.id); },
                   [&](const command::DeleteSelected&) { delete_selected(sandbox); },
               },
               command);
}

} // namespace hitbox
