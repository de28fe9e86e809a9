// A rigid body, and how bodies and walls are numbered.
#pragma once

#include "geometry/collider.hpp"
#include "geometry/inertia.hpp"
#include "geometry/shape.hpp"

#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>

namespace hitbox {

/// A body's index in `World::bodies`, or one of the four walls. An id never shifts, but once its body has
/// been removed, a new body may take it.
using BodyId = std::uint32_t;
inline constexpr BodyId first_wall = 0xFFFF'FFF0; ///< The left wall; then come top, right and bottom.

/// Stands in an event for a body that has been removed. `is_wall` is true of it, so code that takes care not
/// to look up a wall does not look this up either.
inline constexpr BodyId no_body = 0xFFFF'FFFF;

[[nodiscard]] constexpr bool is_wall(BodyId id) { return id >= first_wall; }

/// Names one body for good, even after it has been removed. A wall has `none`.
enum class BodyHandle : std::uint64_t { none };

/// Two bodies, or a body and a wall. Always a < b, so a wall is always b.
struct BodyPair {
    BodyId a = 0;
    BodyId b = 0;

    auto operator<=>(const BodyPair&) const = default;
};

[[nodiscard]] constexpr BodyPair sorted_pair(BodyId one, BodyId other) {
    return one < other ? BodyPair{one, other} : BodyPair{other, one};
}

/// What `erase_body` does to the other ids.
[[nodiscard]] constexpr BodyId id_after_removing(BodyId removed, BodyId id) {
    return id > removed && !is_wall(id) ? id - 1 : id;
}

/// What a player met in its last move.
struct Sides {
    bool floor = false;
    bool wall = false;
    bool ceiling = false;

    bool operator==(const Sides&) const = default;
};

/// The part of a body that changes as time passes.
struct Motion {
    Vec2 position{};           ///< px
    double angle = 0;          ///< degrees
    Vec2 velocity{};           ///< px/s, of the centre of mass
    double spin = 0;           ///< degrees/s, about the centre of mass
    double since_reversal = 0; ///< s, for a body with a `reverse_every`.
    Sides sides{};
    bool has_jumped = false;   ///< A player has made the jump that the present input asks for.
    bool has_slid = false;     ///< `move_and_slide` moves the body, so it hears of all that it meets.
    bool removed = false;      ///< `remove_body` or `OnHit::remove` has taken the body out of the run.
    bool awaits_serve = false; ///< The body rides with the first player until the input says `jump`.

    bool operator==(const Motion&) const = default;
};

/// Collision layers: bit i stands for layer i.
using LayerSet = std::uint32_t;
inline constexpr int layer_count = 32;
inline constexpr LayerSet all_layers = 0xFFFF'FFFF;
[[nodiscard]] constexpr LayerSet layer_set(int layer) { return LayerSet{1} << static_cast<unsigned>(layer); }

/// What happens at the end of a step in which a body begins a contact with another.
enum class OnHit : std::uint8_t {
    none,
    remove, ///< The body is taken out of the run.
    reset,  ///< Both bodies go back to their starts.
};

/// The ways of moving a player, which game/movers.hpp explains.
enum class Mover : std::uint8_t { cancel, push_out, axes, slide, mine };

/// Degrees. A steeper slope is a wall.
inline constexpr double usual_max_slope = 50;
inline constexpr double steepest_max_slope = 89;

struct Player {
    Mover mover = Mover::slide;
    double speed = 120; ///< px/s
    double jump = 300;  ///< px/s, upward
    double push = 0; ///< kg·px/s²: the greatest force with which it shoves a loose body, or presses on one.
    double step_up = 0; ///< px: `slide` walks up a step of this height or less.
    double max_slope = usual_max_slope;

    bool operator==(const Player&) const = default;
};

struct Body {
    Shape shape;
    Motion motion;
    double mass = 1; ///< kg, above zero
    double restitution = 1;
    double friction = 0;
    bool is_static = false;      ///< Never moves, whatever its velocity and spin say.
    bool is_kinematic = false;   ///< Keeps its velocity and spin through gravity, walls and hits.
    bool is_sensor = false;      ///< Gives events, and neither pushes nor is pushed. Only the walls hold it.
    bool fixed_rotation = false; ///< Hits never change its spin.
    bool one_way = false;        ///< Solid only to a body that comes down on it.
    OnHit on_hit = OnHit::none;
    std::uint8_t layer = 0; ///< From 0 to 31.
    LayerSet ignores = 0;
    double reverse_every = 0;       ///< Seconds after which a kinematic body turns back, or zero for never.
    std::optional<Player> player{}; ///< If set, the world's input drives the body.
    std::uint64_t user_value = 0;   ///< For the program's own use.
    double drag = 0; ///< Per second. Left alone, a dynamic body's velocity and spin fall as e^(−drag × t).
    bool is_sticky = false; ///< It never bounces, and is welded to each solid body that it meets.
    /// kg/s²: a soft surface pushes with this × the depth of the overlap. A rigid one's is infinite.
    double stiffness = infinity;

    bool operator==(const Body&) const = default;
};

// A body that moves is of one of three kinds: dynamic, a player, or a platform.

[[nodiscard]] inline bool can_move(const Body& body) { return !body.is_static && !body.motion.removed; }
/// Whether gravity and impulses move the body.
[[nodiscard]] inline bool is_dynamic(const Body& body) {
    return can_move(body) && !body.is_kinematic && !body.player;
}
[[nodiscard]] inline bool is_player(const Body& body) { return can_move(body) && body.player; }
/// Whether the body is kinematic, and no player.
[[nodiscard]] inline bool is_platform(const Body& body) {
    return can_move(body) && body.is_kinematic && !body.player;
}

[[nodiscard]] inline bool is_soft(const Body& body) { return body.stiffness < infinity; }

/// Zero for a body that cannot move, whatever its motion says.
[[nodiscard]] inline Vec2 velocity_of(const Body& body) {
    return can_move(body) ? body.motion.velocity : Vec2{};
}

[[nodiscard]] inline Pose pose_of(const Motion& motion) { return {motion.position, motion.angle}; }
[[nodiscard]] inline Pose pose_of(const Body& body) { return pose_of(body.motion); }
[[nodiscard]] inline Collider collider_of(const Body& body) { return {body.shape, pose_of(body)}; }

/// Zero for a body that no impulse can move.
[[nodiscard]] inline double inverse_mass_of(const Body& body) {
    assert(!is_dynamic(body) || body.mass > 0);
    return is_dynamic(body) ? 1 / body.mass : 0;
}

[[nodiscard]] Vec2 center_of_mass(const Body& body);

/// In kg·px²/s², spin included. Only a dynamic body has energy or momentum.
[[nodiscard]] double kinetic_energy(const Body& body);

/// In kg·px/s.
[[nodiscard]] Vec2 momentum(const Body& body);

/// Drag, split in two: a stepper multiplies the velocity and the spin by one share before it moves a body,
/// and by the other after. A body that coasts then goes just as far as it should, and ends just as fast.
struct DragShares {
    double before = 1;
    double after = 1;
};
[[nodiscard]] DragShares drag_shares(const Body& body, double seconds);

/// Moves the centre of mass by `shift`, and turns the body by `turn` degrees about that centre.
/// `local_center` is `MassSpread::center`.
void displace(Motion& motion, Vec2 local_center, Vec2 shift, double turn);

/// Point `number` of Vogel's spiral, whose points cover the plane evenly. Bodies that start on one spot part
/// toward these points, because bodies that all parted along one line would jam between the walls.
[[nodiscard]] Vec2 spiral_point(double number);

} // namespace hitbox
