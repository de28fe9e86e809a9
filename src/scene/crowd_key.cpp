#include "scene/crowd_key.hpp"

#include "scene/json/field.hpp"
#include "scene/json/write.hpp"
#include "scene/limits.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace hitbox {
namespace {

constexpr auto crowd_keys = std::to_array<std::string_view>({"count", "seed", "size", "speed", "shapes"});
constexpr auto shapes_names = std::to_array<std::string_view>({"discs", "mixed"});

/// The largest crowd of the largest size still has its walls within `limit::coordinate`.
constexpr Range sizes{0.01, 1e6};

std::uint32_t read_whole_number(const Field& field, double most, std::string_view note = {}) {
    const double number = read_number(field, {0, most}, note);
    if (number != std::floor(number)) {
        refuse(field, fmt::format("{} is not a whole number; write {}", number, std::floor(number)));
    }
    return static_cast<std::uint32_t>(number);
}

std::optional<std::vector<Body>> crowd_among(std::span<const SceneBody> listed, const Crowd& crowd,
                                             const Bounds& walls) {
    std::vector<Body> others;
    for (const SceneBody& entry : listed) {
        others.push_back(entry.body);
    }
    return crowd_bodies(crowd, walls, others);
}

std::string name_for(std::size_t index) { return fmt::format("body {}", index); }

} // namespace

bool add_crowd(Scene& scene, const Crowd& crowd) {
    const Bounds walls = scene.settings.walls.value_or(walls_for(crowd));
    std::optional<std::vector<Body>> bodies = crowd_among(scene.bodies, crowd, walls);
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

void read_crowd(const Field& field, Scene& scene) {
    allow_keys(field, crowd_keys);
    const std::size_t places_left = limit::bodies - std::min(scene.bodies.size(), limit::bodies);
    Crowd crowd{.count =
                    read_whole_number(need_key(field, "count", "100"), static_cast<double>(places_left),
                                      fmt::format("A scene holds at most {} bodies in all", limit::bodies))};
    if (const auto seed = find_key(field, "seed")) {
        crowd.seed = read_whole_number(*seed, 1e9);
    }
    if (const auto size = find_key(field, "size")) {
        crowd.size = read_number(*size, sizes);
    }
    if (const auto speed = find_key(field, "speed")) {
        crowd.speed = read_number(*speed, {0, limit::speed});
    }
    if (const auto shapes = find_key(field, "shapes")) {
        crowd.shapes = static_cast<CrowdShapes>(read_choice(*shapes, shapes_names));
    }
    if (!add_crowd(scene, crowd)) {
        const Vec2 room = size(walls_for(crowd));
        refuse(field,
               fmt::format("there is no room for {} bodies of {} px; lower `count` or `size`, or set `walls` "
                           "that leave {} by {} px free",
                           crowd.count, crowd.size, room.x, room.y));
    }
}

bool has_unchanged_crowd(const Scene& scene) {
    if (!scene.crowd || !scene.settings.walls || scene.bodies.size() < scene.crowd->count) {
        return false;
    }
    std::size_t index = scene.bodies.size() - scene.crowd->count;
    const auto fresh = crowd_among(std::span(scene.bodies).first(index), *scene.crowd, *scene.settings.walls);
    if (!fresh) {
        return false;
    }
    for (const Body& body : *fresh) {
        const SceneBody& entry = scene.bodies[index];
        if (entry.body != body || entry.name != name_for(index) || !entry.sprite_path.empty() ||
            entry.scale != 1) {
            return false;
        }
        ++index;
    }
    return true;
}

std::string to_json(const Crowd& crowd) {
    return fmt::format(R"({{"count": {}, "seed": {}, "size": {}, "speed": {}, "shapes": "{}"}})", crowd.count,
                       crowd.seed, to_json(crowd.size), to_json(crowd.speed),
                       shapes_names.at(static_cast<std::size_t>(crowd.shapes)));
}

} // namespace hitbox
