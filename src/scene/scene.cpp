#include "scene/scene.hpp"

namespace hitbox {

World make_world(const Scene& scene) {
    std::vector<Body> bodies;
    bodies.reserve(scene.bodies.size());
    for (const SceneBody& entry : scene.bodies) {
        bodies.push_back(entry.body);
    }
    return make_world(scene.settings, std::move(bodies));
}

std::string name_of(const Scene& scene, BodyId id) {
    return is_wall(id) ? std::string(wall_name(id)) : scene.bodies.at(id).name;
}

} // namespace hitbox
