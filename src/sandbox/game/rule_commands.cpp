// The commands that edit a game's rules and its layers, and that join two bodies.
#include "base/errors.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/tools/collider_tool.hpp"
#include "scene/limits.hpp"

namespace hitbox {
namespace {

/// The body with the rules of `wanted`. Static, kinematic and player exclude each other, and the newest
/// choice wins.
Body with_rules(const Body& old, Body wanted) {
    if (type_of(old.shape) == ShapeType::tiles &&
        (!wanted.is_static || wanted.is_kinematic || wanted.player)) {
        throw InputError(
            "A tile map is always static. For a platform that moves, add a box and make it kinematic.");
    }
    const bool became_player = wanted.player && !old.player;
    const bool became_kinematic = wanted.is_kinematic && !old.is_kinematic;
    wanted.is_static = wanted.is_static && !became_player && !became_kinematic;
    wanted.is_kinematic = wanted.is_kinematic && !wanted.is_static && !became_player;
    if (wanted.is_static || became_kinematic) {
        wanted.player.reset();
    }
    wanted.reverse_every = wanted.is_kinematic ? wanted.reverse_every : 0;
    return wanted;
}

/// A body that joins a layer takes on that layer's row of the matrix.
void move_to_layer(Editor& editor, Body& body, const std::string& name) {
    const std::optional<std::uint8_t> layer =
        layer_named(editor.scene.layers, name.empty() ? "default" : name);
    if (!layer) {
        throw InputError("A scene has at most 32 layers. Put this body in one of those.");
    }
    edit_document(editor, [&] {
        const std::vector<SceneBody>& all = editor.scene.bodies;
        const auto fellow =
            std::ranges::find(all, *layer, [](const SceneBody& one) { return one.body.layer; });
        body.ignores = fellow != all.end() ? fellow->body.ignores : 0;
        body.layer = *layer;
    });
}

void edit_each_body(Editor& editor, const std::function<void(Body&)>& change) {
    edit_document(editor, [&] { std::ranges::for_each(editor.scene.bodies, change, &SceneBody::body); });
}

/// Adds the body's shape, or each of its parts, as it lies in `frame`.
void add_parts(CompoundShape& whole, const Body& body, const Pose& frame) {
    if (type_of(body.shape) == ShapeType::mask || type_of(body.shape) == ShapeType::tiles) {
        throw InputError(
            "A pixel mask or a tile map cannot be part of a compound shape. Choose two other bodies.");
    }
    for (const Shape& part : parts_of(body.shape)) {
        const Pose pose = form_pose(part, pose_of(body));
        whole.parts.push_back({part.form, to_local(frame, pose.position), pose.angle - frame.angle});
    }
}

void join_pair(Editor& editor) {
    const auto [a, b] = editor.selection.choice;
    if (!a || !b) {
        return;
    }
    const std::vector<Body>& bodies = editor.sandbox.snapshot().world.bodies;
    CompoundShape whole;
    add_parts(whole, bodies[*a], pose_of(bodies[*a]));
    add_parts(whole, bodies[*b], pose_of(bodies[*a]));
    if (whole.parts.size() > limit::parts) {
        throw InputError("A compound shape has at most 256 parts. Draw a polygon instead.");
    }
    const double mass = bodies[*a].mass + bodies[*b].mass;
    select_body(editor, *a);
    handle(editor, command::SetShape{{std::move(whole)}});
    handle(editor, command::SetMass{mass});
    select_body(editor, *b);
    handle(editor, command::DeleteSelected{});
    select_body(editor, id_after_removing(*b, *a));
    editor.tell("B's shape is now part of A, which keeps its own picture and rules.");
}

} // namespace

void handle(Editor& editor, const command::RuleEdit& command) {
    const std::optional<BodyId> id = editor.selection.selected;
    if (!id) {
        return;
    }
    Body& selected = editor.scene.bodies[*id].body;
    std::visit(Overloaded{
                   [&](const command::SetRules& set) {
                       const Body ruled = with_rules(editor.playback.world().bodies[*id], set.body);
                       edit_document(editor, [&] { selected = moving_as(ruled, selected); });
                   },
                   [&](const command::SetLayer& set) { move_to_layer(editor, selected, set.name); },
                   [&](const command::SetLayersMeet& set) {
                       edit_each_body(editor, [&](Body& body) {
                           const LayerSet others = (body.layer == set.a ? layer_set(set.b) : 0) |
                                                   (body.layer == set.b ? layer_set(set.a) : 0);
                           body.ignores = set.on ? body.ignores & ~others : body.ignores | others;
                       });
                   },
                   [&](const command::SetMover& set) {
                       edit_each_body(editor, [&](Body& body) {
                           if (body.player) {
                               body.player->mover = set.mover;
                           }
                       });
                   },
                   [&](const command::JoinPair&) { join_pair(editor); },
               },
               command);
}

} // namespace hitbox
