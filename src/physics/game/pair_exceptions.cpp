#include "physics/game/pair_exceptions.hpp"

#include "physics/game/surroundings.hpp"
#include "physics/impulse.hpp"
#include "physics/walls.hpp"

#include <cmath>

namespace hitbox {
namespace {

/// A body may be sunk into a one-way platform by this share of its own height, and still land.
constexpr double landing_slack = 0.01;

/// The search for room behind a pushed body goes through at most this many others.
constexpr std::size_t most_pushed = 64;

bool is_driven(const Body& body) { return is_platform(body) || is_player(body); }

class ExceptionFinder {
public:
    ExceptionFinder(const World& world, std::span<const Collider> colliders)
        : world_(world), colliders_(colliders), seconds_(world.settings.timestep) {
        for (const Body& body : world.bodies) {
            reach_ = std::max(reach_, glm::length(velocity_of(body)));
        }
        // A hit can send a body off at three times the greatest speed, toward another that has that speed.
        reach_ = 4 * (reach_ + glm::length(world.settings.gravity) * seconds_) * seconds_;
    }

    /// Calls `visit(other)` for each other body that may meet this one in the step.
    void for_bodies_near(BodyId id, const auto& visit) const {
        const Bounds box = colliders_[id].bounds();
        for (BodyId other = 0; other < colliders_.size(); ++other) {
            const double turned = std::abs(radians(world_.bodies[id].motion.spin)) +
                                  std::abs(radians(world_.bodies[other].motion.spin));
            const Bounds other_box = colliders_[other].bounds();
            const double swing =
                turned > 0 ? std::min(turned * seconds_, 1.0) * glm::length(size(box) + size(other_box)) : 0;
            if (other != id && overlaps(grown(box, reach_ + swing + graze_depth), other_box)) {
                visit(other);
            }
        }
    }

    [[nodiscard]] bool lands_on(BodyId id, BodyId platform) const {
        const Vec2 up = up_in(world_.settings);
        const Contact contact = collide(colliders_[id], colliders_[platform]);
        const BodyPair pair = sorted_pair(id, platform);
        if (std::ranges::binary_search(world_.touching, pair) &&
            std::ranges::binary_search(world_.exceptions.landing, pair)) {
            return glm::dot(contact.normal, up) < -0.05; // It stands there until it has rolled off the edge.
        }
        const Vec2 velocity = velocity_of(world_.bodies[id]) - velocity_of(world_.bodies[platform]);
        if (contact.distance > 0) {
            const Vec2 fall =
                is_dynamic(world_.bodies[id]) ? world_.settings.gravity * seconds_ / 2.0 : Vec2{};
            const auto hit = cast_move(colliders_[id], (velocity + fall) * seconds_, colliders_[platform]);
            return side_of(hit ? hit->normal : contact.normal, up) == Side::floor;
        }
        return side_of(contact.normal, up) == Side::floor &&
               glm::dot(velocity, contact.normal) * seconds_ >= -graze_depth &&
               -contact.distance <= landing_slack * size(colliders_[id].bounds()).y;
    }

    [[nodiscard]] bool crushes(BodyId kinematic, BodyId id) {
        const Contact contact = collide(colliders_[kinematic], colliders_[id]);
        if (contact.distance < 0 &&
            std::ranges::binary_search(world_.exceptions.crushed, sorted_pair(kinematic, id))) {
            return true;
        }
        const double approach =
            glm::dot(velocity_at(rigid_of(world_.bodies[kinematic]), contact.on_a), contact.normal);
        // A bouncy body would speed up without limit as the last gap closes, so it needs room to rebound in.
        const double rebound = surface_of(world_, sorted_pair(kinematic, id)).restitution *
                               std::abs(glm::dot(velocity_of(world_.bodies[id]), contact.normal));
        const double push = seconds_ * (1.5 * approach + rebound / 2) - std::max(contact.distance, 0.0);
        pushed_.assign(1, kinematic);
        return approach > 0 && push > 0 && !gives_way(id, contact.normal * push);
    }

private:
    /// Whether the body can be pushed so far. It slips past one slanting obstacle, but not between two.
    [[nodiscard]] bool gives_way(BodyId id, Vec2 push) {
        if (std::ranges::count(pushed_, id) > 0 || pushed_.size() > most_pushed) {
            return true;
        }
        pushed_.push_back(id);
        const Vec2 way = direction_of(push);
        bool blocked_left = false;
        bool blocked_right = false;
        const auto block = [&](BodyId other, Vec2 normal) {
            // Friction holds the body against an obstacle that slants more.
            const double slack = std::min(0.2 + 2 * surface_of(world_, sorted_pair(id, other)).friction, 0.8);
            blocked_left = blocked_left || cross(way, normal) < slack;
            blocked_right = blocked_right || cross(way, normal) > -slack;
        };
        for_bodies_near(id, [&](BodyId other) {
            const Body& body = world_.bodies[other];
            if (other == pushed_.front() || pair_rule(world_, sorted_pair(id, other)) != PairRule::response) {
                return;
            }
            const Vec2 travel = push - (is_dynamic(body) ? Vec2{} : velocity_of(body) * seconds_);
            const std::optional<CastHit> hit = cast_move(colliders_[id], travel, colliders_[other]);
            if (hit && glm::dot(hit->normal, way) > 0.1 &&
                !(is_dynamic(body) &&
                  gives_way(other, (1 - hit->fraction) * glm::dot(travel, hit->normal) * hit->normal))) {
                block(other, hit->normal);
            }
        });
        for (const BodyId wall : all_walls) {
            if (world_.settings.walls && glm::dot(wall_normal(wall), way) > 0.1 &&
                wall_distance(moved(colliders_[id].bounds(), push), *world_.settings.walls, wall) < 0) {
                block(wall, wall_normal(wall));
            }
        }
        return !(blocked_left && blocked_right);
    }

    const World& world_;
    std::span<const Collider> colliders_;
    double seconds_;
    double reach_ = 0;
    std::vector<BodyId> pushed_; ///< The kinematic body, and then those that it pushes.
};

} // namespace

void decide_exceptions(World& world, std::vector<Collider>& colliders) {
    const std::vector<Body>& bodies = world.bodies;
    if (std::ranges::none_of(bodies, [](const Body& body) { return body.one_way || is_driven(body); })) {
        world.exceptions = {};
        return;
    }
    colliders.resize(bodies.size());
    for (BodyId id = 0; id < bodies.size(); ++id) {
        colliders[id].place(bodies[id].shape, pose_of(bodies[id]));
    }
    ExceptionFinder finder(world, colliders);

    // The pairs around each such body that no earlier rule has decided, and that pass the test.
    const auto pairs_around = [&](const auto& is_such, PairRule rule, const auto& test) {
        std::vector<BodyPair> pairs;
        for (BodyId id = 0; id < bodies.size(); ++id) {
            if (is_such(bodies[id])) {
                finder.for_bodies_near(id, [&](BodyId other) {
                    if (pair_rule(world, sorted_pair(id, other)) >= rule && test(id, other)) {
                        pairs.push_back(sorted_pair(id, other));
                    }
                });
            }
        }
        std::ranges::sort(pairs);
        pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
        return pairs;
    };
    world.exceptions.landing =
        pairs_around([](const Body& body) { return body.one_way; }, PairRule::one_way,
                     [&](BodyId platform, BodyId other) { return finder.lands_on(other, platform); });
    world.exceptions.crushed = pairs_around(is_driven, PairRule::crushed, [&](BodyId driven, BodyId other) {
        return finder.crushes(driven, other);
    });
}

} // namespace hitbox
