// The whole state of a run, as one plain value: copy it and you have saved the run.
#pragma once

#include "collision/broad/method.hpp"
#include "geometry/bounds.hpp"
#include "physics/body.hpp"

#include <compare>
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

/// A body's index in `World::bodies`, or one of the four walls.
using BodyId = std::uint32_t;
inline constexpr BodyId first_wall = 0xFFFF'FFF0; ///< Left; then top, right and bottom.

[[nodiscard]] constexpr bool is_wall(BodyId id) { return id >= first_wall; }

/// "left wall", "top wall", "right wall" or "bottom wall".
[[nodiscard]] std::string_view wall_name(BodyId wall);

/// Always with a < b, so a wall is always b.
struct BodyPair {
    BodyId a = 0;
    BodyId b = 0;

    auto operator<=>(const BodyPair&) const = default;
};

struct World {
    Settings settings;
    std::vector<Body> bodies;
    std::vector<Motion> starts;     ///< One for each body: where the `reset` response sends it.
    std::vector<BodyPair> touching; ///< In order: the pairs that have begun and not yet ended.
    std::int64_t steps = 0;
    double lost_time = 0; ///< s: how far steps that ran out of budget have fallen short, in all.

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

[[nodiscard]] double kinetic_energy(const World& world);
[[nodiscard]] Vec2 momentum(const World& world);

/// The depth of the deepest overlap, walls included, or zero. Two static bodies do not count.
[[nodiscard]] double max_penetration(const World& world);

} // namespace hitbox
