// How an edit gets from the document to the run, and how it is undone.
#include "sandbox/handlers.hpp"
#include "scene/names.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

using UndoEntries = std::deque<std::shared_ptr<const UndoEntry>>;

constexpr std::size_t most_entries = 500;
constexpr std::size_t most_bodies = 300'000; // All the entries together then take about 150 MB.
constexpr std::size_t most_timeline_bytes = std::size_t{64} << 20U;

/// After a rewind, the scene may hold edits that were made later in the run. A new edit replaces that future,
/// so the scene first goes back to what it was at the present step, which only the run's world remembers.
void revert_later_edits(Editor& editor, const World& world) {
    bool reverted = std::exchange(editor.scene.settings, world.settings) != world.settings;
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        Body then = world.bodies[id];
        then.motion = world.starts[id];
        reverted = std::exchange(editor.scene.bodies[id].body, then) != then || reverted;
    }
    if (reverted) {
        editor.tell("Your changes from later in the run are dropped. Undo brings them back.");
    }
}

Pose anchor_pose_at_start(const Scene& scene, BodyId id) {
    return id == no_body ? Pose{} : anchor_pose(scene.bodies[id].body);
}

std::vector<AttachedJoint> joints_at_start(const Scene& scene) {
    std::vector<AttachedJoint> joints;
    std::ranges::transform(scene.joints, std::back_inserter(joints), [&](const Joint& joint) {
        return attached(joint, anchor_pose_at_start(scene, joint.a), anchor_pose_at_start(scene, joint.b));
    });
    return joints;
}

/// When a body's start is moved, its welds and the ends of its ropes and springs go with it. A pin stays.
void keep_ends_on_bodies(Scene& scene, std::span<const AttachedJoint> before) {
    const std::vector<AttachedJoint> after = joints_at_start(scene);
    for (std::size_t k = 0; k < before.size(); ++k) {
        Joint& joint = scene.joints[k];
        for (const std::size_t end : {0, 1}) {
            std::optional<Vec2>& point = end == 0 ? joint.at : joint.to;
            if (point && joint.type != JointType::pin &&
                after[k].anchors.at(end) != before[k].anchors.at(end)) {
                point = to_world(anchor_pose_at_start(scene, before[k].bodies.at(end)),
                                 before[k].anchors.at(end));
            }
        }
    }
}

/// Every change to a run in progress passes through here.
void apply_edit(Editor& editor, World& world, const std::function<void(World&)>& change) {
    Scene& scene = editor.scene;
    const std::size_t bodies_before = scene.bodies.size();
    const std::vector<AttachedJoint> joints = joints_at_start(scene);
    revert_later_edits(editor, world);
    change(world);
    if (scene.bodies.size() == bodies_before) {
        keep_ends_on_bodies(scene, joints);
    }
    copy_scene_to_world(scene, world);
    if (stepper_objection(world)) {
        editor.tell(
            fmt::format("The {} method cannot run this scene any more, so Hitbox now chooses the method.",
                        name_of(scene.settings.stepper)));
        scene.settings.stepper = world.settings.stepper = Stepper::automatic;
    }
}

/// The world that undo keeps: the last whole step while playing, or else the moment on screen.
World world_to_edit(const Sandbox& sandbox) {
    return sandbox.run().playing ? sandbox.playback().world() : sandbox.playback().world_if_cut_short();
}

/// The present state, with a copy of the timeline that led to it.
struct UndoPoint {
    std::shared_ptr<const Playback> timeline;
    UndoEntry entry;
};

UndoPoint undo_point_of(const Sandbox& sandbox) {
    const auto timeline = std::make_shared<const Playback>(sandbox.playback());
    const Selection& selection = sandbox.selection();
    return {timeline,
            {sandbox.scene(), world_to_edit(sandbox), selection.choice, selection.selected,
             sandbox.run().moved_by_hand, timeline}};
}

/// Counts keyframes that several timelines share once for each, so it errs on the high side.
std::size_t bytes_of_timeline(const Playback& timeline) {
    const EventLog& log = timeline.log();
    return timeline.history().bytes() + 3 * bytes_of(timeline.world()) + log.events().size() * sizeof(Event) +
           log.impacts().size() * sizeof(Impact) + timeline.series().samples().size() * 1024;
}

/// Adds an item, and drops the oldest until the sum of the sizes is at most `most`. The new one always stays.
template <class Item>
void push_within(std::deque<Item>& items, Item item, std::size_t most, const auto& size_of) {
    items.push_back(std::move(item));
    std::size_t total = 0;
    for (const Item& kept : items) {
        total += size_of(*kept);
    }
    while (items.size() > most_entries || (items.size() > 1 && total > most)) {
        total -= size_of(*items.front());
        items.pop_front();
    }
}

void push(UndoStack& stack, UndoEntries& entries, UndoPoint point) {
    push_within(stack.timelines, std::move(point.timeline), most_timeline_bytes, bytes_of_timeline);
    push_within(entries, std::make_shared<const UndoEntry>(std::move(point.entry)), most_bodies,
                [](const UndoEntry& entry) { return entry.scene.bodies.size(); });
}

