#include "physics/world.hpp"

#include "physics/check_body.hpp"
#include "physics/impulse.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace hitbox {
namespace {

/// A handle holds its id in the lower half, and in the upper half how many bodies have had that id.
BodyHandle next_handle(BodyId id, BodyHandle last = BodyHandle::none) {
    return BodyHandle{((static_cast<std::uint64_t>(last) >> 32U) + 1) << 32U | id};
}

/// The solver forgets the body, and wakes those that are near it.
void erase_from(solver::SolverMemory& memory, BodyId id) {
    if (id >= memory.bodies.size()) {
        return;
    }
    memory.for_pairs_of(id, [&](std::uint32_t index) {
        const solver::NearPair pair = memory.pairs[index];
        memory.remove_pair(index);
        if (const BodyId other = other_of(pair, id);
            pair.is_solid && !is_wall(other) && memory.bodies[other].is_asleep) {
            memory.wake(other);
        }
    });
    std::erase_if(memory.awake_pairs,
                  [&](std::uint32_t index) { return !memory.pairs[index].in_awake_list; });
    std::erase(memory.awake_bodies, id);
    memory.bodies.erase(memory.bodies.begin() + id);
    for (BodyId& awake : memory.awake_bodies) {
        awake = id_after_removing(id, awake);
    }
    std::erase_if(memory.squeezes, [id](const Squeeze& one) { return one.pair.a == id || one.pair.b == id; });
    for (Squeeze& one : memory.squeezes) {
        one.pair = {id_after_removing(id, one.pair.a), id_after_removing(id, one.pair.b)};
    }
    for (solver::NearPair& pair : memory.pairs.slots) {
        pair.ids = {id_after_removing(id, pair.ids.a), id_after_removing(id, pair.ids.b)};
    }
}

} // namespace

World make_world(const Settings& settings, std::vector<Body> bodies) {
    for (std::size_t id = 0; id < bodies.size(); ++id) {
        check_body(bodies[id], id);
    }
    World world{.settings = settings, .bodies = std::move(bodies)};
    world.starts.reserve(world.bodies.size());
    world.slots.reserve(world.bodies.size());
    adopt_edits(world);
    return world;
}

BodyHandle add_body(World& world, Body body) {
    if (world.free_ids.empty()) {
        check_body(body, world.bodies.size());
        world.bodies.push_back(std::move(body));
        adopt_edits(world);
        return world.slots.back().handle;
    }
    const BodyId id = world.free_ids.back();
    check_body(body, id);
    world.free_ids.pop_back();
    world.starts[id] = body.motion;
    world.bodies[id] = std::move(body);
    world.slots[id] = {next_handle(id, world.slots[id].handle)};
    return world.slots[id].handle;
}

void remove_body(World& world, BodyId id) {
    check_id(world, id);
    adopt_edits(world);
    const auto ends = [&] { return std::ranges::equal_range(world.joint_ends, id, {}, &JointEnd::body); };
    while (!ends().empty()) {
        remove_joint(world, ends().front().joint);
    }
    Body& body = world.bodies[id];
    body = {.motion = {.position = body.motion.position, .removed = true}, .is_static = true};
    world.slots[id].is_vacant = true;
    world.leaving.push_back(id);
}

void remove_body(World& world, BodyHandle handle) { remove_body(world, id_of(world, handle)); }

void erase_body(World& world, BodyId id) {
    remove_body(world, id);
    world.leaving.pop_back();
    erase_from(world.solver, id);
    std::vector<Body> bodies = world.bodies;
    bodies.erase(bodies.begin() + id);
    world.bodies = std::move(bodies);
    world.starts.erase(world.starts.begin() + id);
    world.slots.clear();
    adopt_edits(world);
    for (std::vector<BodyPair>* pairs :
         {&world.touching, &world.exceptions.pushing, &world.exceptions.crushed}) {
        std::erase_if(*pairs, [id](BodyPair pair) { return pair.a == id || pair.b == id; });
        for (BodyPair& pair : *pairs) {
            pair = {id_after_removing(id, pair.a), id_after_removing(id, pair.b)};
        }
    }
    for (AttachedJoint& joint : world.joints) {
        joint.bodies = {id_after_removing(id, joint.bodies[0]), id_after_removing(id, joint.bodies[1])};
    }
    for (JointEnd& end : world.joint_ends) {
        end.body = id_after_removing(id, end.body);
    }
}

BodyHandle handle_of(const World& world, BodyId id) {
    check_id(world, id);
    return id < world.slots.size() ? world.slots[id].handle : next_handle(id);
}

std::optional<BodyId> find_body(const World& world, BodyHandle handle) {
    const auto id = static_cast<BodyId>(handle);
    const BodySlot slot = id < world.slots.size() ? world.slots[id] : BodySlot{next_handle(id)};
    return id < world.bodies.size() && slot == BodySlot{handle} ? std::optional(id) : std::nullopt;
}

