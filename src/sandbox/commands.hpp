// Everything that can be done to a sandbox. Each family of commands has one handler; see handlers.hpp.
#pragma once

#include "sandbox/preferences.hpp"
#include "sandbox/state.hpp"

#include <variant>

namespace hitbox::command {

// clang-format off

/// Real time has passed. The simulation advances too if it is playing and `runs` is set.
/// With `catches`, it pauses on the first wrong move of each kind.
struct Tick { double seconds = 0; bool runs = true; bool catches = true; };

/// The keys that drive the players, sent in every frame while they belong to the game. Their time is not used.
struct Steer { PlayerInput keys; };

// Playing and rewinding.
struct Play { bool on = true; };
struct Step {};
struct Restart {};
struct Seek { std::int64_t step = 0; }; ///< Goes to that step, and pauses.
struct GoToHit { bool next = true; }; ///< Goes to the next hit, or to the previous one.
struct SetSpeed { double factor = 1; };
struct HoldHits { bool on = true; };
using RunCommand = std::variant<Play, Step, Restart, Seek, GoToHit, SetSpeed, HoldHits>;

// Replacing and saving the document.
struct New { Units units = Units::pixels; };
struct Open { std::filesystem::path path; }; ///< Opens a scene, asks about a Tiled map, or adds an image to the present scene.
struct Import { tiled::Choices choices; }; ///< Opens the Tiled map that the user is being asked about.
struct Load { Scene scene; }; ///< Opens a scene that has no file.
struct OpenLink { std::string text; }; ///< Opens a scene from a web address. It waits at the moment that was sent.
struct Save { std::filesystem::path path; };
struct SaveColliders { std::filesystem::path path; }; ///< Writes `exported_colliders`.
struct Recover { std::filesystem::path copy; std::string name; }; ///< `name` is what the user knows the work by.
struct ShowMistake { Mistake mistake{}; }; ///< Opens the scene that demonstrates the mistake.
struct SetLesson { bool on = true; std::optional<std::set<Control>> controls; }; ///< Marks the document as a lesson's.
using FileCommand = std::variant<New, Open, Import, Load, OpenLink, Save, SaveColliders, Recover, ShowMistake, SetLesson>;

// Undoing.
struct Undo {};
struct ClearUndo {};
struct Redo {};
struct Gesture { bool on = true; }; ///< All the edits within one gesture are undone together.
using UndoCommand = std::variant<Undo, ClearUndo, Redo, Gesture>;

// Changing the scene.
struct Describe { std::string title; std::string description; };
struct SetResponse { Response response{}; };
struct SetStepper { Stepper stepper{}; };
struct SetBroadPhase { BroadPhase method{}; };
struct SetGravity { Vec2 gravity{}; };
struct SetTimestep { double seconds = 0; };
struct SetWalls { bool on = true; }; ///< New walls stand just inside the view.
struct SetCrowd { Crowd crowd; }; ///< Replaces the scene's crowd, and sizes the walls for it.
struct AddBody { ShapeType type{}; std::string sprite; Body rest; }; ///< `rest` gives all but the shape and the position.
struct DuplicateSelected {};
struct DeleteSelected {};
struct StartFromHere {}; ///< Makes this moment the scene's start.
struct RemoveClaim {}; ///< Removes the answer that `hitbox check` saved in the scene.
using SceneEdit = std::variant<Describe, SetResponse, SetStepper, SetBroadPhase, SetGravity, SetTimestep, SetWalls,
                               SetCrowd, AddBody, DuplicateSelected, DeleteSelected, StartFromHere, RemoveClaim>;

// Changing the selected body.
struct SwitchShape { ShapeType type{}; }; ///< Brings back the body's last shape of that type, or fits a new one.
struct FitConcave {};
struct SetShape { Shape shape; };
struct SetScale { double scale = 1; }; ///< Scales the sprite and the shape together.
struct SetPosition { Vec2 position{}; };
struct SetAngle { double angle = 0; };
struct SetVelocity { Vec2 velocity{}; };
struct SetSpin { double spin = 0; };
struct SetMass { double mass = 1; };
struct SetRestitution { double restitution = 1; };
struct SetElasticity { double restitution = 1; }; ///< For both A and B.
struct SetFriction { double friction = 0; };
struct SetDrag { double drag = 0; };
struct Rename { std::string name; };
using BodyEdit = std::variant<SwitchShape, FitConcave, SetShape, SetScale, SetPosition, SetAngle, SetVelocity, SetSpin,
                              SetMass, SetRestitution, SetElasticity, SetFriction, SetDrag, Rename>;

// Changing the selected body's sprite.
struct UseSheet { bool on = true; }; ///< Cuts the image into frames of a guessed size, or takes it whole.
struct SetSheet { glm::ivec2 frame_size{}; SheetGaps gaps; };
struct ChooseFrame { int index = 0; };
struct ClearBackground { bool on = true; };
struct FitFrames { bool all = false; }; ///< Fits a shape of the present type to this frame, or around them all.
using SpriteEdit = std::variant<UseSheet, SetSheet, ChooseFrame, ClearBackground, FitFrames>;

// Changing the parts of its shape, with `Tool::collider`.
struct AddPart { ShapeType type{}; };
struct RemovePart {};
struct SetPartBox { Bounds box; }; ///< Stretches the chosen part to a box, measured as `part_box` measures it.
using PartEdit = std::variant<AddPart, RemovePart, SetPartBox>;

/// Loads each image whose file has changed. That is no edit of the user's, so it cannot be undone.
struct ReloadSprites {};

// Changing a game's rules.
struct SetRules { Body body; }; ///< Gives the selected body everything of this one but its motion.
struct SetLayer { std::string name; }; ///< Puts the selected body in a layer, which may be new.
struct SetLayersMeet { std::uint8_t a = 0; std::uint8_t b = 0; bool on = true; };
struct SetMover { Mover mover{}; }; ///< For every player.
struct JoinPair {}; ///< Makes B part of A, which gets a compound shape.
using RuleEdit = std::variant<SetRules, SetLayer, SetLayersMeet, SetMover, JoinPair>;

// Joints, and what A and B do when they meet. Each of these goes back to the start.
struct SetJoint { Joint joint; }; ///< Replaces the selected joint.
struct SetMeeting { HitKind kind{}; };
struct SetStiffness { double stiffness = 0; }; ///< That of A and B together.
struct SetBurst { Burst burst; };
using JointEdit = std::variant<SetJoint, SetMeeting, SetStiffness, SetBurst>;

// The student's own code. Only `RunCode` makes any of it run. The last three are sent as it does.
struct RunCode { std::filesystem::path file; std::string function; }; ///< With no function named, the usual one is taken.
struct SetLanguage { Language language{}; bool forgets_file = false; };
struct TellOfCode { CodeNews news; };
struct StartMine { bool integers = false; }; ///< Replays the keys from the start, with the function as the mover.
struct AnswerMove { BoxMove move; Vec2 corner{}; };
using CodeCommand = std::variant<RunCode, SetLanguage, TellOfCode, StartMine, AnswerMove>;

// The mouse on the canvas, in view units.
struct Press { Vec2 at{}; bool other_button = false; }; ///< The other button pans, or removes a vertex.
struct Drag { Vec2 to{}; }; ///< The pointer has moved, with or without a button down.
struct Release {};
struct Select { BodyId id = 0; };
struct FollowAction { bool on = true; };
struct Nudge { Vec2 by{}; }; ///< Moves the selected body, or its chosen vertex, by so many pixel lengths, as on the screen.
struct ShowHandles { bool on = true; };
using PointerCommand = std::variant<Press, Drag, Release, Select, FollowAction, Nudge, ShowHandles>;

// Choosing a tool, drawing polygons, and editing their vertices.
struct UseTool { Tool tool{}; Tile brush = Tile::solid; };
struct ClosePolygon {};
struct RemovePoint {}; ///< Removes the last corner drawn, or the chosen vertex.
struct AddPoint {}; ///< Adds a corner at the pointer, or a vertex after the chosen one.
struct NextPoint {};
using PolygonCommand = std::variant<UseTool, AddPoint, NextPoint, ClosePolygon, RemovePoint>;

// The camera and the overlays.
struct Resize { Vec2 size{}; };
struct Zoom { Vec2 at{}; double factor = 1; };
struct Pan { Vec2 by{}; }; ///< The distance is in view units.
struct FitView {};
struct ShowFigure { std::shared_ptr<const QuestionFigure> figure; }; ///< Annotates the scene, and frames it closely.
struct KeepPairInView {}; ///< Fits the view if A or B is outside it, unless the user has panned or zoomed.
struct Show { bool Overlays::* overlay = nullptr; bool on = true; };
struct ResetView { std::optional<Overlays> overlays; }; ///< Resets the inspector, and shows these overlays or the usual ones.
struct Present { bool on = true; };
struct ShowAllControls {};
struct ShowPanel { Job job{}; };
using ViewCommand = std::variant<Resize, Zoom, Pan, FitView, ShowFigure, KeepPairInView, Show, ResetView, Present, ShowAllControls, ShowPanel>;

// Preferences.
struct SetTheme { Theme theme{}; };
struct ScaleInterface { double scale = 1; };
struct SetSnap { bool on = true; };
struct AddRecentFile { std::filesystem::path path; };
struct ListCourse { std::filesystem::path folder; bool on = true; }; ///< Puts a folder of lessons in the menu.
struct SetPreferences { Preferences preferences; };
using PreferenceCommand = std::variant<SetTheme, ScaleInterface, SetSnap, AddRecentFile, ListCourse, SetPreferences>;

// Messages.
struct Tell { std::string words; bool is_error = false; };
struct Dismiss {}; ///< Clears the error.

// Explaining A and B.
struct ShowTab { Tab tab{}; };
struct Explain { Algorithm algorithm{}; };
struct GoToStep { std::size_t index = 0; };
struct PlaySteps { bool on = true; };
struct SetAxisAngle { double angle = 0; };
struct SetImpulseSwitches { ImpulseSwitches switches; };
struct ShowDifference { bool on = true; };
struct CompareFits { bool on = true; };
struct SetColliderExport { ColliderExport choice; };
struct ShowMomentum { bool on = true; };
struct ShowWallHit { bool on = true; };
struct SetObserver { Observer observer{}; };
struct Preview { bool on = true; };
struct SetMistake { std::optional<Mistake> mistake; };
struct ChooseCure { std::optional<Cure> cure; };
struct ShowDiagram { Diagram diagram{}; };
struct OpenDrawer { Drawer drawer{}; };
struct ShowPlot { Plot plot{}; bool on = true; };
using InspectorCommand = std::variant<ShowTab, Explain, GoToStep, PlaySteps, SetAxisAngle, ShowDifference, CompareFits,
                              SetColliderExport, SetImpulseSwitches, ShowMomentum, ShowWallHit, SetObserver, Preview, SetMistake, ChooseCure, ShowDiagram, OpenDrawer, ShowPlot>;

// clang-format on

} // namespace hitbox::command

namespace hitbox {

using Command =
    std::variant<command::Tick, command::Steer, command::RuleEdit, command::RunCommand, command::FileCommand,
                 command::UndoCommand, command::SceneEdit, command::BodyEdit, command::PointerCommand,
                 command::PolygonCommand, command::ViewCommand, command::PreferenceCommand, command::Tell,
                 command::Dismiss, command::InspectorCommand, command::SpriteEdit, command::PartEdit,
                 command::ReloadSprites, command::CodeCommand, command::JointEdit>;

} // namespace hitbox
