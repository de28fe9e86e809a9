// The whole state of a run, as one plain value: copy it and you have saved the run.
#pragma once

#include "collision/broad/search.hpp"
#include "geometry/bounds.hpp"
#include "geometry/units.hpp"
#include "physics/body.hpp"
#include "physics/solver/memory.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace hitbox {

/// What happens when two bodies meet. Walls always bounce.
enum class Response : std::uint8_t { none, reset, separate, bounce };

enum class Stepper : std::uint8_t { automatic, discrete, exact, solver };

struct Settings {
    Response response = Response::bounce;
    Stepper stepper = Stepper::automatic;
    BroadPhase broad_phase = BroadPhase::automatic;
    double timestep = 1.0 / 60; ///< s
    Vec2 gravity{};             ///< px/s²
    std::optional<Bounds> walls;
    Units units = Units::pixels; ///< The engine needs this only to know which way is up without gravity.

    bool operator==(const Settings&) const = default;
};

/// What the keys say, from `time` until the next entry's.
struct PlayerInput {
    double time = 0;
    double x = 0; ///< From -1 to 1.
    double y = 0; ///< From -1 to 1. It counts only without gravity.
    bool jump = false;

    bool operator==(const PlayerInput&) const = default;
};

/// Sorted lists of pairs for one step, which game/pair_exceptions.hpp explains.
struct PairExceptions {
    std::vector<BodyPair> landing;
    std::vector<BodyPair> crushed;

    bool operator==(const PairExceptions&) const = default;
};

using HandlePair = std::pair<BodyHandle, BodyHandle>;

/// A contact that `remove_body` has ended, and whose event the next step will give.
struct BrokenContact {
    HandlePair handles;
    BodyId wall = no_body; ///< Set if the second of the two is a wall.

    bool operator==(const BrokenContact&) const = default;
};

struct World {
    Settings settings;
    std::vector<Body> bodies;
    std::vector<Motion> starts;     ///< One for each body: where the `reset` response sends it.
    std::vector<BodyPair> touching; ///< Sorted: the pairs that have begun and not yet ended.
    std::int64_t steps = 0;
    /// s: how far the clock is behind `steps` × `clock_timestep`. Steps that ran out of budget add to it, and
    /// so does a change of timestep.
    double lost_time = 0;
    SolverMemory solver;
    std::vector<PlayerInput> input{};          ///< In order of time. It drives every player.
    double clock_timestep = settings.timestep; ///< The timestep of the last step.
    std::vector<BodyHandle> handles{};         ///< One for each body, in rising order.
    BodyHandle last_handle = BodyHandle::none;
    std::vector<BrokenContact> broken_contacts{};
    PairExceptions exceptions{};

    bool operator==(const World&) const = default;
};

/// A world at time zero.
[[nodiscard]] World make_world(const Settings& settings, std::vector<Body> bodies);

// Each of these throws `std::invalid_argument` for a bad body or number, and `std::out_of_range` for a bad id
// or handle, and then changes nothing.

BodyHandle add_body(World& world, Body body);

/// The ids of all later bodies go down by one. Each of the body's contacts gets its `end` in the next step.
void remove_body(World& world, BodyId id);
void remove_body(World& world, BodyHandle handle);

[[nodiscard]] BodyHandle handle_of(const World& world, BodyId id);
[[nodiscard]] BodyId id_of(const World& world, BodyHandle handle);

/// Gives a dynamic body an impulse in kg·px/s, at its centre of mass or at a point of the world.
void apply_impulse(World& world, BodyId id, Vec2 impulse, std::optional<Vec2> point = {});

/// The body's id, or nothing if `remove_body` has removed it.
[[nodiscard]] std::optional<BodyId> find_body(const World& world, BodyHandle handle);

/// Makes the rest of the world agree with a timestep, or a list of bodies, that a program has changed itself.
void adopt_edits(World& world);

[[nodiscard]] constexpr BodyId id_after_removing(BodyId removed, BodyId id) {
    return id > removed && !is_wall(id) ? id - 1 : id;
}

[[nodiscard]] inline double time_of(const World& world) {
    return static_cast<double>(world.steps) * world.clock_timestep - world.lost_time;
}

/// How many bodies `OnHit::remove` has taken out of the run.
[[nodiscard]] inline std::ptrdiff_t removed_count(const World& world) {
    return std::ranges::count_if(world.bodies, [](const Body& body) { return body.motion.removed; });
}

/// Whether the `solver` stepper has stopped moving this body, because it is at rest.
[[nodiscard]] inline bool is_asleep(const World& world, BodyId id) {
    return id < world.solver.sleep_states.size() && world.solver.sleep_states[id].island != SleepState::awake;
}

/// Wakes every sleeping body. The solver notices an edit by itself, but only at its next step.
void wake_all(World& world);

/// The memory that a copy of this world takes. Outlines that copies share are not counted.
[[nodiscard]] std::size_t bytes_of(const World& world);

/// The potential energy, in kg·px²/s². Its zero is the wall or the corner that gravity pulls toward, or the
/// origin if there are no walls.
[[nodiscard]] double potential_energy(const World& world);

[[nodiscard]] double kinetic_energy(const World& world);
[[nodiscard]] Vec2 momentum(const World& world);

/// The depth of the deepest overlap, walls included, or zero. Ignored pairs and sensors do not count.
[[nodiscard]] double max_penetration(const World& world);

/// The quantities that a physics teacher measures. The plots and the CSV files both show these.
struct Readings {
    double time = 0;
    double kinetic_energy = 0;
    double potential_energy = 0;
    Vec2 momentum{};
    std::optional<Vec2> center_of_mass; ///< Of the dynamic bodies.
    std::optional<double> distance;     ///< The chosen pair's distance, if a pair was given.
};

[[nodiscard]] Readings readings_of(const World& world, std::optional<BodyPair> pair);

[[nodiscard]] std::optional<Vec2> center_of_mass(const World& world);

} // namespace hitbox
