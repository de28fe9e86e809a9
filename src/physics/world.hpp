// The whole state of a run, as one plain value: copy it and you have saved the run.
#pragma once

#include "collision/broad/search.hpp"
#include "geometry/bounds.hpp"
#include "physics/body.hpp"
#include "physics/solver/memory.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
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

    bool operator==(const Settings&) const = default;
};

struct World {
    Settings settings;
    std::vector<Body> bodies;
    std::vector<Motion> starts;     ///< One for each body: where the `reset` response sends it.
    std::vector<BodyPair> touching; ///< Sorted: the pairs that have begun and not yet ended.
    std::int64_t steps = 0;
    double lost_time = 0; ///< s: the total by which steps that ran out of budget fell short.
    SolverMemory solver;

    bool operator==(const World&) const = default;
};

/// A world at time zero.
[[nodiscard]] World make_world(const Settings& settings, std::vector<Body> bodies);

void add_body(World& world, Body body);

/// The ids of all later bodies go down by one.
void remove_body(World& world, BodyId id);

[[nodiscard]] constexpr BodyId id_after_removing(BodyId removed, BodyId id) {
    return id > removed && !is_wall(id) ? id - 1 : id;
}

[[nodiscard]] inline double time_of(const World& world) {
    return static_cast<double>(world.steps) * world.settings.timestep - world.lost_time;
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

/// The depth of the deepest overlap, walls included, or zero. Ignored pairs do not count.
[[nodiscard]] double max_penetration(const World& world);

/// The quantities that a physics teacher measures. The plots and the CSV files both show these.
struct Readings {
    double time = 0;
    double kinetic_energy = 0;
    double potential_energy = 0;
    Vec2 momentum{};
    std::optional<Vec2> center_of_mass; ///< Static bodies are left out.
    std::optional<double> distance;     ///< The chosen pair's distance, if a pair was given.
};

[[nodiscard]] Readings readings_of(const World& world, std::optional<BodyPair> pair);

[[nodiscard]] std::optional<Vec2> center_of_mass(const World& world);

} // namespace hitbox
