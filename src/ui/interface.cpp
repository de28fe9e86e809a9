//     +---------------------- toolbar ----------------------+      +--- toolbar ---+
//     |         |        canvas header         |  controls  |      | canvas header |
//     | lesson, |            canvas            |------------|      |    canvas     |
//     | if any  |       drawer, if open        |  explana-  |      |   time bar    |
//     |         |           time bar           |    tion    |      |   one panel   |
#include "ui/interface.hpp"

#include "base/overloaded.hpp"
#include "sandbox/job.hpp"

namespace hitbox {
namespace {

constexpr double toolbar_height = 46;
constexpr double time_bar_height = 46;
constexpr double lesson_width = 286;
constexpr double presenter_width = 300;
constexpr double right_width = 340;
constexpr double code_width = 500;         // The right panel grows to this, for lines of 54 letters.
constexpr double least_canvas_width = 300; // The side panels give way to keep this much.

constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// All the panels are parts of one ImGui window, so that Tab goes from each to the next.
void panel(const char* name, const Bounds& area, ImGuiWindowFlags flags,
           const std::function<void()>& contents) {
    if (size(area).x < 1 || size(area).y < 1) {
        return;
    }
    ImGui::SetNextWindowPos(to_imgui(area.min));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ImGui::GetStyleColorVec4(ImGuiCol_WindowBg));
    const bool visible =
        ImGui::BeginChild(name, to_imgui(size(area)),
                          ImGuiChildFlags_AlwaysUseWindowPadding | ImGuiChildFlags_NavFlattened, flags);
    ImGui::PopStyleColor();
    if (visible) {
        contents();
    }
    ImGui::EndChild();
}

void canvas_panel(Ui& ui, const Bounds& view) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    panel("canvas", view, fixed | ImGuiWindowFlags_NoBackground, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10, 6}); // The padding is for tooltips.
        canvas(ui);
        ImGui::PopStyleVar();
        game_sign(ui, view);
        show_touch_pads(ui, view);
        if (const Messages& messages = ui.sandbox.messages(); messages.status_seconds > 0) {
            pill(ui, inked(Ink::canvas, shortened(messages.status, 100)), Ink::accent, {12, 7},
                 {center(view).x, view.max.y - 44}, {0.5, 0.5});
        }
    });
    ImGui::PopStyleVar();
}

/// The two parts of a job's panel.
struct JobPanel {
    void (*controls)(Ui&);
    void (*explanation)(Ui&);
};

JobPanel panel_of(const Sandbox& sandbox) {
    // In the order of `Job`.
    constexpr std::array<JobPanel, 3> all{
        {{body_panel, explain_panel}, {game_controls, explain_panel}, {lab_controls, lab_results}}};
    const JobPanel usual = all.at(static_cast<std::size_t>(job_of(sandbox)));
    return {sandbox.selection().joint ? joint_panel : usual.controls, usual.explanation};
}

bool has_controls(const Ui& ui) {
    using enum Control;
    const auto shows_any = [&](std::initializer_list<Control> controls) {
        return std::ranges::any_of(controls, [&](Control control) { return ui.shows(control); });
    };
    return shows_any({editor, shape, position, size, angle, velocity, mass, restitution, meeting, fits, mover,
                      rules}) ||
           (is_upright() && shows_any({response, stepper, world, overlays}));
}

bool has_explanation(const Ui& ui) {
    return !offered_tabs(ui.sandbox).empty() && ui.sandbox.selection().tool != Tool::collider;
}

/// Issues `contents`, and keeps their text for a screen reader.
void spoken(Ui& ui, const Routine& contents) {
    const std::ptrdiff_t first = std::ssize(ui.screen.lines);
    contents(ui);
    ui.screen.spoken.insert(ui.screen.spoken.end(), ui.screen.lines.begin() + first, ui.screen.lines.end());
}

void lesson_part(Ui& ui, Interface& interface) {
    spoken(ui, [&](Ui&) { lesson_panel(ui, interface.typed_guess); });
}

/// The controls scroll if they must, so that an open fold never pushes the explanation out of sight.
void right_panel(Ui& ui) {
    const JobPanel parts = panel_of(ui.sandbox);
    const float room = ImGui::GetContentRegionAvail().y;
    const float share = ui.sandbox.inspector().tab >= Tab::cure ? std::max(room - 440, room / 4)
                                                                : std::max(room - 250, room / 2);
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, has_explanation(ui) ? share : room});
    ImGui::BeginChild("controls", {}, ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_NavFlattened);
    parts.controls(ui);
    ImGui::EndChild();
    if (has_explanation(ui)) {
        rule();
        spoken(ui, parts.explanation);
    }
}

