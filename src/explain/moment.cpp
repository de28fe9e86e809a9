#include "explain/moment.hpp"

namespace hitbox {

ChosenPair chosen_pair(Collider a, Collider b) {
    const Contact contact = collide(a, b);
    const Contact of_cores = collide(a, contact.core_a, b, contact.core_b);
    return {std::move(a), std::move(b), contact, of_cores};
}

Moment make_moment(World world, std::vector<Look> looks, Choice choice) {
    Moment moment{.world = std::move(world), .looks = std::move(looks), .choice = choice};
    Detector detector;
    moment.contacts = detector.detect(moment.world);
    moment.colliders = detector.colliders();
    if (choice.a && choice.b) {
        moment.pair = chosen_pair(moment.colliders[*choice.a], moment.colliders[*choice.b]);
    }
    return moment;
}

Bounds extent_of(const Moment& moment, BodyId id) {
    const Bounds shape = moment.colliders[id].bounds();
    const Look& look = moment.looks[id];
    if (!look.picture) {
        return shape;
    }
    return merged(shape, Collider({Obb{look.picture_size}}, pose_of(moment.world.bodies[id])).bounds());
}

} // namespace hitbox
