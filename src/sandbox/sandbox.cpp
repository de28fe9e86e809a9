#include "sandbox/sandbox.hpp"

#include "image/errors.hpp"
#include "sandbox/switches.hpp"
#include "scene/names.hpp"
#include "scene/read.hpp"
#include <fmt/format.h>
#include <utility>

namespace hitbox {
namespace {

/// The files are numbered in the order of the menu.
std::vector<BuiltInScene> list_scenes(const std::filesystem::path& folder, SpriteLibrary& sprites) {
    std::vector<BuiltInScene> scenes;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".json") {
            scenes.push_back({read_scene(entry.path(), sprites).title, entry.path()});
        }
    }
    std::ranges::sort(scenes, {}, &BuiltInScene::path);
    return scenes;
}

/// So that the fastest body's arrow is about as long as the bodies that move.
double arrow_seconds_for(const Moment& moment) {
    double fastest = 0;
    double largest = 0;
    for (BodyId id = 0; id < moment.world.bodies.size(); ++id) {
        if (const Body& body = moment.world.bodies[id]; !body.is_static) {
            fastest = std::max(fastest, glm::length(body.motion.velocity));
            largest = std::max(largest, glm::length(size(extent_of(moment, id))));
        }
    }
    // What gravity adds in two thirds of a second.
    fastest = std::max(fastest, glm::length(moment.world.settings.gravity) / 1.5);
    return fastest > 0 && largest > 0 ? std::min(0.55 * largest / fastest, 1.0) : 0.5;
}

/// The scene takes after the world, so it also drops any edits from a future that this one replaces.
void change_both(Sandbox& sandbox, World& world, const std::function<void(World&)>& change) {
    change(world);
    wake_all(world);
    if (stepper_objection(world)) {
        look(sandbox,
             command::Tell{fmt::format("The {} stepper cannot take that, so auto now chooses",
                                       name_of(std::exchange(world.settings.stepper, Stepper::automatic)))});
    }
    sandbox.scene.settings = world.settings;
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        sandbox.scene.bodies[id].body = world.bodies[id];
        sandbox.scene.bodies[id].body.motion = world.starts[id];
    }
}

} // namespace

Sandbox make_sandbox(const std::filesystem::path& data_folder,
                     const std::optional<std::filesystem::path>& scene) {
    Sandbox sandbox{.assets = data_folder / "assets",
                    .sprites = SpriteLibrary(data_folder / "assets" / "sprites")};
    sandbox.built_in = list_scenes(data_folder / "assets" / "scenes", sandbox.sprites);
    load(sandbox, read_scene(scene.value_or(sandbox.built_in.at(0).path), sandbox.sprites));
    return sandbox;
}

void load(Sandbox& sandbox, Scene scene) {
    reset_switches(sandbox, sandbox.scene.show);
    sandbox.scene = std::move(scene);
    sandbox.playback = Playback(make_world(sandbox.scene));
    const std::size_t count = sandbox.scene.bodies.size();
    sandbox.choice = {count > 0 ? std::optional<BodyId>(0) : std::nullopt,
                      count > 1 ? std::optional<BodyId>(1) : std::nullopt};
    sandbox.selected = count > 1 ? sandbox.choice.b : sandbox.choice.a;
    sandbox.handles_shown = false;
    sandbox.grab.reset();
    sandbox.notice.clear();
    sandbox.study.step = 0;
    // Stopping at every hit suits a pair; it would freeze a crowd.
    sandbox.hold_hits = count <= 3 && sandbox.scene.settings.gravity == Vec2{};
    set_switches(sandbox, sandbox.scene.show);
    refresh(sandbox);
    sandbox.overlays.arrow_seconds = arrow_seconds_for(sandbox.moment);
    look(sandbox, command::Fit{});
}

void edit_world(Sandbox& sandbox, const std::function<void(World&)>& change) {
    sandbox.playback.edit([&](World& world) { change_both(sandbox, world, change); });
}

void rebuild_world(Sandbox& sandbox, const std::function<void(World&)>& change) {
    sandbox.playback.settle();
    World world = sandbox.playback.world();
    change_both(sandbox, world, change);
    sandbox.playback = Playback(std::move(world));
}

void refresh(Sandbox& sandbox) {
    const bool wants_series = sandbox.overlays.trails || sandbox.study.drawer == Drawer::plots;
    sandbox.playback.follow(wants_series, pair_of(sandbox.choice));
    std::vector<Look> looks;
    for (const SceneBody& body : sandbox.scene.bodies) {
        Look& next = looks.emplace_back(Look{body.name});
        if (body.sprite) {
            next.picture = body.sprite->sharp;
            next.picture_size = Vec2{body.sprite->pixels->width, body.sprite->pixels->height} * body.scale;
        }
    }
    sandbox.moment = make_moment(sandbox.playback.shown(), std::move(looks), sandbox.choice);
}

void perform(Sandbox& sandbox, const Command& command) {
    try {
        std::visit(Overloaded{
                       [&](const command::Running& c) { run(sandbox, c); },
                       [&](const command::SceneEdit& c) { edit_scene(sandbox, c); },
                       [&](const command::BodyEdit& c) { edit_body(sandbox, c); },
                       [&](const command::Pointing& c) { point(sandbox, c); },
                       [&](const command::Looking& c) { look(sandbox, c); },
                       [&](const command::Studying& c) { study(sandbox, c); },
                   },
                   command);
    } catch (const InputError& error) {
        sandbox.notice = error.what();
    }
    refresh(sandbox);
    arrange_views(sandbox);
}

bool is_animating(const Sandbox& sandbox) {
    return (sandbox.playing && !sandbox.playback.is_still()) || sandbox.study.autoplay ||
           sandbox.news_left > 0;
}

} // namespace hitbox
