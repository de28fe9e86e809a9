#include "physics/solver/landings.hpp"

namespace hitbox::solver {

void report_landings(std::span<const Landing> landings, std::span<const RestingContact> contacts,
                     std::span<CandidatePair> pairs, const SolverBodies& bodies, PairReporter& reporter) {
    for (const Landing& landing : landings) {
        CandidatePair& pair = pairs[landing.pair];
        const RestingContact& contact = contacts[landing.contact];
        const bool presses = contact.total_impulse > 0;
        if (pair.touching || contact.end_gap > (presses ? tuning::near : tuning::met) * contact.unit) {
            continue;
        }

        const Vec2 normal = contact.constraint.normal;
        Impact impact =
            bounce(landing.a.rigid, landing.b.rigid, landing.point, normal, {0, contact.constraint.friction});
        // The pair's own formula gives the least impulse that it takes. A stack behind one body adds more.
        impact.normal_impulse = presses ? std::max(impact.normal_impulse, contact.total_impulse) : 0;
        reporter.begin(pair, landing.a.time, {landing.point, normal, impact.normal_impulse});
        if (presses && impact.closing_speed > bodies.least_bounce(pair.ids, normal)) {
            const auto take_solved_velocity = [&](RigidState& after, BodyId id) {
                const RigidState solved = at_time(bodies[id].path, bodies.interval().duration).rigid;
                after.velocity = solved.velocity;
                after.spin = solved.spin;
            };
            take_solved_velocity(impact.a_after, pair.ids.a);
            take_solved_velocity(impact.b_after, pair.ids.b);
            impact.simultaneous = true;
            reporter.add_impact(impact, pair.ids, landing.a, landing.b);
        }
    }
}

} // namespace hitbox::solver
