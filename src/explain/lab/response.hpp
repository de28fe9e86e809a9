// One bounce, taken apart: the Response tab and its figure.
#pragma once

#include "draw/draw_list.hpp"
#include "explain/explanation.hpp"
#include "explain/snapshot.hpp"
#include "physics/impulse.hpp"
#include "physics/simulation.hpp"

namespace hitbox {

/// The impact with its bodies ordered so that the chosen A comes first.
[[nodiscard]] Impact seen_from_a(Impact impact, const Choice& choice);

/// A bounce of A and B, with A as the impact's first body, and the shapes that the two had at the time.
struct InspectedHit {
    Impact impact;
    Shape a;
    Shape b;
    /// Every impact that A or B has in the same step, in order, this one included. The bodies leave the step
    /// with the velocities that the last of these gives them.
    std::vector<Impact> of_step;
    Units units = Units::pixels;
    double pair_restitution = 1; ///< What the two materials give. The impact itself may have used zero.
    std::optional<JointType> held_by{}; ///< A pin, rope or weld that ties A or B to something else.
    std::optional<Vec2> pivot{};        ///< Where that is, if it is a pin that is fixed.
};

/// `impact` is between A and B, and is one of a step's `impacts`. `world` is at that step. If the two hit
/// several times in the step, the result has the first of those impacts.
[[nodiscard]] InspectedHit inspect_hit(const Impact& impact, std::span<const Impact> impacts,
                                       const World& world, const Choice& choice);

/// The same for a hit on a wall, which stands in for the second body. It has no shape.
[[nodiscard]] InspectedHit inspect_wall_hit(const Impact& impact, const World& world);

/// The state of A or B before its first impact in the step, and after its last.
[[nodiscard]] RigidState arriving(const InspectedHit& hit, BodyId id);
[[nodiscard]] RigidState leaving(const InspectedHit& hit, BodyId id);

/// Of the hits of one step, at most this many are listed and drawn.
inline constexpr std::size_t most_shown_hits = 6;

/// A change of less than this share of the kinetic energy is error, and no loss. A soft hit is worked out in
/// steps, and keeps its energy only to about four figures.
[[nodiscard]] inline double energy_tolerance(HitKind kind) { return kind == HitKind::soft ? 5e-4 : 1e-9; }

/// `appearances` gives the names of any other bodies that are hit in the same step.
[[nodiscard]] Explanation explain_impact(const InspectedHit& hit, std::span<const Appearance> appearances);

/// Three pictures, one above the other: before, the impulses, and after.
[[nodiscard]] DrawList impact_figure(const InspectedHit& hit, Vec2 view_size, Theme theme);

/// The bounce that the chosen pair would have next, if the response were `bounce`. It is found by running the
/// real stepper on a copy of the whole world.
class BouncePreview {
public:
    /// Every frame asks, so the search gives up after a frame's worth of work. While the run only plays on,
    /// the answer is kept, or the search goes on from where it stopped.
    [[nodiscard]] const std::optional<InspectedHit>& next_hit(const World& world, const Choice& choice);

private:
    /// `now` is how the pair lies in `world_`.
    void search_on(const Contact& now);

    World world_;
    Choice choice_;
    Simulation trial_; ///< Runs ahead of `world_`, as far as the hit.
    std::optional<InspectedHit> hit_;
};

} // namespace hitbox
