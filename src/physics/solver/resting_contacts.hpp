// Which contacts are resting ones? A contact point rests, and is solved together with all the others, if it
// will not bounce and
//
//   - its surfaces are together already; or
//   - it is in a pile, and the gap can close in this interval. This is a
//     speculative contact: it lets the bodies close the gap, and no more.
//
// Every other contact is left to the time-of-impact loop, which finds the very moment of each hit.
//
// A pile's contacts are found again only when their bodies have moved by `tuning::recycled`. Until then each
// keeps its normal and levers, and its gaps follow from the solve. Box2D 3 calls that contact recycling.
//
// Bodies that start deep inside each other get a contact too, which pushes them apart. For a concave shape
// that is one contact along the true way out, because the pushes of its pieces would cancel.
#pragma once

#include "physics/solver/narrow_phase.hpp"
#include "physics/solver/pair_graph.hpp"

namespace hitbox::solver {

/// A resting contact or a joint, as an edge of the graph whose nodes are the bodies.
struct GraphEdge {
    std::uint32_t pair = no_slot; ///< A joint has none.
    std::uint32_t slot = 0;       ///< In `SolverMemory::contacts`, or in `World::joints`.
    std::uint32_t a = 0;          ///< The bodies' ids. In an island, their places among its members.
    std::uint32_t b = 0;
    double scale = 0;
    double impulse = 0; ///< Once solved: along the normal, with whatever it took to stop a fall.
};

[[nodiscard]] inline GraphEdge edge_of(const SolverBodies& bodies, const AttachedJoint& joint,
                                       std::uint32_t a, std::uint32_t b) {
    const auto slot = static_cast<std::uint32_t>(&joint - bodies.world().joints.data());
    return {no_slot, slot, a, b, bodies.scale({joint.bodies[0], joint.bodies[1]})};
}

class RestingContactFinder {
public:
    RestingContactFinder(SolverBodies& bodies, PairGraph& graph, NarrowPhase& narrow_phase)
        : bodies_(bodies), graph_(graph), narrow_phase_(narrow_phase) {}

    /// Brings the contacts and the `clearance` of these pairs up to date, and lists the contacts.
    [[nodiscard]] std::vector<GraphEdge>& find(std::span<const std::uint32_t> pairs);

private:
    struct Prediction;

    [[nodiscard]] bool is_up_to_date(const NearPair& pair) const;
    void find_for(NearPair& pair);
    double examine(NearPair& pair, CoreIds cores, double reach);
    [[nodiscard]] Prediction predict(CoreIds cores, double reach);
    [[nodiscard]] Manifold resting_points(const NearPair& pair, const Prediction& predicted,
                                          bool was_loaded) const;
    [[nodiscard]] std::optional<Touch> way_out(BodyPair pair);
    void begin_overlap(NearPair& pair, Touch& touch);
    void add_contact(CoreIds cores, const Touch& touch, const Manifold& points, Vec2 to_b,
                     const RestingContact* old);

    SolverBodies& bodies_;
    PairGraph& graph_;
    NarrowPhase& narrow_phase_;
    std::vector<GraphEdge> edges_;
    std::vector<RestingContact> found_; ///< The new contacts of the pair in hand.
    std::uint32_t next_old_ = no_slot;  ///< The first of its old ones that has not been passed.
    std::array<Collider, 2> colliders_; ///< Scratch buffers for `way_out`.
};

} // namespace hitbox::solver
