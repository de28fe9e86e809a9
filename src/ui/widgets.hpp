// The few kinds of control that the panels are built from. Each has a tooltip, and records where it is
// under its name, so that a test can find it and click on it.
#pragma once

#include "course/course.hpp"
#include "explain/explanation.hpp"
#include "explain/words.hpp"
#include "ui/style.hpp"

#include <functional>
#include <map>

namespace hitbox {

/// Where the web page is to lay its editor over the window, and the file to show in it.
struct EditorPlace {
    std::filesystem::path file;
    Bounds area;
};

/// What a frame put on screen.
struct Screen {
    std::map<std::string, Bounds, std::less<>> places; ///< Where each control is, by its name.
    std::vector<std::string> lines;                    ///< Every line of text.
    std::vector<std::string> spoken; ///< The lines of the lesson and the explanation, for a screen reader.
    std::string focused;             ///< The name and the tooltip of the control that has the keyboard.
    std::vector<std::pair<Vec2, DrawList>> pictures; ///< Each has the place of its top left corner.
    std::optional<EditorPlace> editor;
};

/// What the file browser is open for.
enum class FileTask : std::uint8_t {
    open,
    add_image,
    open_code,
    save,
    save_colliders,
    export_file,
    open_course,
    save_lesson,
    worksheet,
    hand_in,
    open_hand_ins,
    marks
};

/// Where a finger touches the screen, and where it was a frame ago.
struct Finger {
    Vec2 at{};
    Vec2 before{};
};

struct Ui;
using Routine = std::function<void(Ui&)>;
using AnyCommand = std::variant<Command, CourseCommand>;

/// Replaces the scene, once the user has been asked about unsaved changes.
struct LeaveFor {
    AnyCommand opening;
    std::vector<Command> then;
};

/// What a button, a menu item or a key does: it sends a command, asks for a file, or calls a function.
using Action = std::variant<Command, CourseCommand, LeaveFor, FileTask, Routine>;

/// What every panel is handed: the sandbox to read, and a way to send it commands.
struct Ui {
    const Sandbox& sandbox;
    const Course& course;
    Screen& screen;
    std::span<const Finger> fingers;
    std::set<ImGuiKey> touched_keys; ///< The keys whose pads on the canvas have a finger on them.
    std::vector<AnyCommand> commands;
    bool quit = false;
    std::optional<FileTask> wants_file;
    /// A page sees only the files that it is given, so a map and its tilesets come as a whole folder.
    std::optional<std::filesystem::path> wants_to_browse;
    std::filesystem::path hand_ins; ///< The folder for `FileTask::marks`.
    bool wants_help = false;
    bool wants_gallery = false;
    /// Replaces the scene or ends the program, and so waits until the user has been asked about unsaved
    /// changes.
    Routine leaving;

