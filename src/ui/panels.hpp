// The parts of the window. Each fills the ImGui window that interface.cpp has opened for it.
#pragma once

#include "physics/broad_race.hpp"
#include "sandbox/inspector.hpp"
#include "ui/widgets.hpp"

namespace hitbox {

/// The gallery of built-in scenes. While it is open, it has all the window below the toolbar.
struct Gallery {
    bool open = false;
    std::vector<DrawList> thumbnails; ///< One for each scene, made when they are first shown.
};

struct Interface;

// Around the canvas.
void toolbar(Ui& ui, Interface& interface);
/// File, Edit, View and Help.
void menus(Ui& ui, Interface& interface);
/// What happens on contact, for a window whose toolbar has no room for that.
void response_row(Ui& ui);
void gallery_panel(Ui& ui, Gallery& gallery);
/// Puts the caption and the scene's menus at the top of `area`, and returns the height that they take.
[[nodiscard]] double canvas_header(Ui& ui, const Bounds& area);
/// An upright window has the caption's advice and the scene's menus in its panel.
void header_in_panel(Ui& ui);
void canvas(Ui& ui);
void time_bar(Ui& ui);
void hits_drawer(Ui& ui);

// shapes/: one body's numbers, and how A and B are tested and parted.
void body_panel(Ui& ui);
/// The selected body's mass, angle, position, size, motion and surface, as far as they are on offer.
void body_number_rows(Ui& ui, const Body& body, Ink ink);
/// The selected body's restitution, and the pair's.
void restitution_row(Ui& ui);
void fits_button(Ui& ui, float width);
/// The selected sprite's background, and whether it is a sheet.
void picture_rows(Ui& ui);
void collider_button(Ui& ui, float width);
/// What the body panel has in place of its numbers while the tool is `Tool::collider`.
void collider_panel(Ui& ui, Ink ink);
void shape_picker(Ui& ui, ShapeType current, Ink ink);
/// "Axis-aligned box (AABB)", "Circle"...
[[nodiscard]] const char* full_name_of(ShapeType type);
void explain_panel(Ui& ui);
void steps_tab(Ui& ui);
/// The open algorithm's lines, with the present one lit.
void pseudocode(Ui& ui, const OpenStep& open);
void crowd_drawer(Ui& ui, std::optional<BroadRace>& race);

// The Response tab, and the parts that it shares with the lab.
void response_tab(Ui& ui);
inline constexpr Option momentum_account{"Momentum",
                                         "A table of momentum and energy, before and after the collision"};
inline constexpr Option impulse_account{"Impulse", "How the push between A and B is worked out"};
/// The slider for the elasticity of both A and B. Returns the new value if the user changed it.
[[nodiscard]] std::optional<double> pair_elasticity_row(Ui& ui);
void observer_row(Ui& ui);
/// The account of the inspected collision, or else why there is none.
void collision_account(Ui& ui);

// game/: a scene with a player.
void game_controls(Ui& ui);
/// The part of + Add that makes a level.
void game_add_items(Ui& ui);
void mover_row(Ui& ui, BodyId player);
void brush_row(Ui& ui, Ink ink);
void rule_rows(Ui& ui, BodyId id, Ink ink);
/// Returns whether any layer is ticked.
bool map_choices(Ui& ui, const tiled::Map& map, tiled::Choices& choices);
[[nodiscard]] bool game_has_keys(const Sandbox& sandbox);
/// Whether the key is one that a game takes from its usual job.
[[nodiscard]] bool is_game_key(const Sandbox& sandbox, ImGuiKeyChord chord);
/// Sends the state of the game's keys. They count as up while a menu or a dialog has the keyboard.
void steer_player(Ui& ui, bool has_keyboard);
/// Says, in the scene's top corners, whose the keys are and what the score is.
void game_sign(Ui& ui, const Bounds& view);

// lab/: a scene in metres.
/// Goes back to the start, and makes the change there.
void set_up(Ui& ui, Command change);
void lab_controls(Ui& ui);
void lab_results(Ui& ui);
void lab_add_items(Ui& ui);
void joint_add_items(Ui& ui);
/// What the panel has in place of its controls while a joint is selected.
void joint_panel(Ui& ui);
/// Bounce, Soft, Stick or Burst, and the numbers that go with that choice.
void meeting_rows(Ui& ui);
void plots_drawer(Ui& ui);

// code/: for a student whose own game is wrong.
/// The list under "My game is broken…".
void broken_game_items(Ui& ui);
/// Right code to take home, for the symptom or the shapes at hand.
void cure_tab(Ui& ui);
/// The student's own file: what the check found, its errors and what it prints. In a browser, the editor too.
void code_tab(Ui& ui);
/// Makes the student's function the mover, or else shows how to give Hitbox one.
void choose_mine(Ui& ui);
/// One line on how the student's function did in its check. It is empty until there has been one.
[[nodiscard]] Text check_summary(const CodeNews& news);
/// Lines of code in a box of this height, which opens scrolled to the first line that matters.
void code_box(Ui& ui, const std::string& name, std::span<const CureLine> lines, float height);

// lessons/
void lesson_panel(Ui& ui, std::string& typed_guess);
/// The only panel that is shown while presenting.
void presenter_panel(Ui& ui);
/// A menu item for each lesson.
void lesson_items(Ui& ui);
/// A paragraph of a lesson, in which each term of the glossary is underlined and has a tooltip.
void lesson_paragraph(Ui& ui, const std::string& text, Ink ink = Ink::text);
/// "Predict", or "Question 2 of 3".
[[nodiscard]] std::string question_heading(const Attempt& attempt);
/// The lesson's answer, and its reason, if it has been revealed.
void show_answer(Ui& ui, const Attempt& attempt);

// actions.cpp: what both a menu and a key can do.
void open_file(Ui& ui, const std::filesystem::path& path);
void save(Ui& ui);
void quit(Ui& ui);
void copy_link(Ui& ui);
void copy_collider(Ui& ui);
void use_collider_tool(Ui& ui);
void toggle_fits(Ui& ui);
void toggle_theme(Ui& ui);
void toggle_course(Ui& ui);
/// The command that takes up the tool, or puts it down if it is in use.
[[nodiscard]] Command toggling(const Ui& ui, Tool tool);
/// The command that opens the drawer, or closes it if it is open.
[[nodiscard]] Command toggling(const Ui& ui, Drawer drawer);
void zoom_in(Ui& ui);
void zoom_out(Ui& ui);

// touch.cpp
/// Whether the pointer was last moved by a finger.
[[nodiscard]] bool is_touch_in_use();
/// A game shows pads for its keys once the screen has been touched.
void show_touch_pads(Ui& ui, const Bounds& view);
[[nodiscard]] bool is_on_touch_pad(const Sandbox& sandbox, const Bounds& view, Vec2 place);
/// Two fingers zoom and pan. Returns whether two are on the scene.
bool pinch_to_zoom(Ui& ui, const Bounds& view);
/// Call before the panels.
void scroll_by_touch();

// keys.cpp
void read_keys(Ui& ui);
/// Tab gives the keyboard to the controls; Esc or the mouse gives it back to the canvas.
void steer_focus();
/// Whether a key that keeps changing a body is being held.
[[nodiscard]] bool is_key_gesture();
void key_list(Ui& ui);

} // namespace hitbox
