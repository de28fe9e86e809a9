// Undo keeps whole copies of the scene and the world. No command has to know its own opposite, so none can
// get it wrong.
#pragma once

#include "explain/snapshot.hpp"
#include "scene/scene.hpp"

#include <deque>
#include <functional>

namespace hitbox {

struct UndoEntry {
    Scene scene;
    World world;
    Choice choice;
    std::optional<BodyId> selected;
};

struct UndoStack {
    std::deque<std::shared_ptr<const UndoEntry>> past;
    std::deque<std::shared_ptr<const UndoEntry>> future;
    bool in_gesture = false;
    bool merging = false; ///< Whether the last entry already covers the gesture that is going on.
};

struct Sandbox;

/// Makes the edit, with an entry for it if it changes anything.
void undoably(Sandbox& sandbox, const std::function<void()>& edit);

void undo(Sandbox& sandbox);
void redo(Sandbox& sandbox);

/// Whether the world has the scene's settings, shapes and surfaces. After a rewind past an edit, it has not.
/// If one has more bodies than the other, there is no telling, and they count as agreeing.
[[nodiscard]] bool agrees_with(const Scene& scene, const World& world);

/// In all that the user can edit.
[[nodiscard]] bool same_scene(const Scene& a, const Scene& b);

} // namespace hitbox
