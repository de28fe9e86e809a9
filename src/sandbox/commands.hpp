// Everything that a user can do. The panels only ever read the sandbox and send it these.
#pragma once

#include "draw/palette.hpp"
#include "explain/scene_picture.hpp"
#include "physics/crowd.hpp"
#include "physics/world.hpp"
#include "sandbox/study.hpp"

#include <filesystem>
#include <string>
#include <variant>

namespace hitbox {

/// What a click on the canvas does.
enum class Tool : std::uint8_t {
    move,
    draw,   ///< Clicks make a polygon, for a new body.
    trace,  ///< Likewise, as the selected body's shape.
    points, ///< The selected shape's vertices or probes have handles.
};

} // namespace hitbox

namespace hitbox::command {

// clang-format off

// Running.
struct Tick { double seconds = 0; bool runs = true; }; ///< Real time has passed, and the scene's too if it `runs`.
struct Play { bool on = true; };
struct Step {};
struct Restart {};
struct Seek { std::int64_t step = 0; }; ///< Pauses there.
struct GoToHit { bool next = true; }; ///< Or the previous.
struct SetSpeed { double factor = 1; };
struct HoldHits { bool on = true; };
using Running = std::variant<Tick, Play, Step, Restart, Seek, GoToHit, SetSpeed, HoldHits>;

// The scene as a whole.
struct New {};
struct Open { std::filesystem::path path; }; ///< A scene; or an image, which joins the present scene.
struct Save { std::filesystem::path path; };
struct Recover { std::filesystem::path copy; std::filesystem::path original; };
struct Undo {};
struct Redo {};
struct Gesture { bool on = true; }; ///< All the edits within one gesture are undone together.
using Filing = std::variant<New, Open, Save, Recover, Undo, Redo, Gesture>;

// Changing the scene.
struct Describe { std::string title; std::string description; };
struct SetResponse { Response response{}; };
struct SetStepper { Stepper stepper{}; };
struct SetBroadPhase { BroadPhase method{}; };
struct SetGravity { Vec2 gravity{}; };
struct SetTimestep { double seconds = 0; };
struct SetWalls { bool on = true; }; ///< New walls stand just inside the view.
struct SetCrowd { Crowd crowd; }; ///< In place of the scene's, and with walls to suit.
struct AddBody { ShapeType type{}; std::string sprite; };
struct DuplicateSelected {};
struct DeleteSelected {};
struct StartFromHere {}; ///< Makes this moment the scene's start.
using SceneEdit = std::variant<Describe, SetResponse, SetStepper, SetBroadPhase, SetGravity, SetTimestep, SetWalls,
                               SetCrowd, AddBody, DuplicateSelected, DeleteSelected, StartFromHere>;

// Changing the selected body.
struct SwitchShape { ShapeType type{}; }; ///< Fitted to the sprite.
struct FitConcave {};
struct SetShape { Shape shape; };
struct SetScale { double scale = 1; }; ///< Of the sprite, and the shape with it.
struct SetPosition { Vec2 position{}; };
struct SetAngle { double angle = 0; };
struct SetVelocity { Vec2 velocity{}; };
struct SetSpin { double spin = 0; };
struct SetMass { double mass = 1; };
struct SetRestitution { double restitution = 1; };
struct SetFriction { double friction = 0; };
struct SetStatic { bool on = true; };
struct Rename { std::string name; };
using BodyEdit = std::variant<SwitchShape, FitConcave, SetShape, SetScale, SetPosition, SetAngle, SetVelocity, SetSpin,
                              SetMass, SetRestitution, SetFriction, SetStatic, Rename>;

// The mouse on the canvas, in view units.
struct Press { Vec2 at{}; bool other_button = false; }; ///< Which pans, or removes a vertex.
struct Drag { Vec2 to{}; }; ///< Or just a move, while no button is down.
struct Release {};
struct Select { BodyId id = 0; };
struct Nudge { Vec2 by{}; }; ///< Moves the selected body, or its chosen vertex, by so many pixels.
using Pointing = std::variant<Press, Drag, Release, Select, Nudge>;

// Drawing polygons, and editing their vertices.
struct UseTool { Tool tool{}; };
struct ClosePolygon {};
struct RemovePoint {}; ///< The last one drawn, or the chosen vertex.
struct AddPoint {}; ///< At the pointer while drawing; otherwise after the chosen vertex.
struct NextPoint {};
using Shaping = std::variant<UseTool, AddPoint, NextPoint, ClosePolygon, RemovePoint>;

// Looking.
struct Resize { Vec2 size{}; };
struct Zoom { Vec2 at{}; double factor = 1; };
struct Pan { Vec2 by{}; }; ///< View units.
struct Fit {};
struct Show { bool Overlays::* overlay = nullptr; bool on = true; };
struct SetTheme { Theme theme{}; };
struct ScaleInterface { double scale = 1; };
struct SetSnap { bool on = true; };
struct Present { bool on = true; };
struct ShowAllControls {};
struct Tell { std::string words; bool is_error = false; };
struct Dismiss {}; ///< The error.
using Looking = std::variant<Resize, Zoom, Pan, Fit, Show, SetTheme, ScaleInterface, SetSnap, Present,
                             ShowAllControls, Tell, Dismiss>;

// Explaining the chosen pair.
struct ShowTab { Tab tab{}; };
struct Explain { Algorithm algorithm{}; };
struct GoToStep { std::size_t index = 0; };
struct PlaySteps { bool on = true; };
struct TurnAxis { double angle = 0; };
struct ShowDifference { bool on = true; };
struct CompareFits { bool on = true; };
struct Preview { bool on = true; };
struct SetMistake { std::optional<Mistake> mistake; };
struct ShowMistake { Mistake mistake{}; }; ///< Opens the scene that goes with it.
struct OpenDrawer { Drawer drawer{}; };
struct ShowPlot { Plot plot{}; bool on = true; };
using Studying = std::variant<ShowTab, Explain, GoToStep, PlaySteps, TurnAxis, ShowDifference, CompareFits,
                              Preview, SetMistake, ShowMistake, OpenDrawer, ShowPlot>;

// clang-format on

} // namespace hitbox::command

namespace hitbox {

using Command = std::variant<command::Running, command::Filing, command::SceneEdit, command::BodyEdit,
                             command::Pointing, command::Shaping, command::Looking, command::Studying>;

} // namespace hitbox
