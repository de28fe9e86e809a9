#include "sandbox/game/game_picture.hpp"

#include "draw/tile_drawing.hpp"
#include "explain/game/last_move.hpp"
#include "explain/game/rules.hpp"
#include "explain/game/symptom_words.hpp"
#include "explain/words.hpp"
#include "sandbox/code/own_code.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

/// The picture is as tall as the view, and repeats sideways. It scrolls slowly, so as to seem far away.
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

constexpr double ghost_trail_seconds = 0.6;
/// One step after a wrong move, the ghost has hardly left the player. So a pause shows it this much later.
constexpr double ghost_lead_seconds = 0.15;

/// Where the ghost has just been, and last where it is to be drawn.
std::vector<Vec2> ghost_path(const Playback& playback, std::size_t count, bool looks_ahead) {
    const std::deque<LogEntry<Ghost>>& ghosts = playback.symptom_log().ghosts();
    const World& world = playback.world();
    const double timestep = world.settings.timestep;
    const Ghost& ghost = ghosts[count - 1].item;
    const double jump = 2 * glm::length(size(form_bounds(world.bodies[ghost.player].shape.form)));
    std::vector path{ghost.motion.position};
    // The trail ends where this ghost set out, or was sent back to its start.
    for (std::size_t i = count - 1; i > 0 && ghosts[i - 1].step + 1 == ghosts[i].step &&
                                    static_cast<double>(path.size()) * timestep < ghost_trail_seconds &&
                                    glm::distance(ghosts[i - 1].item.motion.position, path.front()) < jump;
         --i) {
        path.insert(path.begin(), ghosts[i - 1].item.motion.position);
    }
    if (looks_ahead) {
        Simulation ahead(world_of(ghost, world));
        for (auto left = static_cast<int>(std::min(ghost_lead_seconds / timestep, 30.0)); left > 0; --left) {
            ahead.step();
            path.push_back(ahead.world().bodies[ghost.player].motion.position);
        }
    } else if (count < ghosts.size() && ghosts[count].step == world.steps) {
        const double fraction = (playback.time() - time_of(world)) / timestep;
        path.push_back(glm::mix(path.back(), ghosts[count].item.motion.position, fraction));
    }
    return path;
}

void draw_ghost(Sketch& sketch, const Sandbox& sandbox, bool is_caught) {
    const Playback& playback = sandbox.playback();
    const std::deque<LogEntry<Ghost>>& ghosts = playback.symptom_log().ghosts();
    const std::size_t count = count_before(ghosts, playback.world().steps);
    if (count == 0 || ghosts[count - 1].step != playback.world().steps - 1) {
        return;
    }
    const Ghost& ghost = ghosts[count - 1].item;
    const Snapshot& snapshot = sandbox.snapshot();
    if (!is_player(snapshot.world.bodies[ghost.player])) {
        return;
    }
    const Vec2 player = snapshot.world.bodies[ghost.player].motion.position;
    const bool looks_ahead = is_caught && glm::distance(ghost.motion.position, player) < sketch.units(24);
    std::vector<Vec2> path = ghost_path(playback, count, looks_ahead);
    Collider outline = snapshot.collider(ghost.player);
    outline.move_by(path.back() - player);
    if (!is_caught && glm::distance(path.back(), player) < sketch.units(3)) {
        return; // The two agree again.
    }
    std::ranges::transform(path, path.begin(), [&](Vec2 point) { return to_view(sketch.camera(), point); });
    if (const Appearance& looks = snapshot.appearances[ghost.player]; looks.picture) {
        sketch.add(
            PlacedImage{looks.picture, path.back(), looks.picture_size * sketch.camera().zoom, 0, 0.35});
    }
    sketch.add(Stroke{path, {Ink::good, 2, 1, 4}});
    sketch.shape(outline, {Ink::good, 2, 1, 6});
    sketch.keep_clear(outline.bounds(), 2);
    sketch.label(inked(Ink::good, fmt::format("{}, on the same keys", title_of(ghost.mover))),
                 outline.bounds(), {-1, 0});
}

void draw_finding(Sketch& sketch, const CaughtMove& caught) {
    const auto& [symptom, axis, solid, edge] = caught.finding;
    const BoxMove& move = caught.move.boxes.move;
    const Bounds box{caught.move.box_end, caught.move.box_end + size(move.box)};
    sketch.polygon(corners_of(box), {Ink::a, 2});
    sketch.keep_clear(box, 3);
    sketch.label(in_a(title_of(caught.move.body.player->mover)), box, {-1, 0});
    if (glm::distance(caught.move.box_end, corner_of(move.box)) > std::min(move.box.w, move.box.h)) {
        sketch.polygon(corners_of(bounds_of(move.box)), {Ink::muted, 1.4, 1, 4});
        sketch.arrow(center(bounds_of(move.box)), center(box), {Ink::bad, 2});
    }
    if (is_empty(solid)) {
        sketch.callout(inked(Ink::bad, info_of(symptom).title), center(box), {1, 0}, Ink::bad);
        return;
    }
    sketch.fill(corners_of(solid), Ink::bad, 0.22);
    sketch.polygon(corners_of(solid), {Ink::bad, 1.6});
    sketch.line(edge.min, edge.max, {Ink::bad, 5});
    // A wall can be far longer than the view, so the label goes on the part of the side that is near the box.
    const Vec2 near = center(shared(edge, grown(box, glm::length(size(box)))));
    const Vec2 at = glm::clamp(near, edge.min, edge.max);
    if (symptom == Symptom::seams || symptom == Symptom::thrown) {
        Vec2 push{};
        push[axis] = sketch.units(26) * glm::sign(center(edge) - center(solid))[axis];
        sketch.arrow(at - push, at, {Ink::penetration, 3});
    }
    sketch.callout(inked(Ink::bad, info_of(symptom).label), at, direction_of(at - center(box)), Ink::bad);
}

/// Draws the ghost, the solid and the side to blame for a wrong move, and what a student's mover cannot see.
void draw_symptoms(Sketch& sketch, const Sandbox& sandbox) {
    for (const TracedMove& move : sandbox.snapshot().last_moves) {
        if (const std::optional<Bounds>& unseen = move.boxes.unseen; unseen && has_own_mover(move.body)) {
            sketch.label(inked(Ink::b, "Your function cannot see this: it is no upright box"), *unseen,
                         {0, -1}, Ink::b);
        }
    }
    if (!shows(sandbox, Control::cure)) {
        return;
    }
    const std::optional<CaughtMove> caught = caught_move(sandbox);
    draw_ghost(sketch, sandbox, caught.has_value());
    if (caught) {
        draw_finding(sketch, *caught);
    }
}

} // namespace

void draw_scenery(Sketch& sketch, const Snapshot& snapshot, SpriteLibrary& sprites, Theme theme,
                  double opacity) {
    const bool has_gravity = snapshot.world.settings.gravity.y != 0;
    const auto picture = [&](const char* name, const char* ending) {
        return sprites.built_in(fmt::format("scenery/{}{}.png", name, ending))->sharp;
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
    draw_symptoms(sketch, sandbox);
}

} // namespace hitbox
