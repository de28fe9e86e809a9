#include "sandbox/sandbox.hpp"

#include "base/overloaded.hpp"
#include "sandbox/file.hpp"
#include "sandbox/shape.hpp"
#include "sandbox/studied.hpp"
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
double arrow_seconds_for(const Snapshot& snapshot) {
    double fastest = 0;
    double largest = 0;
    for (BodyId id = 0; id < snapshot.world.bodies.size(); ++id) {
        if (const Body& body = snapshot.world.bodies[id]; !body.is_static) {
            fastest = std::max(fastest, glm::length(body.motion.velocity));
            largest = std::max(largest, glm::length(size(extent_of(snapshot, id))));
        }
    }
    // What gravity adds in two thirds of a second.
    fastest = std::max(fastest, glm::length(snapshot.world.settings.gravity) / 1.5);
    return fastest > 0 && largest > 0 ? std::min(0.55 * largest / fastest, 1.0) : 0.5;
}

/// The scene takes after the world, so it also drops any edits from a future that this one replaces.
void change_both(Sandbox& sandbox, World& world, const std::function<void(World&)>& change) {
    if (!agrees_with(sandbox.scene, world)) {
        look(sandbox,
             command::Tell{"Your changes from later in the run are dropped. Ctrl+Z brings them back."});
    }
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
    open_scene(sandbox, scene.value_or(sandbox.built_in.at(0).path));
    return sandbox;
}

void load(Sandbox& sandbox, Scene scene) {
    reset_switches(sandbox, sandbox.scene.show);
    sandbox.scene = std::move(scene);
    sandbox.document = {.saved = std::make_shared<const Scene>(sandbox.scene)};
    sandbox.undo = {};
    sandbox.controls.reset();
    sandbox.tool = Tool::move;
    sandbox.drawn.clear();
    sandbox.vertex.reset();
    sandbox.study.fits = false;
    sandbox.playback = Playback(make_world(sandbox.scene));
    const std::size_t count = sandbox.scene.bodies.size();
    sandbox.choice = {count > 0 ? std::optional<BodyId>(0) : std::nullopt,
                      count > 1 ? std::optional<BodyId>(1) : std::nullopt};
    sandbox.selected = count > 1 ? sandbox.choice.b : sandbox.choice.a;
    sandbox.handles_shown = false;
    sandbox.grab.reset();
    sandbox.notice.clear();
    sandbox.study.step = 0;
    sandbox.hold_hits = is_on_by_default(sandbox.scene, "hold");
    set_switches(sandbox, sandbox.scene.show);
    refresh(sandbox);
    sandbox.overlays.arrow_seconds = arrow_seconds_for(sandbox.snapshot);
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
    std::vector<Appearance>& appearances = sandbox.snapshot.appearances;
    appearances.resize(sandbox.scene.bodies.size());
    for (std::size_t i = 0; i < appearances.size(); ++i) {
        const SceneBody& body = sandbox.scene.bodies[i];
        appearances[i].name = body.name;
        appearances[i].picture = body.sprite ? body.sprite->sharp : nullptr;
        appearances[i].picture_size =
            body.sprite ? Vec2{body.sprite->pixels->width, body.sprite->pixels->height} * body.scale : Vec2{};
    }
    update_snapshot(sandbox.snapshot, sandbox.playback.shown(), sandbox.choice);
    if (second_view(sandbox) == SecondView::fits) {
        update_fits(sandbox.fits, sandbox.scene.bodies[*body_to_fit(sandbox)]);
    }
}

void perform(Sandbox& sandbox, const Command& command) {
    try {
        std::visit(
            Overloaded{
                [&](const command::Running& c) { run(sandbox, c); },
                [&](const command::Filing& c) { file(sandbox, c); },
                [&](const command::SceneEdit& c) { undoably(sandbox, [&] { edit_scene(sandbox, c); }); },
                [&](const command::BodyEdit& c) { undoably(sandbox, [&] { edit_body(sandbox, c); }); },
                [&](const command::Pointing& c) { point(sandbox, c); },
                [&](const command::Shaping& c) { shape(sandbox, c); },
                [&](const command::Looking& c) { look(sandbox, c); },
                [&](const command::Studying& c) { study(sandbox, c); },
            },
            command);
    } catch (const std::runtime_error& error) { // Bad input, or a disk that is full.
        sandbox.notice = error.what();
    }
    sandbox.undo.merging = sandbox.undo.merging && (sandbox.undo.in_gesture || sandbox.grab);
    put_away_useless_tool(sandbox);
    refresh(sandbox);
    arrange_views(sandbox);
}

bool is_animating(const Sandbox& sandbox) {
    return (sandbox.playing && !sandbox.playback.is_still()) || sandbox.study.autoplay ||
           sandbox.news_left > 0;
}

} // namespace hitbox
