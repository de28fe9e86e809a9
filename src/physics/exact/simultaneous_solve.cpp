#include "physics/exact/simultaneous_solve.hpp"

#include "physics/exact/time_of_impact.hpp"
#include "physics/walls.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox {
namespace {

double shortfall(const ContactSystem& system, const SystemContact& contact) {
    return contact.parting +
           glm::dot(system.members[contact.a].velocity - system.members[contact.b].velocity, contact.normal);
}

/// Turns each contact's `direction` downhill, keeping some of the last (Polak-Ribière). Returns the largest
/// error.
double choose_direction(ContactSystem& system, double& last_steepness) {
    double worst = 0;
    double steepness = 0;
    double shared_with_last = 0;
    for (SystemContact& contact : system.contacts) {
        // A contact cannot pull, so one that parts with no impulse has no error.
        const double error =
            contact.impulse > 0 ? shortfall(system, contact) : std::max(shortfall(system, contact), 0.0);
        assert(contact.impulse >= 0);
        shared_with_last += error * contact.slope;
        contact.slope =
            error / (system.members[contact.a].inverse_mass + system.members[contact.b].inverse_mass);
        steepness += error * contact.slope;
        worst = std::max(worst, std::abs(error));
    }
    const double keep =
        last_steepness > 0 ? std::max((steepness - shared_with_last) / last_steepness, 0.0) : 0;
    last_steepness = steepness;
    for (SystemContact& contact : system.contacts) {
        contact.direction = contact.slope + keep * contact.direction;
        if (contact.impulse == 0) {
            contact.direction = std::max(contact.direction, 0.0);
        }
    }
    return worst;
}

/// The multiple of the contacts' directions that reaches the least energy. Also fills `SystemBody::push`.
double line_search(ContactSystem& system) {
    for (SystemBody& member : system.members) {
        member.push = {};
    }
    double descent = 0;
    for (const SystemContact& contact : system.contacts) {
        system.members[contact.a].push -= contact.direction * contact.normal;
        system.members[contact.b].push += contact.direction * contact.normal;
        descent += contact.direction * shortfall(system, contact);
    }
    double curvature = 0;
    for (const SystemBody& member : system.members) {
        curvature += member.inverse_mass * length_squared(member.push);
    }
    return curvature > 0 ? descent / curvature : 0;
}

/// Changes the impulses along their directions. Returns false if that way is not downhill.
bool descend(ContactSystem& system) {
    double distance = line_search(system);
    const auto would_pull = [&](const SystemContact& contact) {
        return contact.impulse + distance * contact.direction < 0;
    };
    if (distance > 0 && std::ranges::any_of(system.contacts, would_pull)) {
        for (SystemContact& contact : system.contacts) {
            contact.direction = std::max(distance * contact.direction, -contact.impulse);
        }
        distance = std::min(line_search(system), 1.0);
    }
    if (distance <= 0 || !std::isfinite(distance)) {
        return false;
    }
    for (SystemContact& contact : system.contacts) {
        contact.impulse += distance * contact.direction;
    }
    for (SystemBody& member : system.members) {
        member.velocity += distance * member.inverse_mass * member.push;
    }
    return true;
}

struct SolveOutcome {
    bool solved = false;
    std::size_t iterations = 0;
};

/// Changes the members' velocities until every contact parts fast enough, to within `speed_tolerance` px/s.
SolveOutcome solve(ContactSystem& system, double speed_tolerance) {
    // A change travels one contact in each iteration, so a row needs about as many iterations as it has
    // contacts.
    const std::size_t most_iterations = 100 + 4 * std::min<std::size_t>(system.contacts.size(), 500);
    double steepness = 0;
    for (std::size_t iterations = 0; iterations < most_iterations; ++iterations) {
        const bool fresh = steepness == 0;
        if (choose_direction(system, steepness) <= speed_tolerance) {
            return {true, iterations};
        }
        if (!descend(system)) {
            if (fresh) {
                return {false, iterations};
            }
            steepness = 0;
        }
    }
    return {false, most_iterations};
}

} // namespace

void ContactCluster::admit(const LinearWorld& linear, BodyId id) {
    if (can_move(linear, id) && slots_[id] == 0) {
        members_.push_back(id);
        slots_[id] = static_cast<std::uint32_t>(members_.size());
    }
}

void ContactCluster::try_contact(const LinearWorld& linear, BodyPair pair, double time) {
    ++work_;
    if (pair_action(linear, pair) != PairAction::bounce) {
        return;
    }
    const ContactMotion contact = contact_motion(relative_motion(linear, pair, time));
    if (contact.gap <= tolerance::cluster) {
        admit(linear, pair.a);
        admit(linear, pair.b);
        contacts_.push_back(pair);
        system_.contacts.push_back({.a = slot_of(pair.a), .b = slot_of(pair.b), .normal = contact.normal});
    }
}

void ContactCluster::gather(const LinearWorld& linear, BodyPair pair, double time, PairFinder& finder) {
    for (const BodyId id : members_) {
        slots_[id] = 0;
    }
    slots_.resize(linear.bodies.size());
    members_.clear();
    contacts_.clear();
    system_.contacts.clear();
    work_ = 0;

    admit(linear, pair.a);
    admit(linear, pair.b);
    for (std::size_t next = 0; next < members_.size();) {
        const BodyId id = members_[next++];
        const auto near = finder.near(grown(swept_bounds(linear.bodies[id], time, time), tolerance::cluster));
        std::ranges::sort(near);
        for (const BodyId other : near) {
            // A pair with an earlier member has been tried already.
            if (slots_[other] == 0 || slots_[other] > slots_[id]) {
                try_contact(linear, {std::min(id, other), std::max(id, other)}, time);
            }
        }
        if (linear.walls()) {
            for (const BodyId wall : all_walls) {
                try_contact(linear, {id, wall}, time);
            }
        }
    }
}

/// Solves a trial with bodies of 1 kg at rest: can any impulses make the pair part at 1 px/s?
bool ContactCluster::is_jammed(BodyPair pair) {
    const auto is_anchor = [](const SystemContact& contact) { return contact.a == 0 || contact.b == 0; };
    if (std::ranges::none_of(system_.contacts, is_anchor)) {
        return false; // A free cluster can always spread out.
    }
    system_.members.assign(members_.size() + 1, {.inverse_mass = 1});
    system_.members[0].inverse_mass = 0;
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
        system_.contacts[i].parting = contacts_[i] == pair ? 1 : 0;
    }
    const SolveOutcome outcome = solve(system_, 1e-6);
    work_ += outcome.iterations * contacts_.size();
    return !outcome.solved;
}

void ContactCluster::settle(const LinearWorld& linear) {
    double speed_tolerance = infinity;
    system_.members.assign(1, {});
    for (const BodyId id : members_) {
        const LinearBody& body = linear.bodies[id];
        system_.members.push_back({.velocity = body.velocity, .inverse_mass = body.inverse_mass});
        speed_tolerance = std::min(speed_tolerance, tolerance::least_speed_at(body.velocity, {}) / 10);
    }
    for (SystemContact& contact : system_.contacts) {
        contact = {.a = contact.a, .b = contact.b, .normal = contact.normal};
    }
    work_ += solve(system_, speed_tolerance).iterations * contacts_.size();
}

} // namespace hitbox
