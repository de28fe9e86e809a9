#include "scene/scene.hpp"

#include "base/strings.hpp"
#include "collision/contact.hpp"
#include "physics/walls.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

std::vector<Body> bodies_of(std::span<const SceneBody> entries) {
    std::vector<Body> bodies;
    bodies.reserve(entries.size());
    std::ranges::transform(entries, std::back_inserter(bodies), &SceneBody::body);
    return bodies;
}

std::string name_for(std::size_t index) { return fmt::format("body {}", index); }

} // namespace

Player usual_player(Units units) {
    Player player;
    player.speed *= pixel_length_in(units);
    player.jump *= pixel_length_in(units);
    return player;
}

World make_world(const Scene& scene) {
    World world = make_world(scene.settings, bodies_of(scene.bodies));
    world.input = scene.input;
    world.answers = scene.answers;
    for (const Joint& joint : scene.joints) {
        add_joint(world, joint);
    }
    return world;
}

void erase_bodies(Scene& scene, const std::function<bool(BodyId)>& goes) {
    std::vector<BodyId> new_ids;
    BodyId kept = 0;
    for (BodyId id = 0; id < scene.bodies.size(); ++id) {
        new_ids.push_back(goes(id) ? no_body : kept++);
    }
    std::erase_if(scene.bodies,
                  [&](const SceneBody& body) { return new_ids[&body - scene.bodies.data()] == no_body; });
    std::erase_if(scene.joints, [&](const Joint& joint) {
        return new_ids[joint.a] == no_body || (joint.b != no_body && new_ids[joint.b] == no_body);
    });
    for (Joint& joint : scene.joints) {
        joint.a = new_ids[joint.a];
        joint.b = joint.b == no_body ? no_body : new_ids[joint.b];
    }
}

std::optional<std::uint8_t> layer_named(std::vector<std::string>& layers, const std::string& name) {
    const auto exact = std::ranges::find(layers, name);
    const auto alike =
        std::ranges::find_if(layers, [&](const std::string& one) { return same_word(one, name); });
    const auto layer = static_cast<std::size_t>((exact != layers.end() ? exact : alike) - layers.begin());
    if (name.empty() || layer == layer_count) {
        return std::nullopt;
    }
    if (layer == layers.size()) {
        layers.push_back(name);
    }
    return static_cast<std::uint8_t>(layer);
}

std::string name_of(const Scene& scene, BodyId id) {
    return is_wall(id) ? std::string(wall_name(id, scene.settings.units)) : scene.bodies.at(id).name;
}

bool add_crowd(Scene& scene, const Crowd& crowd) {
    const Bounds walls = scene.settings.walls.value_or(walls_for(crowd));
    std::optional<std::vector<Body>> bodies = crowd_bodies(crowd, walls, bodies_of(scene.bodies));
    if (!bodies) {
        return false;
    }
    scene.settings.walls = walls;
    scene.crowd = crowd;
    scene.bodies.reserve(scene.bodies.size() + bodies->size());
    for (Body& body : *bodies) {
        scene.bodies.push_back({.name = name_for(scene.bodies.size()), .body = std::move(body)});
    }
    return true;
}

bool has_unchanged_crowd(const Scene& scene) {
    if (!scene.crowd || !scene.settings.walls || scene.bodies.size() < scene.crowd->count) {
        return false;
    }
    const std::span<const SceneBody> all = scene.bodies;
    const std::size_t listed = all.size() - scene.crowd->count;
    const auto fresh = crowd_bodies(*scene.crowd, *scene.settings.walls, bodies_of(all.first(listed)));
    const auto is_as_made = [&](const Body& body, const SceneBody& entry) {
        return entry.body == body && entry.name == name_for(&entry - all.data()) &&
               entry.sprite_path.empty() && entry.scale == 1;
    };
    return fresh && std::ranges::equal(*fresh, all.subspan(listed), is_as_made);
}

std::optional<bool> pixel_perfect_hit(const SceneBody& a, const Pose& pose_a, const SceneBody& b,
                                      const Pose& pose_b) {
    const auto is_invisible = [](const SceneBody& body) { return body.sprite && body.sprite->hull.empty(); };
    if (is_invisible(a) || is_invisible(b)) {
        return false;
    }
    const auto seen = [](const SceneBody& body) {
        return body.sprite ? fit_to_sprite(ShapeType::mask, *body.sprite, body.scale) : body.body.shape;
    };
    const std::optional<Shape> of_a = seen(a);
    const std::optional<Shape> of_b = seen(b);
    if (!of_a || !of_b) {
        return std::nullopt;
    }
    return intersects(Collider(*of_a, pose_a), Collider(*of_b, pose_b));
}

} // namespace hitbox