    void act(const Action& action);
    void send(AnyCommand command);
    /// Sends a command made from a control's new value, if it has one.
    template <class Set>
    void send_if(const auto& value) {
        if (value) {
            send(Set{*value});
        }
    }
    [[nodiscard]] bool shows(Control control) const { return hitbox::shows(sandbox, control); }
    [[nodiscard]] UnitNames names() const { return unit_names(sandbox.units()); }
    [[nodiscard]] double pixel_length() const { return pixel_length_in(sandbox.units()); }
    [[nodiscard]] ImVec4 color(Ink ink, float alpha = 1) const {
        return imgui_color(ink, sandbox.preferences().theme, alpha);
    }
    /// The colour as ImGui's draw list takes it.
    [[nodiscard]] ImU32 packed(Ink ink, float alpha = 1) const {
        return ImGui::GetColorU32(color(ink, alpha));
    }
};

/// Undoes a change to ImGui's state at the end of the block. One that has changed nothing is false.
class [[nodiscard]] Scope {
public:
    explicit Scope(void (*end)()) : end_(end) {}
    Scope(const Scope&) = delete;
    ~Scope() {
        if (end_ != nullptr) {
            end_();
        }
    }
    explicit operator bool() const { return end_ != nullptr; }

private:
    void (*end_)();
};

Scope with_font(float size);
Scope with_line_gap(float gap);
/// Keeps the controls of one thing apart from those of the next, which may have the same names. So a number
/// that is half typed for one body does not land on another.
Scope with_id(std::size_t id);
Scope disabled_if(bool condition);

/// Where the control just issued is.
[[nodiscard]] Bounds item_bounds();

/// Records the control just issued, and gives it a tooltip.
void describe(Ui& ui, std::string_view name, std::string_view tip);

struct ButtonStyle {
    float width = 0; ///< A width of zero fits the label.
    bool lit = false;
    Ink ink = Ink::a;       ///< The button's colour while it is lit.
    std::string_view label; ///< The text, if it differs from the name. "##" has no special meaning here.
    float list_width = 190; ///< The width of the list, if the button opens a menu.
    float height = 0;       ///< A height of zero is that of any other control.
    bool enabled = true;
};

bool button(Ui& ui, std::string_view name, std::string_view tip, const ButtonStyle& style = {});
void button(Ui& ui, std::string_view name, std::string_view tip, const Action& action,
            const ButtonStyle& style = {});

struct Option {
    const char* name;
    const char* tip;
};

/// Buttons that fill the line, with the current one lit. Returns the one that was clicked.
std::optional<std::size_t> choice_row(Ui& ui, std::span<const Option> options, std::size_t current, Ink ink);

/// The same, for options that are in the order of an enum's values.
template <class Value>
std::optional<Value> choice_row(Ui& ui, std::span<const Option> options, Value current, Ink ink) {
    const std::optional<std::size_t> chosen = choice_row(ui, options, static_cast<std::size_t>(current), ink);
    return chosen ? std::optional(static_cast<Value>(*chosen)) : std::nullopt;
}

/// A button that opens a list. If the result is true, issue the items while it lasts.
Scope drop_down(Ui& ui, std::string_view name, std::string_view tip, const ButtonStyle& style = {});

struct ItemStyle {
    const char* keys = "";
    bool ticked = false;
    bool enabled = true;
};

bool menu_item(Ui& ui, const std::string& name, const ItemStyle& style = {});
void menu_item(Ui& ui, const std::string& name, const Action& action, const ItemStyle& style = {});
void submenu(Ui& ui, const std::string& name, const Routine& items, bool enabled = true);

/// A button that answers a dialog, and the key that presses it. Enter presses "OK" as well.
struct DialogButton {
    std::string_view name;
    ImGuiKey key = ImGuiKey_None;
    std::string_view label; ///< The text, if it differs from the name.
};

/// Buttons at the right end of the line, with the last one lit. Each is recorded as "GROUP/NAME". Returns the
/// name of the one that was chosen.
std::optional<std::string_view> dialog_buttons(Ui& ui, std::string_view group,
                                               std::initializer_list<DialogButton> answers,
                                               bool keys_work_while_typing = false);

/// Returns true when clicked; the caller sends the change.
bool checkbox(Ui& ui, const char* name, bool on, std::string_view tip);
void checkbox(Ui& ui, const char* name, bool on, std::string_view tip, const Action& action);

/// The width of each of `count` controls that share the rest of the line.
[[nodiscard]] float share_of_line(int count);

/// A heading that a click opens or closes. Returns whether it is open.
bool fold(Ui& ui, const std::string& name, std::string_view tip);

/// A radio button. Returns true when clicked; the caller sends the change.
bool radio(Ui& ui, const char* name, bool on, std::string_view tip);

/// Writes a row's name, and moves on to where its controls begin.
void start_row(const char* name);

/// A line or a box of the user's own text. Returns true when they change it.
bool text_field(Ui& ui, const char* name, std::string& text, std::string_view tip, float lines = 1);

/// Whether Enter has this moment ended the typing in the field just issued.
[[nodiscard]] bool was_entered();

/// A scrolling part of a panel, which Tab goes into as if it were not there. It fills the room that is left,
/// unless it is given a height.
Scope scrolling_part(const char* name, float height = 0);

/// Sizes the controls of a bar, and centres their line in it.
Scope as_bar(float side_padding = 8);

[[nodiscard]] inline bool is_any_popup_open() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

/// Whether Tab has given the keyboard to the controls.
[[nodiscard]] inline bool is_tabbing() {
    return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_NavEnableKeyboard) != 0;
}

// text_widgets.cpp

[[nodiscard]] float width_of(std::string_view words);
[[nodiscard]] float width_of(const Text& text);
/// Paints text straight onto ImGui's draw list, so that nothing in it is taken for a format or an id.
void paint(Ui& ui, const Text& text, ImVec2 at);

/// Words on a rounded box over the canvas. `anchor` says which point of the box is at `at`: (0, 0) is its top
/// left corner, and (1, 1) its bottom right.
void pill(Ui& ui, const Text& words, Ink fill, Vec2 margin, Vec2 at, Vec2 anchor);

void heading(Ui& ui, std::string_view words);
void rule();
/// A font size of zero is the present one.
void text_line(Ui& ui, const Text& text, float font_size = 0);
[[nodiscard]] std::vector<Text> wrap_to_panel(const Text& text);
/// Shows text wrapped to the panel's width.
void paragraph(Ui& ui, const Text& text, float font_size = 0);
/// A paragraph in muted ink.
void note(Ui& ui, std::string words);
void show_explanation(Ui& ui, const Explanation& explanation);

/// Makes room for a picture, which is painted with the canvas. The panel must have no background to hide it.
void show_picture(Ui& ui, DrawList picture);

// number_rows.cpp

/// A row that edits a number. The number can be dragged sideways, or clicked and typed.
struct NumberField {
    std::string name;
    const char* unit = ""; ///< The unit goes into a format string, so it must never be a user's text.
    std::string tip;
    double low = 0; ///< The slider's range. Typing may go past it, as far as `allowed`.
    double high = 1;
    Interval allowed{-1e9, 1e9};
    bool logarithmic = false;
};

[[nodiscard]] constexpr Interval up_to(double most) { return {0, most}; }

/// A slider, and the number beside it. Returns the new value if the user changed it.
[[nodiscard]] std::optional<double> slider_row(Ui& ui, const NumberField& field, double value,
                                               Ink ink = Ink::accent);

/// A number alone, which fills the rest of the line.
[[nodiscard]] std::optional<double> number_cell(Ui& ui, const std::string& name, const NumberField& field,
                                                double value);

/// Two numbers, named "NAME x" and "NAME y".
[[nodiscard]] std::optional<Vec2> pair_row(Ui& ui, const NumberField& field, Vec2 value);

} // namespace hitbox
