// The handlers that `perform` calls, and the helpers that they share. Only this folder includes this file.
#pragma once

#include "base/overloaded.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

/// What is to be done with the camera once a command has made all its changes.
enum class Reframe : std::uint8_t { no, if_pair_is_out_of_view, always };

/// The right to change a sandbox, which only `perform` hands out.
struct Editor {
    const Sandbox& sandbox;
    Document& document;
    Run& run;
    Selection& selection;
    View& view;
    OwnCode& code;
    Messages& messages;
    Preferences& preferences;
    Scene& scene = document.scene;
    Playback& playback = run.playback;
    Reframe reframe = Reframe::no;

    /// Shows the words over the canvas for a few seconds.
    void tell(std::string words) {
        messages.status = std::move(words);
        messages.status_seconds = 4;
    }
};

// One handler for each family of commands. The first five leave undo to their caller.
void handle(Editor& editor, const command::SceneEdit& command);        // scene_commands.cpp
void handle(Editor& editor, const command::BodyEdit& command);         // body_commands.cpp
void handle(Editor& editor, const command::SpriteEdit& command);       // sprites/sprite_commands.cpp
void handle(Editor& editor, const command::RuleEdit& command);         // game/rule_commands.cpp
void handle(Editor& editor, const command::JointEdit& command);        // lab/meeting.cpp
void handle(Editor& editor, const command::PartEdit& command);         // tools/collider_tool.cpp
void handle(Editor& editor, const command::PointerCommand& command);   // tools/pointer_input.cpp
void handle(Editor& editor, const command::PolygonCommand& command);   // tools/polygon_tool.cpp
void handle(Editor& editor, const command::UndoCommand& command);      // editor.cpp
void handle(Editor& editor, const command::FileCommand& command);      // files/file_commands.cpp
void handle(Editor& editor, const command::CodeCommand& command);      // code/own_code.cpp
void handle(Editor& editor, const command::ViewCommand& command);      // view_commands.cpp
void handle(Editor& editor, const command::InspectorCommand& command); // view_commands.cpp
void handle(Editor& editor, const command::RunCommand& command);       // run_commands.cpp
void handle(Editor& editor, const command::Tick& tick);                // run_commands.cpp
void handle(Editor& editor, const command::Steer& steer);              // run_commands.cpp
void handle(Editor& editor, command::ReloadSprites);                   // sprites/sprite_commands.cpp

// editor.cpp
[[nodiscard]] Body moving_as(Body body, const Body& other);
/// Gives the world the scene's settings, input, joints, shapes, surfaces and starts. The bodies keep their
/// present motion.
void copy_scene_to_world(const Scene& scene, World& world);
/// Makes an edit. If the edit changes anything, adds an undo entry and marks the document as modified.
void undoably(Editor& editor, const std::function<void()>& edit);
/// Lets `change` change the document's scene, and brings the run into line from the present step on.
void edit_document(Editor& editor, const std::function<void()>& change);
/// Like `edit_document`, for a change that the timeline cannot rewind through, so the timeline starts anew.
/// If `change` adds a body to the scene or removes one, it must do the same to the world.
void edit_document_and_cut_timeline(Editor& editor, const std::function<void(World&)>& change);
/// Changes how a body is moving at the present step. That belongs to the run, and is not saved.
void edit_motion(Editor& editor, BodyId id, const std::function<void(Motion&)>& change);
/// Call after any change to a joint, since a joint is described by how the scene starts.
void pause_at_start(Editor& editor);

void handle_undoably(Editor& editor, const auto& edit) {
    undoably(editor, [&] { handle(editor, edit); });
}

/// Edits the document by setting one member of its scene.
template <class Value>
void edit_value(Editor& editor, Value& member, std::type_identity_t<Value> value) {
    edit_document(editor, [&] { member = std::move(value); });
}

// scene_commands.cpp
/// Adds a body under an unused name, and selects it.
void add_to_scene(Editor& editor, SceneBody body);

// body_commands.cpp
/// Call when the selected body has been put down. Under the `reset` response, a body left inside another
/// keeps its old start, or there would be nowhere to send it back to.
void keep_position_as_start(Editor& editor);

// run_commands.cpp
void restart(Editor& editor);

// pairing.cpp
/// A and B as a scene opens.
[[nodiscard]] Selection first_selection(const Scene& scene);
/// Selects a body, and ends any drag of another. A and B are the last two bodies selected.
void select_body(Editor& editor, BodyId id);
/// If the selected body has left its partner and meets another body, that body becomes its partner.
void pair_with_touched_body(Editor& editor);
/// Call after each tick, with the time that the run had reached before it.
void follow_action(Editor& editor, double time_before);

// view_commands.cpp
void show_tab(Editor& editor, Tab tab);
void reframe(const Sandbox& sandbox, View& view, Reframe when);
/// Moves the camera, if need be, to keep the player near the middle of the view.
void follow_player(const Sandbox& sandbox, View& view);
/// Gives the scene the whole canvas, or half of it if there is a second view. Moves the camera along with the
/// centre of mass if that is being watched from, and lays out the ruler.
void arrange_views(const Sandbox& sandbox, View& view);

// code/own_code.cpp
/// Opening a scene never runs code, not even code that the user ran for the last one.
void stop_code(OwnCode& code);

// lab/track.cpp
/// The place nearest to `wanted` that a cart can reach along its track.
[[nodiscard]] Vec2 place_on_track(const Snapshot& snapshot, BodyId id, Vec2 wanted);
/// Adds a cart like the selected one, in the widest gap. Throws `InputError` if no gap is wide enough.
void add_cart(Editor& editor);
/// The walls that the scene was opened with, or else `usual`, moved out to hold each cart and its start.
[[nodiscard]] Bounds walls_for_track(const Sandbox& sandbox, const Bounds& usual);

// tools/collider_tool.cpp
/// Drags the chosen part, or the side of it that is held, to a point of the scene.
void drag_part(Editor& editor, const Target& held, Vec2 to);
/// Moves the chosen part by so many of the sprite's pixels.
void nudge_part(Editor& editor, Vec2 by);

// tools/joint_tool.cpp
/// Takes one of the two clicks that make a joint.
void add_joint_point(Editor& editor, Vec2 point);
void move_joint_end(Editor& editor, const Target& held, Vec2 to);

// tools/polygon_tool.cpp
/// Adds a corner. A click on the first corner, or a second click on the last, closes the polygon.
void add_drawn_point(Editor& editor, Vec2 point);
// These two refuse, and say why, if the outline would cross itself.
void move_chosen_vertex(Editor& editor, Vec2 to);
void split_edge(Editor& editor, std::size_t index);
/// Goes back to `Tool::move` if the selected body has nothing for the present tool to work on.
void drop_unusable_tool(Editor& editor);

// tools/tile_tool.cpp
/// Paints the selected map's cells along a line between two points of the scene.
void paint_tiles(Editor& editor, Vec2 from, Vec2 to);

} // namespace hitbox
