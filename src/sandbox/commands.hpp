// Everything that a user can do. The panels only ever read the sandbox and send it these.
#pragma once

#include "draw/palette.hpp"
#include "explain/overlays.hpp"
#include "physics/world.hpp"
#include "sandbox/study.hpp"

#include <filesystem>
#include <string>
#include <variant>

namespace hitbox::command {

// clang-format off

// Running.
struct Tick { double seconds = 0; }; ///< Real time has passed.
struct Play { bool on = true; };
struct Step {};
struct Restart {};
struct Seek { std::int64_t step = 0; }; ///< Pauses there.
struct GoToHit { bool next = true; }; ///< Or the previous.
struct SetSpeed { double factor = 1; };
struct HoldHits { bool on = true; };
using Running = std::variant<Tick, Play, Step, Restart, Seek, GoToHit, SetSpeed, HoldHits>;

// Changing the scene.
struct Open { std::filesystem::path path; };
struct SetResponse { Response response{}; };
struct SetStepper { Stepper stepper{}; };
struct SetGravity { Vec2 gravity{}; };
struct SetTimestep { double seconds = 0; };
struct SetWalls { bool on = true; }; ///< New walls stand just inside the view.
struct AddBody { ShapeType type{}; std::string sprite; };
struct Select { BodyId id = 0; };
struct DeleteSelected {};
using SceneEdit = std::variant<Open, SetResponse, SetStepper, SetGravity, SetTimestep, SetWalls, AddBody,
 Select, DeleteSelected>;

// Changing the selected body.
struct SwitchShape { ShapeType type{}; }; ///< Fitted to the sprite.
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
using BodyEdit = std::variant<SwitchShape, SetShape, SetScale, SetPosition, SetAngle, SetVelocity, SetSpin,
                              SetMass, SetRestitution, SetFriction, SetStatic>;

// The mouse on the canvas, in view units.
struct Press { Vec2 at{}; bool pan_only = false; };
struct Drag { Vec2 to{}; };
struct Release {};
using Pointing = std::variant<Press, Drag, Release>;

// Looking.
struct Resize { Vec2 size{}; };
struct Zoom { Vec2 at{}; double factor = 1; };
struct Fit {};
struct Show { bool Overlays::* overlay = nullptr; bool on = true; };
struct SetTheme { Theme theme{}; };
struct Tell { std::string words; bool is_error = false; };
struct Dismiss {}; ///< The error.
using Looking = std::variant<Resize, Zoom, Fit, Show, SetTheme, Tell, Dismiss>;

// Explaining the chosen pair.
struct ShowTab { Tab tab{}; };
struct Explain { Algorithm algorithm{}; };
struct GoToStep { std::size_t index = 0; };
struct PlaySteps { bool on = true; };
struct TurnAxis { double angle = 0; };
struct ShowDifference { bool on = true; };
struct Preview { bool on = true; };
struct SetMistake { std::optional<Mistake> mistake; };
struct ShowMistake { Mistake mistake{}; }; ///< Opens the scene that goes with it.
struct OpenDrawer { Drawer drawer{}; };
struct ShowPlot { Plot plot{}; bool on = true; };
using Studying = std::variant<ShowTab, Explain, GoToStep, PlaySteps, TurnAxis, ShowDifference, Preview,
                              SetMistake, ShowMistake, OpenDrawer, ShowPlot>;

// clang-format on

} // namespace hitbox::command

namespace hitbox {

using Command = std::variant<command::Running, command::SceneEdit, command::BodyEdit, command::Pointing,
                             command::Looking, command::Studying>;

} // namespace hitbox