/// The lesson, the explanation and the controls take turns.
void one_panel(Ui& ui, Interface& interface) {
    std::vector<PanelPart> parts;
    std::vector<Option> options;
    for (const auto& [part, name, is_offered] :
         {std::tuple{PanelPart::lesson, "The lesson", ui.course.attempt.has_value()},
          {PanelPart::explanation, "Explanation", has_explanation(ui)},
          {PanelPart::controls, "Controls", has_controls(ui)}}) {
        if (is_offered) {
            parts.push_back(part);
            options.push_back({name, ""});
        }
    }
    if (parts.empty()) {
        return;
    }
    // A part that is not on offer gives way to the first that is.
    const auto current =
        static_cast<std::size_t>(std::ranges::find(parts, interface.part) - parts.begin()) % parts.size();
    if (const auto chosen = parts.size() > 1 ? choice_row(ui, options, current, Ink::muted) : std::nullopt) {
        interface.part = parts[*chosen];
    }
    if (parts[current] == PanelPart::lesson) {
        lesson_part(ui, interface);
    } else if (parts[current] == PanelPart::explanation) {
        spoken(ui, panel_of(ui.sandbox).explanation);
    } else {
        const Scope part = scrolling_part("controls");
        if (is_upright()) {
            header_in_panel(ui);
        }
        panel_of(ui.sandbox).controls(ui);
        if (is_upright() && ui.shows(Control::response)) {
            response_row(ui);
        }
    }
}

/// Takes the drawer's room from the bottom of `view`.
void drawer_panel(Ui& ui, Interface& interface, Bounds& view) {
    const Drawer drawer = ui.sandbox.inspector().drawer;
    if (drawer == Drawer::none) {
        return;
    }
    const double bottom = view.max.y;
    const double share = ui.sandbox.scene().is_track ? 0.46 : 0.34; // A track needs little height.
    view.max.y -= std::floor(std::clamp(share * size(view).y, std::min(180.0, size(view).y / 2), 300.0));
    const Bounds area{{view.min.x, view.max.y}, {view.max.x, bottom}};
    if (drawer == Drawer::hits) {
        panel("drawer", area, fixed, [&] { hits_drawer(ui); });
    } else { // Plots are painted under ImGui, so a drawer that has them must let them show through.
        panel("drawer", area, fixed | ImGuiWindowFlags_NoBackground,
              [&] { drawer == Drawer::plots ? plots_drawer(ui) : crowd_drawer(ui, interface.race); });
    }
}

/// Lays the header, the time bar and the drawer around the canvas, and returns the room that they leave it.
Bounds around_canvas(Ui& ui, Interface& interface, const Bounds& area) {
    Bounds view = area;
    view.max.y -= ui.shows(Control::play) ? time_bar_height : 0;
    view.min.y += canvas_header(ui, view);
    panel("time", {{area.min.x, view.max.y}, area.max}, fixed, [&] { time_bar(ui); });
    drawer_panel(ui, interface, view);
    return view;
}

/// Each of the three layouts returns the room that it leaves for the canvas.
Bounds wide_layout(Ui& ui, Interface& interface, Vec2 window) {
    const bool in_lesson = ui.course.attempt.has_value();
    const double left =
        in_lesson && window.x >= lesson_width + right_width + least_canvas_width ? lesson_width : 0;
    const bool lesson_shares_panel = in_lesson && left == 0;
    const bool is_needed = has_controls(ui) || has_explanation(ui) || lesson_shares_panel;
    const bool has_code = ui.sandbox.inspector().tab == Tab::cure || ui.shows(Control::code) ||
                          offered_tabs(ui.sandbox).size() > 4;
    const double width = std::clamp(window.x - left - 400, right_width, has_code ? code_width : right_width);
    const double right = window.x - (is_needed && window.x >= right_width + least_canvas_width ? width : 0);

    panel("lesson", {{0, toolbar_height}, {left, window.y}}, 0, [&] { lesson_part(ui, interface); });
    const Bounds view = around_canvas(ui, interface, {{left, toolbar_height}, {right, window.y}});
    panel("body", {{right, toolbar_height}, window}, 0,
          [&] { lesson_shares_panel ? one_panel(ui, interface) : right_panel(ui); });
    return view;
}

