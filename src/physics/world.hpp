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

/// "left wall", "top wall", "right wall" or "bottom wall".
[[nodiscard]] std::string_view wall_name(BodyId wall);

struct World {
    Settings settings;
    std::vector<Body> bodies;
    std::vector<Motion> starts;     ///< One for each body: where the `reset` response sends it.
    std::vector<BodyPair> touching; ///< In order: the pairs that have begun and not yet ended.
    std::int64_t steps = 0;
    double lost_time = 0; ///< s: how far steps that ran out of budget have fallen short, in all.
    SolverMemory solver;

    bool operator==(const World&) const = default;
};

/// A world at time zero.
[[nodiscard]] World make_world(const Settings& settings, std::vector<Body> bodies);

void add_body(World& world, Body body);

/// Later bodies move down by one index.
void remove_body(World& world, BodyId id);

[[nodiscard]] constexpr BodyId id_after_removing(BodyId removed, BodyId id) {
    return id > removed && !is_wall(id) ? id - 1 : id;
}

[[nodiscard]] inline double time_of(const World& world) {
    return static_cast<double>(world.steps) * world.settings.timestep - world.lost_time;
}

/// Whether the `solver` stepper has stopped moving this body, because it is at rest.
[[nodiscard]] inline bool is_asleep(const World& world, BodyId id) {
    return id < world.solver.rests.size() && world.solver.rests[id].island != Rest::awake;
}

/// There is no need to call this after an edit: the solver's next step notices any change by itself.
void wake_all(World& world);

/// The memory that a copy of this world takes. Outlines that copies share are not counted.
[[nodiscard]] std::size_t bytes_of(const World& world);

/// In kg·px²/s². With walls it is zero on the floor: at the wall, or in the corner, that gravity pulls
/// toward. Without them it is zero at the origin.
[[nodiscard]] double potential_energy(const World& world);

[[nodiscard]] double kinetic_energy(const World& world);
[[nodiscard]] Vec2 momentum(const World& world);

/// The depth of the deepest overlap, walls included, or zero. Two static bodies do not count.
[[nodiscard]] double max_penetration(const World& world);

} // namespace hitbox