BodyId id_of(const World& world, BodyHandle handle) {
    if (const std::optional<BodyId> id = find_body(world, handle)) {
        return *id;
    }
    throw std::out_of_range(
        "the handle names no body: it is a wall's, or its body has been removed; ask find_body first");
}

void note_joint_edit(World& world, BodyId id) {
    if (id < world.solver.bodies.size() && can_move(std::as_const(world).bodies[id])) {
        world.solver.bodies[id].hash = 0;
        world.bodies.note_edit(id);
    }
}

JointHandle link_joint(World& world, AttachedJoint joint) {
    joint.handle = world.last_joint = JointHandle{static_cast<std::uint64_t>(world.last_joint) + 1};
    for (const BodyId id : joint.bodies) {
        if (const JointEnd end{id, joint.handle}; !is_wall(id)) {
            world.joint_ends.insert(std::ranges::upper_bound(world.joint_ends, end), end);
        }
    }
    return world.joints.emplace_back(joint).handle;
}

void unlink_joint(World& world, const AttachedJoint& joint) {
    for (const BodyId id : joint.bodies) {
        if (!is_wall(id)) {
            world.joint_ends.erase(std::ranges::lower_bound(world.joint_ends, JointEnd{id, joint.handle}));
        }
    }
    world.joints.erase(world.joints.begin() + (&joint - world.joints.data()));
}

JointHandle add_joint(World& world, const Joint& joint) {
    check_joint(world, joint);
    note_joint_edit(world, joint.a);
    note_joint_edit(world, joint.b);
    const BodyList& bodies = world.bodies;
    return link_joint(world, attached(joint, anchor_pose(bodies[joint.a]),
                                      is_wall(joint.b) ? Pose{} : anchor_pose(bodies[joint.b])));
}

void remove_joint(World& world, JointHandle handle) {
    const AttachedJoint* joint = find_joint(world, handle);
    if (joint == nullptr) {
        throw std::out_of_range(
            "the handle names no joint: it has been removed, perhaps with one of its bodies; "
            "ask find_joint first");
    }
    note_joint_edit(world, joint->bodies[0]);
    note_joint_edit(world, joint->bodies[1]);
    unlink_joint(world, *joint);
}

const AttachedJoint* find_joint(const World& world, JointHandle handle) {
    const auto found = std::ranges::lower_bound(world.joints, handle, {}, &AttachedJoint::handle);
    return found != world.joints.end() && found->handle == handle ? &*found : nullptr;
}

bool is_in_run(const World& world, const AttachedJoint& joint) {
    return !joint.has_burst && std::ranges::all_of(joint.bodies, [&](BodyId id) {
        return is_wall(id) || !world.bodies[id].motion.removed;
    });
}

std::array<Vec2, 2> ends_of(const World& world, const AttachedJoint& joint) {
    const auto end = [&](std::size_t k) {
        const BodyId id = joint.bodies.at(k);
        return to_world(is_wall(id) ? Pose{} : anchor_pose(world.bodies[id]), joint.anchors.at(k));
    };
    return {end(0), end(1)};
}

void apply_impulse(World& world, BodyId id, Vec2 impulse, std::optional<Vec2> point) {
    check_id(world, id);
    Body body = world.bodies[id];
    RigidState rigid = rigid_of(body);
    apply_impulse(rigid, impulse, point.value_or(rigid.center));
    take_velocity(body, rigid);
    check_body(body, id);
    world.bodies[id] = std::move(body);
}

void adopt_edits(World& world) {
    if (world.clock_timestep != world.settings.timestep) {
        const double now = time_of(world);
        world.clock_timestep = world.settings.timestep;
        world.lost_time = static_cast<double>(world.steps) * world.clock_timestep - now;
    }
    const BodyList& bodies = world.bodies;
    while (world.starts.size() < bodies.size()) {
        world.starts.push_back(bodies[world.starts.size()].motion);
    }
    while (world.slots.size() < bodies.size()) {
        world.slots.push_back({next_handle(static_cast<BodyId>(world.slots.size()))});
    }
}

std::size_t bytes_of(const World& world) {
    const auto bytes = [](const auto&... lists) { return (... + (lists.size() * sizeof(lists[0]))); };
    const solver::SolverMemory& memory = world.solver;
    std::size_t sum = sizeof(World) +
                      bytes(world.bodies, world.starts, world.touching, world.slots, world.input,
                            world.joints, world.joint_ends) +
                      bytes(memory.bodies, memory.pairs.slots, memory.contacts.slots, memory.awake_bodies,
                            memory.awake_pairs);
    for (const Body& body : world.bodies) {
        if (const auto* set = std::get_if<PointSet>(&body.shape.form)) {
            sum += bytes(set->points);
        } else if (const auto* compound = std::get_if<CompoundShape>(&body.shape.form)) {
            sum += bytes(compound->parts);
        }
    }
    return sum;
}

} // namespace hitbox
