// Joints: pins, ropes, springs and welds. Each is one to three rows of sequential impulses.
//
//     joint    rows                                        impulse
//     pin      the anchors' gap along x, and along y       of either sign
//     weld     those two, and the angle between the two    of either sign
//     rope     the anchors' distance                       pulls and never pushes: a contact, turned round
//     spring   the anchors' distance                       follows from the stretch: a soft row
//     motor    a point's speed along a direction           bounded: it is how a player shoves, for one step
//     bumper   an overlap, its rate, and the sliding       a spring, a damper and friction, for one frame
#pragma once

#include "physics/body.hpp"

#include <array>

namespace hitbox {

enum class JointType : std::uint8_t { pin, rope, spring, weld, motor, bumper };

/// The end of a weld. Its bodies are thrown apart along the line of their centres of mass.
struct Burst {
    double time = 0;
    double energy = 0; ///< kg·px²/s²: the kinetic energy that they gain.

    bool operator==(const Burst&) const = default;
};

/// A joint as a user describes it. Points are in the world's coordinates, with the bodies where they are when
/// the joint is added.
struct Joint {
    JointType type = JointType::pin;
    BodyId a = 0;
    BodyId b = no_body;             ///< With none, the other end is fixed to the world.
    std::optional<Vec2> at{};       ///< On a. Its position, unless given.
    std::optional<Vec2> to{};       ///< A rope's or a spring's other end. b's position, unless given.
    std::optional<double> length{}; ///< A rope's, or a relaxed spring's. The ends' distance, unless given.
    double stiffness = 0;           ///< kg/s²: a spring's force for each unit of stretch.
    double damping = 0;             ///< kg/s: a spring's force for each unit of the rate of stretch.
    std::optional<Burst> burst{};   ///< Only for a weld between two bodies.

    bool operator==(const Joint&) const = default;
};

/// Names one joint for good.
enum class JointHandle : std::uint64_t { none };

struct Motor {
    Vec2 direction{};
    double speed = 0;
    double most_force = 0;

    bool operator==(const Motor&) const = default;
};

/// One point at which a soft surface is pressed. Its joint's `length` is the gap there as the frame begins.
struct Bumper {
    Vec2 normal{};
    double friction = 0;

    bool operator==(const Bumper&) const = default;
};

/// A joint in a world, whose anchors move with its bodies.
struct AttachedJoint {
    JointHandle handle = JointHandle::none;
    JointType type = JointType::pin;
    std::array<BodyId, 2> bodies{};
    std::array<Vec2, 2> anchors{}; ///< Each in its body's own coordinates, or else in the world's.
    double length = 0;
    double angle = 0; ///< Degrees. A weld keeps the second body's angle this much above the first's.
    double stiffness = 0;
    double damping = 0;
    Motor motor{};
    Bumper bumper{};
    std::optional<Burst> burst{};
    bool has_burst = false;
    std::array<double, 3> forces{}; ///< Along each row in the last step, kept for warm starting.

    bool operator==(const AttachedJoint&) const = default;
};

/// Whether the two anchors are one point. Bodies that are joined so do not collide.
[[nodiscard]] constexpr bool shares_a_point(JointType type) {
    return type == JointType::pin || type == JointType::weld;
}

/// Whether the joint gives way to an impact, and leaves its anchors wherever they are.
[[nodiscard]] constexpr bool is_soft(JointType type) {
    return type == JointType::spring || type == JointType::motor || type == JointType::bumper;
}

[[nodiscard]] constexpr std::size_t row_count(JointType type) {
    return type == JointType::weld || type == JointType::bumper ? 3 : (type == JointType::pin ? 2 : 1);
}

/// The pose that a body's anchors go by. An AABB and a point do not turn, and nor do their anchors.
[[nodiscard]] inline Pose anchor_pose(const Body& body) {
    const bool turns = type_of(body.shape) != ShapeType::aabb && type_of(body.shape) != ShapeType::point;
    return {body.motion.position, turns ? body.motion.angle : 0};
}

/// `a` and `b` are the bodies' `anchor_pose`s. The world's is the default pose.
[[nodiscard]] inline AttachedJoint attached(const Joint& joint, const Pose& a, const Pose& b) {
    const Vec2 at = joint.at.value_or(a.position);
    const Vec2 to = shares_a_point(joint.type) ? at : joint.to.value_or(b.position);
    return {.type = joint.type,
            .bodies = {joint.a, joint.b},
            .anchors = {to_local(a, at), to_local(b, to)},
            .length = joint.length.value_or(glm::distance(at, to)),
            .angle = b.angle - a.angle,
            .stiffness = joint.stiffness,
            .damping = joint.damping,
            .burst = joint.burst};
}

} // namespace hitbox