void restore(Editor& editor, const UndoEntry& entry) {
    World world = entry.world;
    copy_scene_to_world(entry.scene, world); // The scene may hold edits from later in that run.
    if (const std::shared_ptr<const Playback> timeline = entry.timeline.lock()) {
        editor.playback = *timeline;
        editor.playback.seek(world.steps);
        editor.playback.edit([&](World& now) { now = world; });
    } else {
        editor.playback = Playback(world);
    }
    if (editor.scene.crowd != entry.scene.crowd) {
        editor.reframe = Reframe::always; // Another crowd has other walls.
    }
    editor.scene = entry.scene;
    editor.run.moved_by_hand = entry.moved_by_hand;
    editor.selection.choice = entry.choice;
    editor.selection.selected = entry.selected;
    editor.selection.grab.reset();
    editor.selection.drawn.clear();
    editor.document.modified = !same_scene(editor.scene, *editor.document.saved);
}

void move_through_undo(Editor& editor, UndoEntries& from, UndoEntries& to, const char* if_empty) {
    if (from.empty()) {
        editor.tell(if_empty);
        return;
    }
    UndoPoint now = undo_point_of(editor.sandbox);
    restore(editor, *from.back());
    from.pop_back();
    push(editor.document.undo, to, std::move(now));
    editor.document.undo.merging = false;
}

} // namespace

Body moving_as(Body body, const Body& other) {
    body.motion = other.motion;
    return body;
}

void copy_scene_to_world(const Scene& scene, World& world) {
    world.settings = scene.settings;
    world.input = scene.input;
    world.answers = scene.answers;
    const std::vector<AttachedJoint> joints = joints_at_start(scene);
    for (std::size_t k = 0; k < joints.size(); ++k) {
        AttachedJoint& joint = world.joints[k];
        std::tie(joint.anchors, joint.length, joint.angle) =
            std::tie(joints[k].anchors, joints[k].length, joints[k].angle);
    }
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        world.bodies[id] = moving_as(scene.bodies[id].body, world.bodies[id]);
        world.starts[id] = scene.bodies[id].body.motion;
    }
}

void edit_document(Editor& editor, const std::function<void()>& change) {
    editor.playback.edit([&](World& world) { apply_edit(editor, world, [&](World&) { change(); }); });
}

void edit_document_and_cut_timeline(Editor& editor, const std::function<void(World&)>& change) {
    World world = editor.playback.world_if_cut_short();
    apply_edit(editor, world, change);
    editor.playback = Playback(std::move(world));
}

void edit_motion(Editor& editor, BodyId id, const std::function<void(Motion&)>& change) {
    const auto change_world = [&](World& world) { change(world.bodies[id].motion); };
    editor.playback.edit([&](World& world) { apply_edit(editor, world, change_world); });
    editor.run.moved_by_hand = editor.run.moved_by_hand || !editor.playback.at_start();
}

void pause_at_start(Editor& editor) {
    if (stepper_objection(make_world(editor.scene))) {
        editor.scene.settings.stepper = Stepper::automatic;
    }
    editor.playback = Playback(make_world(editor.scene));
    editor.run.playing = editor.run.moved_by_hand = false;
}

bool same_scene(const Scene& a, const Scene& b) {
    // A sprite that has been reloaded from its file is still the same sprite.
    const auto same_sprite = [](const auto& one, const auto& other) {
        return one == other || (one && other && one->file == other->file && one->cutout == other->cutout);
    };
    const auto same_body = [&](const SceneBody& one, const SceneBody& other) {
        return one.body == other.body && one.name == other.name && same_sprite(one.sprite, other.sprite) &&
               one.scale == other.scale && one.gaps == other.gaps;
    };
    return a.title == b.title && a.description == b.description && a.settings == b.settings &&
           a.joints == b.joints && std::ranges::equal(a.bodies, b.bodies, same_body);
}

void undoably(Editor& editor, const std::function<void()>& edit) {
    UndoStack& stack = editor.document.undo;
    std::optional before = stack.merging ? std::nullopt : std::optional(undo_point_of(editor.sandbox));
    edit();
    if (before && !(same_scene(before->entry.scene, editor.scene) &&
                    before->entry.world.bodies == world_to_edit(editor.sandbox).bodies)) {
        push(stack, stack.past, std::move(*before));
        stack.future.clear();
        stack.merging = stack.in_gesture || editor.selection.grab;
    }
    editor.document.modified = !same_scene(editor.scene, *editor.document.saved);
}

void handle(Editor& editor, const command::UndoCommand& command) {
    UndoStack& stack = editor.document.undo;
    std::visit(Overloaded{
                   [&](const command::Undo&) {
                       if (editor.selection.drawn.empty()) {
                           move_through_undo(editor, stack.past, stack.future, "There is nothing to undo.");
                       } else {
                           editor.selection.drawn.pop_back();
                       }
                   },
                   [&](const command::Redo&) {
                       move_through_undo(editor, stack.future, stack.past, "There is nothing to redo.");
                   },
                   [&](const command::ClearUndo&) { stack = {}; },
                   [&](const command::Gesture& gesture) { stack.in_gesture = gesture.on; },
               },
               command);
}

} // namespace hitbox
