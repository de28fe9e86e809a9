#include "explain/snapshot.hpp"

#include "collision/tiles.hpp"
#include "geometry/raster.hpp"
#include "geometry/tolerances.hpp"
#include "physics/solver/inspect.hpp"

#include <utility>

namespace hitbox {

ChosenPair chosen_pair(Collider a, Collider b) {
    if (a.tiles() != nullptr) {
        a = deciding_tiles(a, b);
    }
    if (b.tiles() != nullptr) {
        b = deciding_tiles(b, a);
    }
    const Contact contact = collide(a, b);
    const Contact of_cores = collide(a, contact.core_a, b, contact.core_b);
    return {std::move(a), std::move(b), contact, of_cores};
}

bool deepest_pieces_mislead(const ChosenPair& pair) {
    return pair.contact.distance < pair.of_cores.distance - tolerance::touch ||
           glm::distance(penetration(pair.contact), penetration(pair.of_cores)) > tolerance::tangent;
}

BitGrid shared_pixels_of(const ChosenPair& pair) {
    return counts_in_a(pair) ? shared_pixels(pair.a, pair.b) : shared_pixels(pair.b, pair.a);
}

const Detector& Snapshot::searched() const {
    if (!std::exchange(is_searched, true)) {
        detector.search(world, world.settings.broad_phase);
    }
    return detector;
}

void update_snapshot(Snapshot& snapshot, World world, Choice choice) {
    const bool moved = world.bodies != snapshot.world.bodies || world.settings != snapshot.world.settings;
    snapshot.world = std::move(world);
    if (moved) {
        snapshot.detector.load(snapshot.world);
        snapshot.is_searched = false;
    }
    if (moved || choice != snapshot.choice) {
        snapshot.choice = choice;
        snapshot.pair.reset();
    }
    if (choice.a && choice.b && !snapshot.pair) {
        ChosenPair pair = chosen_pair(snapshot.collider(*choice.a), snapshot.collider(*choice.b));
        pair.only_a_moves = snapshot.body_b().is_static && !snapshot.body_a().is_static;
        pair.is_resting = solver::is_resting(snapshot.world, *pair_of(choice), pair.contact.distance);
        pair.units = snapshot.units();
        snapshot.pair = std::move(pair);
    }
}

std::vector<PairContact> contacts_within(const Snapshot& snapshot, const Bounds& region) {
    constexpr std::size_t least_crowd = 1000;
    const std::span<const Bounds> all = snapshot.all_bounds();
    const auto inside = std::ranges::count_if(all, [&](const Bounds& box) { return overlaps(box, region); });
    // A whole search is kept until something moves, so it is the better one unless it is far larger.
    return snapshot.is_searched || all.size() < least_crowd || 2 * inside > std::ssize(all)
               ? snapshot.contacts()
               : snapshot.detector.search_within(snapshot.world, region);
}

std::optional<BodyId> player_of(const Snapshot& snapshot) {
    const std::vector<Body>& bodies = snapshot.world.bodies;
    for (const std::optional<BodyId> id : {snapshot.choice.a, snapshot.choice.b}) {
        if (id && is_player(bodies[*id])) {
            return id;
        }
    }
    const auto first = std::ranges::find_if(bodies, is_player);
    return first == bodies.end() ? std::nullopt : std::optional(static_cast<BodyId>(first - bodies.begin()));
}

Bounds extent_of(const Snapshot& snapshot, BodyId id) {
    const Bounds shape = snapshot.bounds(id);
    const Appearance& appearance = snapshot.appearances[id];
    if (!appearance.picture) {
        return shape;
    }
    return merged(shape, Collider({Obb{appearance.picture_size}}, pose_of(snapshot.body(id))).bounds());
}

} // namespace hitbox
