#include "sandbox/lab/meeting.hpp"

#include "sandbox/handlers.hpp"
#include "scene/limits.hpp"

namespace hitbox {
namespace {

bool is_burst_of(const Joint& joint, const Choice& choice) {
    return joint.burst && sorted_pair(joint.a, joint.b) == pair_of(choice);
}

/// The faster of the two is made sticky or soft. The other may lie on a floor, which would feel that too.
Body& striker(Scene& scene, const Choice& choice) {
    Body& a = scene.bodies[*choice.a].body;
    Body& b = scene.bodies[*choice.b].body;
    return a.is_static || glm::length(velocity_of(b)) > glm::length(velocity_of(a)) ? b : a;
}

/// Puts B against A, or A against B if that is fixed, and welds them at rest.
void load_burst(Scene& scene, const Choice& choice, const Snapshot& start) {
    Body& a = scene.bodies[*choice.a].body;
    Body& b = scene.bodies[*choice.b].body;
    const Contact& contact = start.pair->contact;
    const Vec2 gap = contact.normal * std::max(contact.distance, 0.0);
    Vec2 at = b.is_static ? contact.on_b : contact.on_a;
    const BodyId moved = *(b.is_static ? choice.a : choice.b);
    Vec2& position = scene.bodies[moved].body.motion.position;
    position += b.is_static ? gap : -gap;
    position = scene.is_track ? place_on_track(start, moved, position) : position;
    if (const auto walls = scene.settings.walls;
        walls && scene.is_track && scene.bodies.size() == 2 && is_dynamic(a) && is_dynamic(b)) {
        // The lighter cart will be the faster, so it gets more of the track.
        const double share_on_left = (contact.normal.x > 0 ? b.mass : a.mass) / (a.mass + b.mass);
        const double length = size(start.bounds(0)).x + size(start.bounds(1)).x;
        const double left = std::min(start.bounds(*choice.a).min.x, start.bounds(*choice.b).min.x - gap.x);
        const Vec2 shift{walls->min.x + share_on_left * (size(*walls).x - length) - left, 0};
        a.motion.position += shift;
        b.motion.position += shift;
        at += shift;
    }
    a.motion.velocity = b.motion.velocity = {};
    a.motion.spin = b.motion.spin = 0;
    const double speed = 100 * pixel_length_in(scene.settings.units); // The two part about this fast.
    scene.joints.push_back(
        {.type = JointType::weld,
         .a = *choice.a,
         .b = *choice.b,
         .at = at,
         .burst = Burst{0.5, round_number_above(reduced_mass(scene, choice) * speed * speed / 2)}});
}

/// Gives A and B the places and velocities that they had before Burst was chosen, if undo still knows them.
void unload_burst(Scene& scene, const Choice& choice, const UndoStack& undo) {
    const auto earlier = std::find_if(undo.past.rbegin(), undo.past.rend(), [&](const auto& entry) {
        return entry->choice != choice || find_burst(entry->scene, choice) == nullptr;
    });
    if (earlier != undo.past.rend() && (*earlier)->choice == choice) {
        for (const BodyId id : {*choice.a, *choice.b}) {
            scene.bodies[id].body.motion = (*earlier)->scene.bodies[id].body.motion;
        }
    }
}

void set_meeting(Editor& editor, HitKind kind) {
    constexpr double usual_rate = 20; // √(k/μ), for a hit of about 0.15 s.
    Scene& scene = editor.scene;
    const Choice choice = editor.selection.choice;
    pause_at_start(editor);
    const Snapshot& start = editor.sandbox.snapshot();
    if (std::erase_if(scene.joints, [&](const Joint& joint) { return is_burst_of(joint, choice); }) > 0) {
        unload_burst(scene, choice, editor.document.undo);
    }
    for (const BodyId id : {*choice.a, *choice.b}) {
        scene.bodies[id].body.is_sticky = false;
        scene.bodies[id].body.stiffness = infinity;
    }
    Body& faster = striker(scene, choice);
    faster.is_sticky = kind == HitKind::stick;
    if (kind == HitKind::soft) {
        faster.stiffness = round_number_above(reduced_mass(scene, choice) * usual_rate * usual_rate);
    } else if (kind == HitKind::burst) {
        load_burst(scene, choice, start);
    }
    pause_at_start(editor);
}

/// If both bodies are soft, they keep the ratio of their stiffnesses.
void set_stiffness(Scene& scene, const Choice& choice, double wanted) {
    const double now = stiffness_of(scene, choice);
    for (const BodyId id : {*choice.a, *choice.b}) {
        if (Body& body = scene.bodies[id].body; is_soft(body)) {
            body.stiffness =
                std::clamp(wanted * (body.stiffness / now), limit::least_stiffness, limit::stiffness);
        }
    }
}

} // namespace

const Joint* find_burst(const Scene& scene, const Choice& choice) {
    const auto found =
        std::ranges::find_if(scene.joints, [&](const Joint& joint) { return is_burst_of(joint, choice); });
    return found != scene.joints.end() ? &*found : nullptr;
}

HitKind hit_kind_of(const Scene& scene, const Choice& choice) {
    if (!pair_of(choice)) {
        return HitKind::bounce;
    }
    if (find_burst(scene, choice) != nullptr) {
        return HitKind::burst;
    }
    if (scene.bodies[*choice.a].body.is_sticky || scene.bodies[*choice.b].body.is_sticky) {
        return HitKind::stick;
    }
    return stiffness_of(scene, choice) < infinity ? HitKind::soft : HitKind::bounce;
}

double stiffness_of(const Scene& scene, const Choice& choice) {
    const auto [softer, stiffer] =
        std::minmax(scene.bodies[*choice.a].body.stiffness, scene.bodies[*choice.b].body.stiffness);
    return stiffer < infinity ? softer * stiffer / (softer + stiffer) : softer;
}

double reduced_mass(const Scene& scene, const Choice& choice) {
    const double inverse =
        inverse_mass_of(scene.bodies[*choice.a].body) + inverse_mass_of(scene.bodies[*choice.b].body);
    return inverse > 0 ? 1 / inverse : 1;
}

void handle(Editor& editor, const command::JointEdit& command) {
    Scene& scene = editor.scene;
    const Choice choice = editor.selection.choice;
    std::visit(Overloaded{
                   [&](const command::SetJoint& set) {
                       if (editor.selection.joint) {
                           scene.joints[*editor.selection.joint] = set.joint;
                           pause_at_start(editor);
                       }
                   },
                   [&](const command::SetMeeting& set) {
                       if (pair_of(choice) && set.kind != hit_kind_of(scene, choice)) {
                           set_meeting(editor, set.kind);
                       }
                   },
                   [&](const command::SetStiffness& set) {
                       if (pair_of(choice)) {
                           set_stiffness(scene, choice, set.stiffness);
                           pause_at_start(editor);
                       }
                   },
                   [&](const command::SetBurst& set) {
                       for (Joint& joint : scene.joints) {
                           joint.burst = is_burst_of(joint, choice) ? set.burst : joint.burst;
                       }
                       pause_at_start(editor);
                   },
               },
               command);
}

} // namespace hitbox
