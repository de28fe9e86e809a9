// The whole state of a run, as one plain value: copy it and you have saved the run.
#pragma once

#include "collision/broad/search.hpp"
#include "geometry/bounds.hpp"
#include "geometry/units.hpp"
#include "physics/body_list.hpp"
#include "physics/game/box_move.hpp"
#include "physics/joint.hpp"
#include "physics/solver/memory.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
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
    int lives = 0;               ///< Once so many are lost, the input is ignored. Zero is no limit.

    bool operator==(const Settings&) const = default;
};

/// What the keys say, from `time` until the next entry's.
struct PlayerInput {
    double time = 0;
    double x = 0; ///< From -1 to 1.
    double y = 0; ///< From -1 to 1. It counts only without gravity.
    bool jump = false;
    bool drop = false; ///< Down through a one-way platform.

    bool operator==(const PlayerInput&) const = default;
};

/// Sorted lists of pairs that would be solid, but for now are only reported.
struct PairExceptions {
    std::vector<BodyPair> pushing; ///< A loose body carries or pushes a player: see game/riding.hpp.
    std::vector<BodyPair> crushed; ///< One has left the other no room, and passes through until they part.

    bool operator==(const PairExceptions&) const = default;
};

/// A hit by `move_and_slide`, which waits for the next step to give its event.
struct SlideHit {
    BodyPair pair;
    Vec2 point{};
    Vec2 normal{};

    bool operator==(const SlideHit&) const = default;
};

/// Who has an id.
struct BodySlot {
    BodyHandle handle = BodyHandle::none; ///< Of the last body that had it.
    bool is_vacant = false;               ///< `remove_body` has removed that body.

    bool operator==(const BodySlot&) const = default;
};

/// One of a joint's two bodies.
struct JointEnd {
    BodyId body = 0;
    JointHandle joint = JointHandle::none;

    auto operator<=>(const JointEnd&) const = default;
};

struct World {
    Settings settings;
    BodyList bodies;
    std::vector<Motion> starts;     ///< One for each body: where the `reset` response sends it.
    std::vector<BodyPair> touching; ///< Sorted: the pairs that have begun and not yet ended.
    std::int64_t steps = 0;
    /// s: how far the clock is behind `steps` × `clock_timestep`. Steps that ran out of budget add to it, and
    /// so does a change of timestep.
    double lost_time = 0;
    solver::SolverMemory solver;
    std::vector<PlayerInput> input{};          ///< In order of time. It drives every player.
    double clock_timestep = settings.timestep; ///< The timestep of the last step.
    std::vector<BodySlot> slots{};             ///< One for each body.
    std::vector<BodyId> leaving{};             ///< Vacant ids whose contacts the next step will end.
    std::vector<BodyId> free_ids{};            ///< The other vacant ids, which new bodies take.
    std::vector<AttachedJoint> joints{};       ///< In order of handle.
    std::vector<JointEnd> joint_ends{};        ///< Sorted, to look up a body's joints.
    JointHandle last_joint = JointHandle::none;
    PairExceptions exceptions{};
    std::vector<SlideHit> slide_hits{};
    int lives_lost = 0; ///< One for each step in which `OnHit::reset` sent back a player or a served body.
    double life_lost_at = -infinity; ///< The time of the latest.
    /// For `Mover::mine`. Copies of the world share them, so answers may be added but never changed.
    std::shared_ptr<const MoveAnswers> answers{};

    bool operator==(const World&) const = default;
};

/// A world at time zero.
[[nodiscard]] World make_world(const Settings& settings, std::vector<Body> bodies);

// Each of these throws `std::invalid_argument` for a bad body or number, and `std::out_of_range` for a bad id
// or handle, and then changes nothing.

BodyHandle add_body(World& world, Body body);

/// Removes the body and its joints. Each of its contacts gets its `end` in the next step. Until a new body
/// takes the id, `bodies` has a static point there, whose `motion.removed` is set.
void remove_body(World& world, BodyId id);
void remove_body(World& world, BodyHandle handle);

JointHandle add_joint(World& world, const Joint& joint);
void remove_joint(World& world, JointHandle handle);

/// For the solver's own joints. These two check nothing, and wake nobody.
JointHandle link_joint(World& world, AttachedJoint joint);
void unlink_joint(World& world, const AttachedJoint& joint);

/// Makes the solver take the body as edited, though it is only its joints that have changed.
void note_joint_edit(World& world, BodyId id);

[[nodiscard]] BodyHandle handle_of(const World& world, BodyId id);
[[nodiscard]] BodyId id_of(const World& world, BodyHandle handle);

/// Gives a dynamic body an impulse in kg·px/s, at its centre of mass or at a point of the world.
void apply_impulse(World& world, BodyId id, Vec2 impulse, std::optional<Vec2> point = {});

/// The body's id, or nothing if `remove_body` has removed it.
[[nodiscard]] std::optional<BodyId> find_body(const World& world, BodyHandle handle);

/// Null if the joint has been removed. The pointer is valid until a joint is added or removed.
[[nodiscard]] const AttachedJoint* find_joint(const World& world, JointHandle handle);

/// Whether the joint has not burst, and neither of its bodies is out of the run.
[[nodiscard]] bool is_in_run(const World& world, const AttachedJoint& joint);

/// Where the joint's two anchors are now.
[[nodiscard]] std::array<Vec2, 2> ends_of(const World& world, const AttachedJoint& joint);

/// Calls `visit(joint)` for each of a body's joints that is in the run.
void for_joints_of(const World& world, BodyId id, const auto& visit) {
    for (const JointEnd& end : std::ranges::equal_range(world.joint_ends, id, {}, &JointEnd::body)) {
        if (const AttachedJoint& joint = *find_joint(world, end.joint); is_in_run(world, joint)) {
            visit(joint);
        }
    }
}

/// For an editor, whose list of bodies has no gaps: removes a body with no events, and lowers all later ids.
void erase_body(World& world, BodyId id);

/// Makes the rest of the world agree with a timestep, or a list of bodies, that a program has changed itself.
void adopt_edits(World& world);

[[nodiscard]] inline double time_of(const World& world) {
    return static_cast<double>(world.steps) * world.clock_timestep - world.lost_time;
}

[[nodiscard]] inline bool is_game_over(const World& world) {
    return world.settings.lives > 0 && world.lives_lost >= world.settings.lives;
}

/// How many bodies are out of the run.
[[nodiscard]] inline std::ptrdiff_t removed_count(const World& world) {
    return std::ranges::count_if(world.bodies, [](const Body& body) { return body.motion.removed; });
}

/// Whether the `solver` stepper has stopped moving this body, because it is at rest.
[[nodiscard]] inline bool is_asleep(const World& world, BodyId id) {
    return id < world.solver.bodies.size() && world.solver.bodies[id].is_asleep;
}

/// The memory that a copy of this world takes. Outlines that copies share are not counted.
[[nodiscard]] std::size_t bytes_of(const World& world);

} // namespace hitbox
