#include "sandbox/game/game_picture.hpp"

#include "draw/tile_drawing.hpp"
#include "explain/game/last_move.hpp"
#include "explain/game/rules.hpp"
#include "sandbox/code/own_code.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

/// The picture is as tall as the view, and repeats sideways. It scrolls slower than the level, to seem far
/// away.
void draw_backdrop(Sketch& sketch, const std::shared_ptr<const Bitmap>& picture, double opacity) {
    const Camera& camera = sketch.camera();
    const Vec2 sides{std::ceil(camera.size.y * picture->width / picture->height), camera.size.y};
    const double scrolled = glm::mod(std::round(0.2 * camera.center.x * camera.zoom), sides.x);
    for (int i = 0; i * sides.x - scrolled < camera.size.x; ++i) {
        sketch.add(PlacedImage{picture, Vec2{i * sides.x - scrolled, 0} + sides / 2.0, sides, 0, opacity});
    }
}

Stance stance_of(const World& world, const Motion& motion) {
    constexpr double strides_a_second = 9;
    if (is_hurt(world)) {
        return Stance::hurt;
    }
    if (world.settings.gravity.y != 0 && motion.velocity.y != 0) {
        return Stance::jump;
    }
    if (motion.velocity == Vec2{}) {
        return Stance::stand;
    }
    return std::fmod(time_of(world) * strides_a_second, 2) < 1 ? Stance::left_stride : Stance::right_stride;
}

void outline_body(Sketch& sketch, const Snapshot& snapshot, BodyId id) {
    if (const Body& body = snapshot.world.bodies[id]; !body.motion.removed) {
        const Ink ink = body.player ? Ink::a : Ink::b;
        sketch.shape(snapshot.collider(id), {ink, 2, 1, body.is_sensor ? 3.0 : 0});
        draw_rules(sketch, snapshot, id, ink);
    }
}

} // namespace

void draw_scenery(Sketch& sketch, const Snapshot& snapshot, SpriteLibrary& sprites, Theme theme,
                  double opacity) {
    const bool has_gravity = snapshot.world.settings.gravity.y != 0;
    const auto picture = [&](const char* name, const char* ending) {
        return sprites.find(fmt::format("scenery/{}{}.png", name, ending))->sharp;
    };
    draw_backdrop(sketch, picture(has_gravity ? "sky" : "floor", theme == Theme::dark ? "-dark" : "-light"),
                  opacity);
    const char* rock = has_gravity ? "earth" : "stone";
    const GroundPictures ground{picture(rock, ""), picture(rock, has_gravity ? "-top" : ""),
                                picture(rock, "-rising"), picture(rock, "-falling")};
    for (BodyId id = 0; id < snapshot.world.bodies.size(); ++id) {
        const Body& body = snapshot.world.bodies[id];
        if (body.motion.removed || snapshot.appearances[id].picture ||
            !overlaps(snapshot.bounds(id), visible(sketch.camera()))) {
            continue;
        }
        const double strength = opacity * (body.is_sensor ? 0.3 : 1);
        if (type_of(body.shape) == ShapeType::tiles) {
            draw_ground(sketch, snapshot.collider(id), ground, strength);
        } else {
            sketch.shape(snapshot.collider(id), {Ink::other, 1.4, opacity}, 0.7 * strength);
        }
    }
}

void pose_players(const Scene& scene, Snapshot& snapshot) {
    const World& world = snapshot.world;
    bool faces_left = false;
    for (const PlayerInput& keys : world.input) {
        faces_left = keys.x != 0 && keys.time < time_of(world) ? keys.x < 0 : faces_left;
    }
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        if (const Sprite* sprite = scene.bodies[id].sprite.get();
            world.bodies[id].player && sprite != nullptr && !sprite->poses.empty()) {
            const auto stance = static_cast<std::size_t>(stance_of(world, world.bodies[id].motion));
            snapshot.appearances[id].picture = sprite->poses[2 * stance + (faces_left ? 1 : 0)];
        }
    }
}

void draw_game_marks(Sketch& sketch, const Sandbox& sandbox) {
    const Snapshot& snapshot = sandbox.snapshot();
    const Selection& selection = sandbox.selection();
    const BodyId player = *player_of(snapshot);
    const bool is_paused = !sandbox.run().playing && !caught_move(sandbox); // That has marks of its own.
    for (BodyId id = 0; id < snapshot.world.bodies.size() && !sandbox.view().overlays.shapes; ++id) {
        if ((id == player && is_paused) || (id == selection.selected && selection.handles_shown)) {
            outline_body(sketch, snapshot, id);
        }
    }
    if (is_paused && shows(sandbox, Tab::why)) {
        for (const MoveHit& hit :
             sides_met(move_to_explain(snapshot, player), up_in(snapshot.world.settings))) {
            sketch.arrow(hit.point + sketch.units(28) * hit.normal, hit.point, {Ink::penetration, 2.2});
        }
    }
    if (is_hurt(snapshot.world)) {
        const double left = 1 - (time_of(snapshot.world) - snapshot.world.life_lost_at) / hurt_seconds;
        sketch.add(Stroke{corners_of(Bounds{{}, sketch.camera().size}), {Ink::bad, 28, 0.7 * left}, true});
        sketch.callout(inked(Ink::bad, "Ouch!"), center(snapshot.bounds(player)),
                       up_in(snapshot.world.settings), Ink::bad);
    }
}

} // namespace hitbox
