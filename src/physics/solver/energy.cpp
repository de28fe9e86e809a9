#include "physics/solver/energy.hpp"

#include <cmath>

namespace hitbox::solver {

void EnergyAudit::run(Stage& stage) {
    const Vec2 gravity = stage.gravity();
    books_.assign(stage.bodies(), {});
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        const Actor& actor = stage.actors[id];
        if (is_active(actor)) {
            const RigidState& body = actor.path.rigid;
            const double mass = 1 / body.inverse_mass;
            const double kinetic = kinetic_energy(body);
            const double fallen = mass * glm::dot(gravity, body.center - actor.start.center);
            Books& books = books_[stage.groups.leader(id)];
            books.gain += kinetic - actor.start_energy - fallen - actor.lift;
            books.mass += mass;
            books.momentum += mass * body.velocity;
            books.kinetic += kinetic;
            books.grounded = books.grounded || actor.grounded;
        }
    }
    const Vec2 level = perpendicular(direction_of(gravity, {}));
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        const Books& books = books_[stage.groups.leader(id)];
        if (!is_active(stage.actors[id]) || books.gain <= 1e-13 * books.kinetic) { // No more than rounding.
            continue;
        }
        const Vec2 mean = books.momentum / books.mass;
        const Vec2 kept = books.grounded ? level * glm::dot(mean, level) : mean;
        const double spare = books.kinetic - books.mass * length_squared(kept) / 2;
        const double share = spare > books.gain ? std::sqrt(1 - books.gain / spare) : 0;
        RigidState& body = stage.actors[id].path.rigid;
        body.velocity = kept + share * (body.velocity - kept);
        body.spin *= share;
    }
}

} // namespace hitbox::solver
