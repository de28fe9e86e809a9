#include <hitbox/collision.hpp>
#include <hitbox/physics.hpp>

#include <cstdio>

using namespace hitbox;

int main() {
    // Ask about one pair.
    const Shape ball{Circle{10}};
    const Shape crate{Obb{{40, 40}}};
    const Contact contact = collide(Collider(ball, {{0, 0}}), Collider(crate, {{26, 0}}));
    if (intersects(contact)) {
        const Vec2 way_out = penetration(contact);
        std::printf("move the crate by (%g, %g)\n", way_out.x, way_out.y);
    }

    // Roll one ball at another for a second, and hear when they meet.
    const Body cue{.shape = ball, .motion = {.position = {0, 0}, .velocity = {100, 0}}};
    const Body target{.shape = ball, .motion = {.position = {71, 0}}};
    Simulation simulation(make_world(Settings{}, {cue, target}));
    simulation.subscribe([](const Event& event) {
        if (event.type == Event::Type::begin) {
            std::printf("body %u hit body %u at %g s\n", event.a, event.b, event.time);
        }
    });
    for (int frame = 0; frame < 60; ++frame) {
        simulation.step();
    }
}
