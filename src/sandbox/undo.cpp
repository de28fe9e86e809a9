#include "sandbox/undo.hpp"

#include "sandbox/sandbox.hpp"

namespace hitbox {
namespace {

using UndoEntries = std::deque<std::shared_ptr<const UndoEntry>>;

constexpr std::size_t most_entries = 500;
constexpr std::size_t most_bodies = 300'000; // In all the entries together: about 150 MB.

Body moving_as(Body body, const Body& other) {
    body.motion = other.motion;
    return body;
}

/// The world that an edit made now would start from.
World world_to_edit(const Sandbox& sandbox) {
    return sandbox.playing ? sandbox.playback.world() : sandbox.playback.settled();
}

std::shared_ptr<const UndoEntry> entry_of(const Sandbox& sandbox) {
    return std::make_shared<const UndoEntry>(
        UndoEntry{sandbox.scene, world_to_edit(sandbox), sandbox.choice, sandbox.selected});
}

void push(UndoEntries& entries, std::shared_ptr<const UndoEntry> entry) {
    entries.push_back(std::move(entry));
    std::size_t bodies = 0;
    for (const auto& kept : entries) {
        bodies += kept->scene.bodies.size();
    }
    while (entries.size() > most_entries || (entries.size() > 1 && bodies > most_bodies)) {
        bodies -= entries.front()->scene.bodies.size();
        entries.pop_front();
    }
}

void restore(Sandbox& sandbox, const UndoEntry& entry) {
    Playback& playback = sandbox.playback;
    World world = entry.world;
    // The scene may hold edits from later in that run, which would otherwise be out of sight.
    world.settings = entry.scene.settings;
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        world.bodies[id] = moving_as(entry.scene.bodies[id].body, world.bodies[id]);
    }
    // The timeline up to that moment is kept, where it is of the same bodies and reaches that far.
    if (world.bodies.size() == playback.world().bodies.size() &&
        world.settings.timestep == playback.world().settings.timestep &&
        world.steps >= playback.history().first_step() && world.steps <= playback.last_step() + 1) {
        playback.seek(world.steps);
        playback.edit([&](World& now) { now = world; });
    } else {
        playback = Playback(world);
    }
    const bool other_room = sandbox.scene.crowd != entry.scene.crowd;
    sandbox.scene = entry.scene;
    sandbox.choice = entry.choice;
    sandbox.selected = entry.selected;
    sandbox.grab.reset();
    sandbox.drawn.clear();
    if (other_room) {
        refresh(sandbox);
        look(sandbox, command::Fit{});
    }
    sandbox.document.modified = !same_scene(sandbox.scene, *sandbox.document.saved);
}

void go_across(Sandbox& sandbox, UndoEntries& from, UndoEntries& to, const char* if_empty) {
    if (from.empty()) {
        look(sandbox, command::Tell{if_empty});
        return;
    }
    push(to, entry_of(sandbox));
    restore(sandbox, *from.back());
    from.pop_back();
    sandbox.undo.merging = false;
}

} // namespace

bool agrees_with(const Scene& scene, const World& world) {
    const auto same = [](const SceneBody& entry, const Body& body) {
        return moving_as(entry.body, body) == body;
    };
    return scene.bodies.size() != world.bodies.size() ||
           (scene.settings == world.settings && std::ranges::equal(scene.bodies, world.bodies, same));
}

bool same_scene(const Scene& a, const Scene& b) {
    const auto same_body = [](const SceneBody& one, const SceneBody& other) {
        return one.body == other.body && one.name == other.name && one.sprite == other.sprite &&
               one.scale == other.scale;
    };
    return a.title == b.title && a.description == b.description && a.settings == b.settings &&
           std::ranges::equal(a.bodies, b.bodies, same_body);
}

void undoably(Sandbox& sandbox, const std::function<void()>& edit) {
    UndoStack& stack = sandbox.undo;
    std::shared_ptr<const UndoEntry> before = stack.merging ? nullptr : entry_of(sandbox);
    edit();
    if (before && !(same_scene(before->scene, sandbox.scene) &&
                    before->world.bodies == world_to_edit(sandbox).bodies)) {
        push(stack.past, std::move(before));
        stack.future.clear();
        stack.merging = stack.in_gesture || sandbox.grab;
    }
    sandbox.document.modified = !same_scene(sandbox.scene, *sandbox.document.saved);
}

void undo(Sandbox& sandbox) {
    if (!sandbox.drawn.empty()) {
        sandbox.drawn.pop_back();
        return;
    }
    go_across(sandbox, sandbox.undo.past, sandbox.undo.future, "There is nothing to undo");
}

void redo(Sandbox& sandbox) {
    go_across(sandbox, sandbox.undo.future, sandbox.undo.past, "There is nothing to redo");
}

} // namespace hitbox
