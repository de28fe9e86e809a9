#include "explain/moment.hpp"

namespace hitbox {

ChosenPair chosen_pair(Collider a, Collider b) {
    const Contact contact = collide(a, b);
    const Contact of_cores = collide(a, contact.core_a, b, contact.core_b);
    return {std::move(a), std::move(b), contact, of_cores};
}

void update_moment(Moment& moment, World world, Choice choice) {
    const bool moved = world.bodies != moment.world.bodies || world.settings != moment.world.settings;
    moment.world = std::move(world);
    if (moved) {
        moment.survey.detect(moment.world);
    }
    if (moved || choice != moment.choice) {
        moment.choice = choice;
        moment.pair =
            choice.a && choice.b
                ? std::optional(chosen_pair(moment.colliders()[*choice.a], moment.colliders()[*choice.b]))
                : std::nullopt;
    }
}

Bounds extent_of(const Moment& moment, BodyId id) {
    const Bounds shape = moment.colliders()[id].bounds();
    const Look& look = moment.looks[id];
    if (!look.picture) {
        return shape;
    }
    return merged(shape, Collider({Obb{look.picture_size}}, pose_of(moment.world.bodies[id])).bounds());
}

} // namespace hitbox
