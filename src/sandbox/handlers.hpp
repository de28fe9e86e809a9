// The handlers that `perform` calls, and the helpers that they share. Only this folder includes this file.
// A handler reads through a const `Sandbox`, and takes a mutable reference to each part that it changes.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

/// What a handler that cannot change the view asks `perform` to do with the camera.
enum class Reframe : std::uint8_t { no, if_pair_is_out_of_view, always };

/// What an edit may change. Undo restores the document, the run and the selection together.
struct Editor {
    const Sandbox& sandbox;
    Document& document;
    Run& run;
    Selection& selection;
    Messages& messages;
    OwnCode& code;
    Reframe reframe = Reframe::no;
};

// editor.cpp
[[nodiscard]] Body moving_as(Body body, const Body& other);
/// Gives the world the scene's settings, input, joints, shapes, surfaces and starts. The bodies keep their
/// present motion.
void copy_scene_to_world(const Scene& scene, World& world);
/// Makes an edit. If the edit changes anything, adds an undo entry and marks the document as modified.
void undoably(Editor& editor, const std::function<void()>& edit);
/// Changes the document's scene, and brings the run into line from the present step on.
void edit_document(Editor& editor, const std::function<void(Scene&)>& change);
/// Like `edit_document`, for a change that the timeline cannot rewind through, so the timeline starts anew.
/// `resize` adds or removes the world's bodies to match the scene's.
void edit_document_and_cut_timeline(Editor& editor, const std::function<void(Scene&)>& change,
                                    const std::function<void(World&)>& resize);
/// Changes how a body is moving at the present step. That belongs to the run, and is not saved.
void edit_motion(Editor& editor, BodyId id, const std::function<void(Motion&)>& change);
/// Changes the document's scene, and goes back to its start. A joint is described by how the scene starts.
void edit_start(Editor& editor, const std::function<void(Scene&)>& change);
void handle_undo(Editor& editor, const command::UndoCommand& command);

// scene_commands.cpp
void handle_scene_edit(Editor& editor, const command::SceneEdit& command);
/// Adds a body under an unused name, and selects it.
void add_to_scene(Editor& editor, SceneBody body);

// body_commands.cpp
void handle_body_edit(Editor& editor, const command::BodyEdit& command);
/// Call when the selected body has been put down. Under the `reset` response, a body left inside another
/// keeps its old start, or there would be nowhere to send it back to.
void keep_position_as_start(Editor& editor);

// sprite_commands.cpp
void handle_sprite_edit(Editor& editor, const command::SpriteEdit& command);
void reload_sprites(Editor& editor);

// collider_tool.cpp
/// Drags the chosen part, or the side of it that is held, to a point of the scene.
void drag_part(Editor& editor, const Target& held, Vec2 to);
/// Moves the chosen part by so many of the sprite's pixels.
void nudge_part(Editor& editor, Vec2 by);
void handle_part_edit(Editor& editor, const command::PartEdit& command);

// track.cpp
/// The place nearest to `wanted` that a cart can reach along its track.
[[nodiscard]] Vec2 place_on_track(const Snapshot& snapshot, BodyId id, Vec2 wanted);
/// Adds a cart like the selected one, in the widest gap. Throws `InputError` if no gap is wide enough.
void add_cart(Editor& editor);
/// The walls that the scene was opened with, or else `usual`, moved out to hold each cart and its start.
[[nodiscard]] Bounds walls_for_track(const Sandbox& sandbox, const Bounds& usual);

// meeting.cpp
void handle_joint_edit(Editor& editor, const command::JointEdit& command);

// joint_tool.cpp
/// Takes one of the two clicks that make a joint.
void add_joint_point(Editor& editor, Vec2 point);
void move_joint_end(Editor& editor, const Target& held, Vec2 to);

// rule_commands.cpp
void handle_rule_edit(Editor& editor, const command::RuleEdit& command);

// code_commands.cpp
void handle_code(Editor& editor, Inspector& inspector, const command::CodeCommand& command);
/// Opening a scene never runs code, not even code that the user ran for the last one.
void stop_code(OwnCode& code);

// steering.cpp
void handle_steer(Document& document, Run& run, const command::Steer& steer);
/// Moves the camera, if need be, to keep the player near the middle of the view.
void follow_player(const Sandbox& sandbox, View& view);

// tile_tool.cpp
/// Paints the selected map's cells along a line between two points of the scene.
void paint_tiles(Editor& editor, Vec2 from, Vec2 to);

// file_commands.cpp
void handle_file(Editor& editor, View& view, Preferences& preferences, const command::FileCommand& command);

// run_commands.cpp
void handle_tick(const Sandbox& sandbox, Run& run, Inspector& inspector, Messages& messages,
                 const command::Tick& tick);
[[nodiscard]] Reframe handle_run(const Sandbox& sandbox, Run& run, Selection& selection, Messages& messages,
                                 const command::RunCommand& command);
[[nodiscard]] Reframe restart(const Scene& scene, Run& run, Selection& selection);

// pointer_input.cpp
void handle_pointer(Editor& editor, View& view, const command::PointerCommand& command);

// pairing.cpp
/// A and B as a scene opens.
[[nodiscard]] Selection first_selection(const Scene& scene);
/// Selects a body, and ends any drag of another. A and B are the last two bodies selected.
void select_body(Selection& selection, Run& run, BodyId id);
/// If the selected body has left its partner and meets another body, that body becomes its partner.
void pair_with_touched_body(const Snapshot& snapshot, Selection& selection);
/// Call after each tick, with the time that the run had reached before it.
void follow_action(const Sandbox& sandbox, Selection& selection, double time_before);

// polygon_tool.cpp
void handle_polygon_tool(Editor& editor, const command::PolygonCommand& command);
/// Adds a corner. A click on the first corner, or a second click on the last, closes the polygon.
void add_drawn_point(Editor& editor, Vec2 point);
// These two refuse, and say why, if the outline would cross itself.
void move_vertex(Editor& editor, std::size_t index, Vec2 to);
void split_edge(Editor& editor, std::size_t index);
/// Goes back to `Tool::move` if the selected body has nothing for the present tool to work on.
void drop_unusable_tool(const Sandbox& sandbox, Selection& selection);

// view_commands.cpp
[[nodiscard]] Bounds bounds_of_everything(const Snapshot& snapshot);
void handle_view(const Sandbox& sandbox, View& view, const command::ViewCommand& command);
void handle_inspector(const Sandbox& sandbox, View& view, Run& run, Selection& selection, Messages& messages,
                      const command::InspectorCommand& command);
void show_tab(Inspector& inspector, Run& run, Selection& selection, Tab tab);
/// Lets time pass for an algorithm whose steps are playing by themselves.
void play_steps(const Sandbox& sandbox, Inspector& inspector, double seconds);
void reframe(const Sandbox& sandbox, View& view, Reframe when);
/// Gives the scene the whole canvas, or half of it if there is a second view. Moves the camera along with the
/// centre of mass if that is being watched from, and lays out the ruler.
void arrange_views(const Sandbox& sandbox, View& view);

} // namespace hitbox