Bounds upright_layout(Ui& ui, Interface& interface, Vec2 window) {
    const bool has_drawer = ui.sandbox.inspector().drawer != Drawer::none;
    const double share = has_drawer ? 0.66 : (ui.shows(Control::play) ? 0.54 : 0.4);
    const double top = std::floor(share * window.y);
    const Bounds view = around_canvas(ui, interface, {{0, toolbar_height}, {window.x, top}});
    panel("body", {{0, top}, window}, 0, [&] { one_panel(ui, interface); });
    return view;
}

Bounds presenter_layout(Ui& ui, Interface& interface, Vec2 window) {
    Bounds view{{}, {window.x - std::min(presenter_width, window.x / 2), window.y}};
    panel("presenter", {{view.max.x, 0}, window}, fixed, [&] { spoken(ui, presenter_panel); });
    drawer_panel(ui, interface, view);
    return view;
}

InterfaceFrame panels(Ui& ui, Interface& interface) {
    const Vec2 window = from_imgui(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(to_imgui(window));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("Hitbox", nullptr,
                 fixed | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    const bool presenting = ui.sandbox.view().presenting;
    if (!presenting) {
        panel("toolbar", {{}, {window.x, toolbar_height}}, ImGuiWindowFlags_NoScrollbar,
              [&] { toolbar(ui, interface); });
    }
    InterfaceFrame frame;
    if (interface.gallery.open && !presenting) {
        frame = {.canvas_at = {0, toolbar_height}, .has_canvas = false};
        panel("gallery", {frame.canvas_at, window}, ImGuiWindowFlags_NoBackground,
              [&] { gallery_panel(ui, interface.gallery); });
    } else {
        const auto working_layout = is_upright() ? upright_layout : wide_layout;
        const Bounds view = (presenting ? presenter_layout : working_layout)(ui, interface, window);
        canvas_panel(ui, view);
        frame.canvas_at = view.min;
    }
    ImGui::End();
    return frame;
}

} // namespace

InterfaceFrame run_interface(Sandbox& sandbox, Course& course, Interface& interface,
                             const FrameInput& frame_input) {
    const bool asking = is_asking(sandbox, interface);
    const bool in_menu = is_any_popup_open();
    pass_time(course, sandbox, {frame_input.seconds, !asking});
    interface.screen = {};
    Ui ui{sandbox, course, interface.screen, frame_input.fingers};
    use_theme(sandbox.preferences().theme);
    steer_focus();
    scroll_by_touch();

    InterfaceFrame frame = panels(ui, interface);
    if (!asking && !in_menu) {
        read_keys(ui);
    }

    for (const std::filesystem::path& path : frame_input.dropped) {
        open_file(ui, path);
    }
    if (frame_input.link) {
        ui.act(LeaveFor{command::OpenLink{*frame_input.link}});
    }
    if (const std::optional<LevelForMover> level = interface.code.take_put_off()) {
        ui.act(LeaveFor{level->open, {level->run}});
    }
    if (frame_input.close_requested) {
        quit(ui);
    }
    // Whatever else the user turns to, they need to see the scene for it.
    const bool turned_away = ui.leaving || (!frame.has_canvas && !ui.commands.empty());
    interface.gallery.open = ui.wants_gallery || (interface.gallery.open && !turned_away);
    if (game_has_keys(sandbox)) {
        steer_player(ui, !asking && !in_menu && frame.has_canvas);
    }
    dialogs(ui, interface, frame);
    frame.quit = ui.quit;
    frame.busy = sandbox.inspector().drawer == Drawer::crowd && interface.race && !interface.race->is_over();

    // A gesture takes in the edits of the frames in which it begins and ends.
    const bool gesturing = ImGui::IsAnyItemActive() || (is_key_gesture() && !game_has_keys(sandbox));
    if (gesturing != sandbox.document().undo.in_gesture) {
        ui.commands.emplace(gesturing ? ui.commands.begin() : ui.commands.end(),
                            Command{command::Gesture{gesturing}});
    }
    for (const auto& command : ui.commands) {
        std::visit(Overloaded{[&](const Command& c) { perform(sandbox, c); },
                              [&](const CourseCommand& c) { perform(course, sandbox, c); }},
                   command);
    }
    interface.code.serve(sandbox);
    frame.busy = frame.busy || interface.code.is_busy();
    watch(course, sandbox);
    return frame;
}

} // namespace hitbox
