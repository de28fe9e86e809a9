#include "explain/snapshot.hpp"

namespace hitbox {

ChosenPair chosen_pair(Collider a, Collider b) {
    const Contact contact = collide(a, b);
    const Contact of_cores = collide(a, contact.core_a, b, contact.core_b);
    return {std::move(a), std::move(b), contact, of_cores};
}

void update_snapshot(Snapshot& snapshot, World world, Choice choice) {
    const bool moved = world.bodies != snapshot.world.bodies || world.settings != snapshot.world.settings;
    snapshot.world = std::move(world);
    if (moved) {
        snapshot.survey.detect(snapshot.world);
    }
    if (moved || choice != snapshot.choice) {
        snapshot.choice = choice;
        snapshot.pair =
            choice.a && choice.b
                ? std::optional(chosen_pair(snapshot.colliders()[*choice.a], snapshot.colliders()[*choice.b]))
                : std::nullopt;
    }
}

Bounds extent_of(const Snapshot& snapshot, BodyId id) {
    const Bounds shape = snapshot.colliders()[id].bounds();
    const Look& look = snapshot.looks[id];
    if (!look.picture) {
        return shape;
    }
    return merged(shape, Collider({Obb{look.picture_size}}, pose_of(snapshot.world.bodies[id])).bounds());
}

} // namespace hitbox
