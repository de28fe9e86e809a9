// The sandbox holds what the user is doing. It knows nothing of windows, so tests can do all that a user can.
// Data flows through it one way:
//
//     input -> command -> document -> run -> snapshot -> draw list
//
// The path of an edit, such as dragging the mass slider:
//
//  1. A panel reads the sandbox, which is const to it, and sends `command::SetMass` (commands.hpp).
//  2. `perform` (sandbox.cpp) alone can change a sandbox. It passes the command to a handler (handlers.hpp),
//     along with the parts of the state (state.hpp).
//  3. The handler (body_commands.cpp) calls `edit_document` (editor.cpp), which changes the document's scene
//     and then copies the scene into the run's world. The run forgets the steps after the present one.
//  4. `undoably` (editor.cpp) surrounds every edit. If anything changed, it keeps the old state for undo and
//     marks the document as modified.
//  5. The next call of `snapshot` takes in the run's world. Commands only mark the snapshot as
//     stale, so that work waits until something asks for it.
//  6. `picture_of` (picture.cpp) turns the snapshot into a draw list, for OpenGL or SVG.
//
// A drag on the canvas (pointer_input.cpp) calls `edit_motion` in step 3, which changes only the run. On
// release, `keep_position_as_start` may copy the position to the document.
#pragma once

#include "explain/lab/response.hpp"
#include "sandbox/commands.hpp"
#include "sandbox/game/art_picture.hpp"
#include "sandbox/sprites/fits.hpp"
#include "sandbox/sprites/frames.hpp"
#include "scene/sprite_library.hpp"

namespace hitbox {

struct BuiltInScene {
    std::string title;
    std::filesystem::path path;
    std::shared_ptr<const Scene> scene;
};

class Sandbox {
public:
    /// Opens a scene file, or else the first built-in scene. Throws `InputError` if the file is bad.
    explicit Sandbox(const std::filesystem::path& data_folder,
                     const std::optional<std::filesystem::path>& scene = {});

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] const OwnCode& code() const { return code_; }
    [[nodiscard]] const Messages& messages() const { return messages_; }
    [[nodiscard]] const Preferences& preferences() const { return preferences_; }

    // Short forms for the members that are read most often.
    [[nodiscard]] const Scene& scene() const { return document_.scene; }
    [[nodiscard]] Units units() const { return scene().settings.units; }
    [[nodiscard]] const Playback& playback() const { return run_.playback; }
    [[nodiscard]] const Camera& camera() const { return view_.camera; }
    [[nodiscard]] const Inspector& inspector() const { return view_.inspector; }
    [[nodiscard]] const Choice& choice() const { return selection_.choice; }
    [[nodiscard]] Theme theme() const { return preferences_.theme; }
    // There must be a selected body. The first is as it is on screen, and the second as it starts.
    [[nodiscard]] const Body& selected_body() const { return snapshot().world.bodies[*selection_.selected]; }
    [[nodiscard]] const SceneBody& selected_entry() const { return scene().bodies[*selection_.selected]; }

    // These are worked out from the state when they are asked for. Ask again after a command.
    /// The world as it is on screen, with its contacts.
    [[nodiscard]] const Snapshot& snapshot() const;
    /// Every shape fitted to the sprite of `body_to_fit`. There must be such a body.
    [[nodiscard]] const FitTable& fits() const;
    /// The frames of the selected body's sprite, each with its own fit. The body must have a sprite.
    [[nodiscard]] const FrameTable& frames() const;
    /// The bounce that A and B would have next.
    [[nodiscard]] const std::optional<InspectedHit>& next_hit() const;

    [[nodiscard]] const std::filesystem::path& assets() const { return assets_; }
    [[nodiscard]] const std::vector<BuiltInScene>& built_in_scenes() const { return built_in_scenes_; }
    /// The library is only a cache of image files, so loading a sprite is no change to the sandbox.
    [[nodiscard]] SpriteLibrary& sprites() const { return sprites_; }
    /// This too is only a cache, of the art as it was last drawn.
    [[nodiscard]] ArtPicture& art_picture() const { return art_picture_; }

private:
    friend void perform_or_throw(Sandbox& sandbox, const Command& command);

    std::filesystem::path assets_;
    std::vector<BuiltInScene> built_in_scenes_;

    Document document_;
    Run run_;
    Selection selection_;
    View view_;
    OwnCode code_;
    Messages messages_;
    Preferences preferences_;

    mutable SpriteLibrary sprites_;
    mutable ArtPicture art_picture_;
    mutable Snapshot snapshot_;
    mutable FitTable fits_;
    mutable FrameTable frames_;
    mutable BouncePreview preview_;
    mutable bool snapshot_is_stale_ = true;
    bool in_command_ = false; ///< A handler is at work, so the state may change between two snapshots.
};

/// Carries out a command. Bad input becomes `Messages::error`, and changes nothing else.
void perform(Sandbox& sandbox, const Command& command);

/// Carries out a command, and throws `InputError` on bad input. The command line reports errors that way.
void perform_or_throw(Sandbox& sandbox, const Command& command);

/// Whether the window offers the control. That is for a lesson to say, or else for the job (job.hpp).
[[nodiscard]] bool shows(const Sandbox& sandbox, Control control);
[[nodiscard]] bool shows(const Sandbox& sandbox, Tab tab);

/// Whether bodies and joints can be added, named and deleted. A track has only that much of the editor.
[[nodiscard]] inline bool edits_bodies(const Sandbox& sandbox) {
    return shows(sandbox, Control::editor) || (sandbox.scene().is_track && !sandbox.view().controls);
}

[[nodiscard]] inline bool has_unsaved_changes(const Sandbox& sandbox) {
    return sandbox.document().modified && !sandbox.document().is_lesson;
}

/// The fingerprint that the file should still have, if it is the document's own.
[[nodiscard]] Fingerprint fingerprint_if_own(const Document& document, const std::filesystem::path& path);

/// Gives the snapshot what a world lacks: the names and pictures of the scene's bodies, and its layers.
void dress_snapshot(Snapshot& snapshot, const Scene& scene);

/// Whether the picture will change with no input.
[[nodiscard]] bool is_animating(const Sandbox& sandbox);

/// Whether two scenes are equal in all that the user can edit.
[[nodiscard]] bool same_scene(const Scene& a, const Scene& b);

} // namespace hitbox
