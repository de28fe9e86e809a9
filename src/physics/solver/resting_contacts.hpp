// Which contacts are resting ones? A contact point rests, and is solved together with all the others, if it
// will not bounce and
//
//   - its surfaces are together already; or
//   - the world is large, one of its bodies leans on something, and the gap can close in this interval. This
//     is a speculative contact: it lets the bodies close the gap, and no more.
//
// Every other contact is left to the time-of-impact loop, which finds the very moment of each hit.
//
// Bodies that start deep inside each other get a contact too, which pushes them apart. For a concave shape
// that is one contact along the true way out, because the pushes of its pieces would cancel.
#pragma once

#include "collision/broad/hot_path.hpp"
#include "physics/sequential_impulses.hpp"
#include "physics/solver/narrow_phase.hpp"
#include "physics/solver/pair_reporter.hpp"

namespace hitbox::solver {

struct RestingContact {
    CoreIds cores;
    /// The points are in order along the tangent. The impulses are those of a steady force over the whole
    /// interval: the last interval's until the contact is solved.
    ContactConstraint constraint;
    std::array<double, 2> gap{}; ///< At each point, at the start of the interval.
    double unit = 1;

    double end_gap = 0;       ///< Once solved: the least gap at the end of the interval, before any push.
    double total_impulse = 0; ///< Once solved: along the normal, with whatever it took to stop a fall.

    bool is_deep = false; ///< The contact acts through the centres, since levers hold only for small turns.
    bool trusted = false; ///< The cores need no time of impact until one of the bodies is hit.
};

/// A contact whose bodies were not touching, with the bodies as they will be when they meet.
struct Landing {
    std::uint32_t pair = 0;
    std::uint32_t contact = 0;
    Path a;
    Path b;
    Vec2 point{};
};

/// A pile's contacts do not fit in the processor's cache, so loops ask for the contact this far ahead.
inline constexpr std::size_t prefetch_distance = 8;

class RestingContactFinder {
public:
    RestingContactFinder(SolverBodies& bodies, NarrowPhase& narrow_phase, PairReporter& reporter)
        : bodies_(bodies), narrow_phase_(narrow_phase), reporter_(reporter) {}

    /// Returns the contacts in order of cores, and gives each pair its run of them and its `clearance`.
    [[nodiscard]] std::span<RestingContact> find(std::span<CandidatePair> pairs);

    [[nodiscard]] std::span<const Landing> landings() const { return landings_; }

    /// Once the contacts are solved: keeps their impulses, to warm start the next interval.
    void cache_impulses(SolverMemory& memory) const;

private:
    struct Prediction;

    enum class Load : std::uint8_t { none, next_to_loaded, loaded };

    void mark_loads(std::span<const CandidatePair> pairs);
    [[nodiscard]] bool looks_ahead(const CandidatePair& pair) const;
    [[nodiscard]] const CachedImpulse* cached_impulse(CoreIds cores);
    void find_for(CandidatePair& pair, std::uint32_t index);
    [[nodiscard]] bool plainly_rests(const CandidatePair& pair, const Touch& touch) const;
    double examine(CandidatePair& pair, std::uint32_t index, CoreIds cores, double reach);
    [[nodiscard]] Prediction predict(CoreIds cores, const Touch& now, double reach);
    [[nodiscard]] Manifold resting_points(const CandidatePair& pair, const Prediction& predicted,
                                          double restitution, bool was_loaded) const;
    [[nodiscard]] std::optional<Touch> way_out(BodyPair pair);
    void begin_overlap(CandidatePair& pair, Touch& touch);
    void add_contact(CoreIds cores, const Touch& touch, const Manifold& points, Vec2 to_b,
                     const CachedImpulse* cached);

    SolverBodies& bodies_;
    NarrowPhase& narrow_phase_;
    PairReporter& reporter_;
    std::vector<RestingContact> contacts_;
    RestingContact blank_; ///< Copying this is quicker than the way that GCC clears a new contact.
    std::vector<Landing> landings_;
    /// For each body: whether a contact bore a load on it, or on a neighbour.
    std::vector<Load> loads_;
    std::array<Collider, 2> colliders_; ///< Scratch buffers for `way_out`.
    std::size_t next_cached_ = 0;
};

} // namespace hitbox::solver
