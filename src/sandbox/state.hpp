// The parts of the sandbox's state: Document, Run, Selection, View, OwnCode and Messages. They are plain
// data, and so is the seventh part, in preferences.hpp. sandbox.hpp explains how commands change them.
#pragma once

#include "check/check.hpp"
#include "draw/camera.hpp"
#include "explain/diagrams.hpp"
#include "explain/lab/momentum.hpp"
#include "explain/measuring.hpp"
#include "explain/mistakes/mistakes.hpp"
#include "explain/question_figure.hpp"
#include "explain/scene_picture.hpp"
#include "explain/snapshot.hpp"
#include "explain/steps/walkthrough.hpp"
#include "platform/files.hpp"
#include "platform/page.hpp"
#include "sandbox/playback.hpp"
#include "scene/collider_export.hpp"
#include "tiled/import.hpp"

#include <filesystem>
#include <set>

namespace hitbox {

/// Undo keeps whole copies of the scene and the world, so no command has to know its own opposite.
struct UndoEntry {
    Scene scene;
    World world;
    Choice choice;
    std::optional<BodyId> selected;
    bool moved_by_hand = false;
    std::weak_ptr<const Playback> timeline; ///< The run that led to `world`, for as long as it is kept.
};

struct UndoStack {
    std::deque<std::shared_ptr<const UndoEntry>> past;
    std::deque<std::shared_ptr<const UndoEntry>> future;
    std::deque<std::shared_ptr<const Playback>> timelines; ///< The newest, as far as memory allows.
    bool in_gesture = false; ///< A slider or a key is being held, and all its edits are undone together.
    bool merging = false;    ///< The last entry already covers the gesture or drag that is in progress.
};

/// What the user edits and saves.
struct Document {
    Scene scene;                               ///< The settings, and every body as it starts.
    std::optional<std::filesystem::path> file; ///< Empty for a new or a built-in scene.
    Fingerprint fingerprint;                   ///< That of the file, as it was opened or last saved.
    std::shared_ptr<const Scene> saved;        ///< The scene as it was opened or last saved.
    bool modified = false;                     ///< The scene differs from `saved`.
    bool is_lesson = false;                    ///< Nobody is asked to save changes to a lesson's scene.
    bool is_link = false;                      ///< The scene came in the address of the web page.
    UndoStack undo;
};

/// The simulation of the document's scene.
struct Run {
    Playback playback;
    bool playing = true;
    double speed = 1;
    bool hold_hits = true;           ///< The picture stops for a moment at each hit.
    double clock = 0;                ///< Real seconds since the sandbox was made.
    PlayerInput keys;                ///< What the user's keys said in the last frame.
    std::int64_t recorded_until = 0; ///< Before this step, the scene's input is replayed and not recorded.
    bool moved_by_hand = false;      ///< The user has moved a body in mid-run, which the scene does not show.
    bool is_caught = false;          ///< The run has paused by itself on a wrong move, and is still there.
};

[[nodiscard]] inline bool is_replaying(const Run& run) {
    return run.playback.world().steps < run.recorded_until;
}

/// What a click on the canvas does.
enum class Tool : std::uint8_t {
    move,
    draw,     ///< Clicks make a polygon, which becomes a new body.
    trace,    ///< Clicks make a polygon, which becomes the selected body's shape.
    points,   ///< The selected shape's vertices or probes can be dragged.
    paint,    ///< The pointer paints the selected tile map.
    collider, ///< The selected shape's parts, and their sides, can be dragged on the sprite.
    // Two clicks make a joint. These are in the order of `JointType`.
    pin,
    rope,
    spring,
};

/// What is under the pointer.
struct Target {
    enum class Kind : std::uint8_t {
        background,
        body,
        rotation,
        resize,
        velocity,
        axis,
        vertex,
        edge,
        fit,
        cell,
        part,
        side,
        frame,
        ruler,
        joint,
        joint_end
    };
    Kind kind = Kind::background;
    BodyId body = 0;
    std::size_t index = 0; ///< Which vertex, edge, fit, part, side, frame or end. Edge i starts at vertex i.
    std::size_t joint = 0;
};

/// A drag in progress.
struct Grab {
    Target target;
    Vec2 pressed_at{}; ///< Where the button went down, in view units.
    Vec2 offset{}; ///< From the pointer to the target. In a pan or a stroke, it is the point that is held.
    bool moved = false;                        ///< The pointer has gone too far for this to be a click.
    std::vector<std::pair<double, Vec2>> path; ///< The pointer's latest times and places, for a throw.
    bool picks_pair = false; ///< If this turns out to be a click, the user has clicked two bodies in a row.
};

/// Which bodies the user is working on, and with which tool.
struct Selection {
    Choice choice;                  ///< The pair that is explained, called A and B.
    std::optional<BodyId> selected; ///< The body that the panel edits, which is A or B.
    bool handles_shown = false;
    std::optional<Grab> grab;
    Tool tool = Tool::move;
    Tile brush = Tile::solid;
    std::vector<Vec2> drawn;           ///< The corners of the polygon that is being drawn.
    Vec2 pointer{};                    ///< Where in the scene the polygon's next corner would go.
    std::optional<std::size_t> vertex; ///< The vertex last clicked with `Tool::points`.
    std::size_t part = 0;              ///< The part last clicked with `Tool::collider`.
    std::optional<std::size_t> joint;  ///< The scene's joint that the panel edits, in place of a body.
    /// Until the user picks a pair, the selected body's partner is whichever body it meets.
    bool follows_action = true;
};

/// What is open under the canvas.
enum class Drawer : std::uint8_t { none, plots, crowd, hits };

/// Stands for an algorithm's last step, so that the answer stays in view while a body is dragged.
inline constexpr std::size_t final_algorithm_step = std::numeric_limits<std::size_t>::max();

inline constexpr double seconds_a_step = 2.5; ///< Autoplay and a GIF show each step for this long.

/// Which frames of a sheet are exported, and with which collider.
enum class FrameScope : std::uint8_t { this_frame, same_on_all, fit_each };

struct ColliderExport {
    ColliderFormat format = ColliderFormat::rect;
    FrameScope scope = FrameScope::this_frame;
};

/// The tabs and the drawer, which explain A and B.
struct Inspector {
    Tab tab = Tab::why;
    Algorithm algorithm = Algorithm::sat;
    std::size_t step = 0;
    std::optional<double> autoplay; ///< Seconds until the next step, while the steps play by themselves.
    double axis_angle = 30;
    ImpulseSwitches impulse_switches;
    bool difference = false; ///< Show the Minkowski difference even if the algorithm does not use it.
    bool fits = false;       ///< Show every shape fitted to the selected sprite, side by side.
    bool preview = false;    ///< Show the pair's next bounce even if there has been an earlier one.
    ColliderExport collider_export;
    std::optional<Mistake> mistake;
    std::optional<Cure> cure; ///< Set if the Cure tab is to show this one, and not the one that fits.
    Diagram diagram = Diagram::none;
    Drawer drawer = Drawer::none;
    PlotSet plots{true};
    bool by_momentum = false; ///< The Response tab shows momentum and energy, and not the impulse.
    bool of_wall = false; ///< That table is of the last hit on a wall, though A and B have one of their own.
    Observer observer = Observer::ground;
};

/// The groups of controls that a lesson can show or hide.
enum class Control : std::uint8_t {
    play,
    response,
    stepper,
    world,
    overlays,
    editor,
    shape,
    position,
    size,
    angle,
    velocity,
    mass,
    restitution,
    meeting,
    fits,
    mover,
    rules,
    why,
    steps,
    impulse,
    mistakes,
    cure,
    code
};

/// The names in lesson files, in the order of `Control`.
inline constexpr auto control_names = std::to_array<std::string_view>(
    {"play",  "response", "stepper",  "world",   "overlays",    "editor",  "shape", "position",
     "size",  "angle",    "velocity", "mass",    "restitution", "meeting", "fits",  "mover",
     "rules", "why",      "steps",    "impulse", "mistakes",    "cure",    "code"});

/// What a scene is about. Each job has a panel of its own: see job.hpp.
enum class Job : std::uint8_t { shapes, game, lab };

/// How the run is shown. Nothing here affects the simulation.
struct View {
    Vec2 canvas = Camera{}.size;  ///< The canvas's size, in view units.
    Camera camera;                ///< The camera has half the canvas while there is a second view.
    std::optional<Bounds> framed; ///< The area kept in view on a resize, until the user pans or zooms.
    Overlays overlays;            ///< What is drawn: the open tab's overlays, amended by `chosen_overlays`.
    Switches chosen_overlays;     ///< The overlays that the scene or the user has switched on or off.
    Inspector inspector;
    std::optional<std::set<Control>> controls; ///< The only controls to show. Without a set, all are shown.
    std::optional<Job> job;                    ///< Set if the panel is not the one for what the scene holds.
    std::optional<Ruler> ruler;                ///< Set while its overlay is on.
    std::shared_ptr<const QuestionFigure> figure; ///< Set on a lesson's question, and on its answer.
    bool presenting = false;
    /// Above zero while the camera has closed in on a player's move: the view is so many players across.
    double close_up = 0;
    bool is_on_collider = false; ///< The camera has closed in on the body whose collider is being edited.
};

/// What has come of running a student's file.
struct CodeNews {
    std::vector<std::string> functions; ///< The names of all that the file has.
    std::string function;               ///< The one in use.
    check::TestSet tested;              ///< What it was checked as, under the conventions that suit it.
    std::shared_ptr<const check::Report> report; ///< Null until the check has ended.
    std::optional<Claim> claim;                  ///< Its answer for A and B.
    bool is_claim_right = false;
    std::string error;
    std::string printed; ///< Only the end is kept.
};

/// The student's own code. The sandbox only says what is wanted of it, and code/session.hpp runs it.
struct OwnCode {
    std::filesystem::path file; ///< The last that was run.
    std::string function;       ///< Empty unless the user has chosen one.
    bool is_on = false;         ///< The user has asked for it to run, since this scene was opened.
    int runs = 0;               ///< How often they have asked.
    Language language = in_browser ? Language::javascript : Language::python; ///< Of cures and starters.
    CodeNews news;
    std::shared_ptr<MoveAnswers> answers; ///< Those of this version of the file.
};

/// A Tiled map, which opens once the user has checked the guess at its solid layers and its gravity.
struct MapQuestion {
    tiled::Map map;
    tiled::Choices guess;
};

/// What the user is being told.
struct Messages {
    std::string error;         ///< Shown in a dialog until the user dismisses it.
    std::string status;        ///< Shown briefly over the canvas.
    double status_seconds = 0; ///< How much longer the status is shown.
    std::optional<MapQuestion> question;
    std::vector<std::string> warnings; ///< What was left out of the map that has just been opened.
};

} // namespace hitbox
