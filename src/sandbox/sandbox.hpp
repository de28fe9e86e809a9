// What the user is doing. It knows nothing of windows, so tests can do all that a user can.
#pragma once

#include "draw/camera.hpp"
#include "explain/response.hpp"
#include "explain/snapshot.hpp"
#include "sandbox/commands.hpp"
#include "sandbox/controls.hpp"
#include "sandbox/fits.hpp"
#include "sandbox/playback.hpp"
#include "sandbox/preferences.hpp"
#include "sandbox/undo.hpp"
#include "scene/scene.hpp"
#include "scene/sprite_library.hpp"

namespace hitbox {

/// What is under the pointer.
struct Target {
    enum class Kind : std::uint8_t { background, body, turn, resize, velocity, axis, vertex, edge, fit };
    Kind kind = Kind::background;
    BodyId body = 0;
    std::size_t index = 0; ///< Of a vertex, of the edge that starts there, or of a fit.
};

/// A drag in progress.
struct Grab {
    Target target;
    Vec2 pressed_at{}; ///< In view units.
    Vec2 offset{};     ///< In the scene: from the pointer to what it holds, or the background's point that it
                       ///< holds.
    bool moved = false;
    std::vector<std::pair<double, Vec2>> path; ///< Where a body has lately been, by `Sandbox::clock`.
};

struct BuiltInScene {
    std::string title;
    std::filesystem::path path;
};

/// Where the scene came from.
struct Document {
    std::optional<std::filesystem::path> file; ///< None for a new or a built-in scene.
    std::shared_ptr<const Scene> saved;        ///< As it was opened or last saved.
    bool modified = false;
    bool is_lesson = false; ///< Then changing it is the whole idea, and nobody is asked to save.
};

struct Sandbox {
    std::filesystem::path assets;
    SpriteLibrary sprites;
    std::vector<BuiltInScene> built_in;

    Scene scene; ///< How the run starts.
    Document document;
    UndoStack undo;
    Playback playback;
    bool playing = true;
    double speed = 1;
    bool hold_hits = true;
    double clock = 0; ///< Real seconds.

    Choice choice;
    std::optional<BodyId> selected; ///< A or B: the one that the panel edits.
    bool handles_shown = false;
    std::optional<Grab> grab;
    Tool tool = Tool::move;
    std::vector<Vec2> drawn;           ///< The polygon so far.
    Vec2 pointer{};                    ///< In the scene, while drawing.
    std::optional<std::size_t> vertex; ///< The one last clicked, while editing points.

    Study study;

    Vec2 canvas = Camera{}.size;
    Camera camera;                ///< Of the scene, which has half the canvas while there is a second view.
    std::optional<Bounds> framed; ///< Kept in view as the window is resized, until the user pans or zooms.
    Overlays overlays;
    Preferences preferences;
    std::optional<std::set<Control>> controls; ///< Those to show, if not all.
    bool presenting = false;
    std::string notice; ///< What went wrong, until it is dismissed.
    std::string news;   ///< What went right, shown for `news_left` more seconds.
    double news_left = 0;

    Snapshot snapshot; ///< What is on screen. It follows from the rest, and `perform` keeps it up to date.
    FitTable fits;     ///< Likewise, while they are being compared.
    mutable BouncePreview preview; ///< Worked out when it is asked for.
};

[[nodiscard]] inline bool shows(const Sandbox& sandbox, Control control) {
    return !sandbox.controls || sandbox.controls->contains(control);
}

[[nodiscard]] inline bool has_unsaved_changes(const Sandbox& sandbox) {
    return sandbox.document.modified && !sandbox.document.is_lesson;
}

/// Opens on a scene file, or on the first built-in scene. Throws `InputError` if the file is bad.
[[nodiscard]] Sandbox make_sandbox(const std::filesystem::path& data_folder,
                                   const std::optional<std::filesystem::path>& scene = {});

/// The way in which the panels change a sandbox. Bad input becomes its `notice`, and changes nothing else.
void perform(Sandbox& sandbox, const Command& command);

/// Puts a scene in place of the present one, at its start and in full view.
void load(Sandbox& sandbox, Scene scene);

/// Adds a body under a name of its own, and selects it.
void add_to_scene(Sandbox& sandbox, SceneBody body);

/// Changes the run from this step on, and the scene to match.
void edit_world(Sandbox& sandbox, const std::function<void(World&)>& change);

/// Likewise, for a change that the timeline cannot go back through, such as another number of bodies.
void rebuild_world(Sandbox& sandbox, const std::function<void(World&)>& change);

/// Works out `Sandbox::snapshot` again.
void refresh(Sandbox& sandbox);

/// Whether the picture will change with no input.
[[nodiscard]] bool is_animating(const Sandbox& sandbox);

/// Around A and B.
[[nodiscard]] Bounds bounds_of_pair(const Sandbox& sandbox);

/// Fits the view again if A or B is outside it, unless the user has taken the camera.
void keep_pair_in_view(Sandbox& sandbox);

/// Gives the scene its share of the canvas.
void arrange_views(Sandbox& sandbox);

/// Lets time pass for steps that are playing by themselves.
void play_steps(Sandbox& sandbox, double seconds);

// One for each family of commands, each in the file of that name.
void run(Sandbox& sandbox, const command::Running& command);
void file(Sandbox& sandbox, const command::Filing& command);
void edit_scene(Sandbox& sandbox, const command::SceneEdit& command);
void edit_body(Sandbox& sandbox, const command::BodyEdit& command);
void point(Sandbox& sandbox, const command::Pointing& command);
void shape(Sandbox& sandbox, const command::Shaping& command);
void look(Sandbox& sandbox, const command::Looking& command);
void study(Sandbox& sandbox, const command::Studying& command);

} // namespace hitbox
