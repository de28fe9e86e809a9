#include "ui/files/forms.hpp"

#include "base/errors.hpp"
#include "base/unicode.hpp"
#include "platform/paths.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/lab/plots.hpp"
#include "scene/limits.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

void prepare_worksheet(const Ui& ui, SaveForms& forms) {
    const std::optional<Attempt>& attempt = ui.course.attempt;
    if (!attempt || attempt->lesson.questions.empty()) {
        return;
    }
    forms.worksheet.lesson = attempt->lesson.file;
    forms.worksheet_title = attempt->lesson.title;
    forms.worksheet.count = attempt->lesson.has_ranges ? WorksheetOptions{}.count
                                                       : static_cast<int>(attempt->lesson.questions.size());
}

void lessons_with_ranges(Ui& ui, std::span<const LessonEntry> lessons, SaveForms& forms) {
    for (const LessonEntry& entry : lessons) {
        ImGui::PushID(&entry);
        if (entry.has_ranges &&
            menu_item(ui, shortened(entry.title, 50), {.ticked = entry.path == forms.worksheet.lesson})) {
            forms.worksheet.lesson = entry.path;
            forms.worksheet_title = entry.title;
        }
        ImGui::PopID();
    }
}

void whole_number_row(Ui& ui, const char* name, const char* tip, int& value, Interval slider,
                      Interval allowed) {
    if (const auto wanted = slider_row(ui, {name, "", tip, slider.min, slider.max, allowed}, value)) {
        value = static_cast<int>(std::lround(std::clamp(*wanted, allowed.min, allowed.max)));
    }
}

bool show_worksheet(Ui& ui, SaveForms& forms) {
    WorksheetOptions& options = forms.worksheet;
    paragraph(
        ui, "A lesson's questions, each with different numbers, and then a worked key on a page of its own.");
    const std::string label =
        (options.lesson.empty() ? "Choose a lesson" : shortened(forms.worksheet_title, 40)) + "  ▾";
    ImGui::Spacing();
    start_row("Lesson");
    if (const Scope list = drop_down(ui, "Worksheet lesson", "The lessons that have ranges for their numbers",
                                     {.width = share_of_line(1), .label = label})) {
        for (const auto& [folder, lessons] : ui.course.folders) {
            lessons_with_ranges(ui, lessons, forms);
        }
        lessons_with_ranges(ui, ui.course.lessons, forms);
    }
    whole_number_row(ui, "Questions", "How many questions", options.count, {1, 40},
                     {1, WorksheetOptions::most_questions});
    whole_number_row(ui, "Sheet", "Each sheet has other numbers. On the command line, this is the seed.",
                     options.seed, {1, 40}, {0, 1e6});
    return !options.lesson.empty();
}

void prepare_hand_in(const Ui& ui, SaveForms& forms) {
    forms.student = ui.sandbox.preferences().present_student().name;
}

bool show_hand_in(Ui& ui, SaveForms& forms) {
    const Student& student = ui.sandbox.preferences().present_student();
    paragraph(ui, "This saves one small file for your teacher, with your name, the tasks that you have done, "
                  "and your first guesses.");
    const auto finished =
        std::ranges::count_if(student.lessons, [](const auto& entry) { return entry.second.was_finished; });
    note(ui, fmt::format("Lessons begun: {}. Finished: {}.", student.lessons.size(), finished));
    for (const auto& [id, record] : student.lessons) {
        if (const std::filesystem::path file = id; !record.outline && file.has_parent_path()) {
            paragraph(ui, inked(Ink::bad,
                                fmt::format("“{}” is left out, as its file is gone or damaged. To hand it "
                                            "in, put it back where it was, and open it.",
                                            to_utf8(file.filename().string()))));
        }
    }
    ImGui::Spacing();
    if (ImGui::IsWindowAppearing() && forms.student.empty()) {
        ImGui::SetKeyboardFocusHere();
    }
    text_field(ui, "Your name", forms.student, "As your teacher knows it");
    text_field(ui, "Your student number, if you have one", forms.student_number,
               "It goes beside your name in the table of marks");
    const std::string_view name = trimmed(forms.student);
    if (name.empty()) {
        paragraph(ui, in_violet("Type your name first."));
    } else if (!student.name.empty() && !same_word(name, student.name)) {
        paragraph(ui,
                  in_violet(fmt::format(
                      "This is the work of {}. For a record of your own, choose File > Lessons > Student.",
                      shortened(student.name, 40))));
    }
    return !name.empty();
}

void prepare_marks(const Ui& ui, SaveForms& forms) {
    try {
        forms.marks = marks_in(ui.hand_ins, ui.course);
    } catch (const InputError& error) {
        forms.marks = {.unread = {error.what()}};
    }
}

bool show_marks(Ui& ui, SaveForms& forms) {
    const Marks& marks = forms.marks;
    if (marks.totals.empty()) {
        paragraph(ui,
                  in_violet("There is no hand-in in this folder. Students save one with File > Hand in."));
    }
    ImGui::SetNextWindowSizeConstraints({0, 0},
                                        {FLT_MAX, std::max(ImGui::GetIO().DisplaySize.y - 220, 1.0F)});
    ImGui::BeginChild("marks", {}, ImGuiChildFlags_AutoResizeY);
    Section section{.table = {{"Student", "Tasks done", "Guesses", "Right"}}};
    for (const MarksTotal& total : marks.totals) {
        section.table.push_back({shortened(total.name, 20) + " " + muted(shortened(total.number, 10)),
                                 fmt::format("{} of {}", total.tasks_done, total.tasks_set),
                                 fmt::to_string(total.guesses_made),
                                 fmt::format("{} of {}", total.guesses_right, total.guesses_made)});
    }
    if (!marks.totals.empty()) {
        show_explanation(ui, {section});
    }
    for (const std::string& problem : marks.unread) {
        paragraph(ui, inked(Ink::bad, "Could not read " + without_page_folders(to_utf8(problem))));
    }
    ImGui::EndChild();
    note(ui, "Save… writes a table for a spreadsheet, with every lesson's tasks and first guesses.");
    return !marks.totals.empty();
}

std::string what_is_written(const ExportChoice& choice, const Sandbox& sandbox) {
    switch (choice.format) {
    case ExportFormat::svg:
        return "A drawing of this moment, which stays sharp at any size.";
    case ExportFormat::png:
        return choice.figure.size ? "A picture of this moment."
                                  : "A picture of this moment, with twice the screen's detail.";
    case ExportFormat::gif:
        if (const double seconds = seconds_to_animate(sandbox); seconds > 0) {
            return fmt::format("An animation of {} s of the run, from its start.", number(seconds, 1));
        }
        return "An animation of the algorithm in the Steps tab, with one picture for each step.";
    case ExportFormat::csv:
        break;
    }
    return choice.row_interval ? "A short table for a lab report, with units, masses and round times."
                               : "A table for a spreadsheet, with a row for each timestep.";
}

void size_controls(Ui& ui, std::optional<Vec2>& size) {
    constexpr std::array<Option, 3> names{
        {{"As on screen",
          "The canvas keeps the size that it has now. Plots and a caption add to its height."},
         {"Slide", "1280 by 720 pixels"},
         {"Handout", "800 by 500 pixels"}}};
    const std::array<std::optional<Vec2>, 3> sizes{std::nullopt, Vec2{1280, 720}, Vec2{800, 500}};
    heading(ui, "Size");
    if (const auto chosen = choice_row(ui, names, std::ranges::find(sizes, size) - sizes.begin(), Ink::a)) {
        size = sizes.at(*chosen);
    }
    const NumberField field{"Pixels", " px", "The width and the height.", 0, 2000, {16, limit::image_side}};
    if (const std::optional<Vec2> typed = pair_row(ui, field, size.value_or(ui.sandbox.view().canvas))) {
        size = glm::round(*typed);
    }
}

void row_controls(Ui& ui, std::optional<double>& interval) {
    constexpr std::array<Option, 2> kinds{
        {{"Every timestep", "Every digit, in the columns of hitbox simulate --csv"},
         {"Short, with units", "Six figures, at round times"}}};
    heading(ui, "Rows");
    if (const auto chosen = choice_row(ui, kinds, interval ? 1 : 0, Ink::a)) {
        interval = chosen == 1 ? std::optional(0.1) : std::nullopt;
    }
    const Scope disabled = disabled_if(!interval);
    const NumberField field{"A row every", " s", "The time between two rows", 0.05, 1, {0.001, 3600}};
    if (const std::optional<double> seconds = slider_row(ui, field, interval.value_or(0.1), Ink::a)) {
        interval = seconds;
    }
}

void pane_controls(Ui& ui, ExportChoice& choice) {
    const auto toggle = [&](const char* name, bool& on, const char* tip, bool offered = true) {
        const Scope disabled = disabled_if(!offered);
        on = checkbox(ui, name, on && offered, tip) != on;
    };
    FigureOptions& figure = choice.figure;
    const bool is_still = choice.format != ExportFormat::gif;
    figure.question = figure.question && is_still;
    const bool has_hit = is_still && has_picture(ui.sandbox, {.before_after = true});
    figure.before_after = figure.before_after && has_hit;
    heading(ui, "Panes");
    ImGui::BeginGroup();
    toggle("The scene", figure.panes.scene, "The bodies, and all that is drawn on them.",
           !figure.before_after);
    toggle("The second view", figure.panes.second_view, "The view that is open beside the scene.",
           second_view(ui.sandbox) != SecondView::none && !figure.question && !figure.before_after);
    toggle("Before and after", figure.before_after,
           "Two pictures of the last or the next collision of A and B, in place of the scene.", has_hit);
    toggle("A caption", figure.panes.caption, "The words and the numbers of the open tab.",
           (is_still || seconds_to_animate(ui.sandbox) == 0) && !figure.question);
    toggle("Hide the answer", figure.question,
           "Makes an exercise, with a caption that lists what is given and asks for the answer.", is_still);
    ImGui::EndGroup();
    ImGui::SameLine(0, 16);
    ImGui::BeginGroup();
    for (std::size_t i = 0; i < all_plots.size(); ++i) {
        if (i == all_plots.size() / 2) {
            ImGui::EndGroup();
            ImGui::SameLine(0, 16);
            ImGui::BeginGroup();
        }
        toggle(fmt::format("{} plot", all_plots.at(i).title).c_str(), figure.panes.plots.at(i),
               all_plots.at(i).meaning);
    }
    ImGui::EndGroup();
}

/// Ticks the panes that are on screen, and keeps the other choices from the last export.
void prepare_export(const Ui& ui, SaveForms& forms) {
    ExportChoice& choice = forms.export_choice;
    const Inspector& inspector = ui.sandbox.inspector();
    choice.figure.panes = {.plots = inspector.drawer == Drawer::plots ? inspector.plots : Panes{}.plots};
    choice.figure.question = choice.figure.before_after = false;
    if (ui.sandbox.units() == Units::metres && choice.format != ExportFormat::csv) {
        choice.row_interval = choice.row_interval.value_or(0.1);
    }
}

bool show_export(Ui& ui, SaveForms& forms) {
    ExportChoice& choice = forms.export_choice;
    constexpr std::array<Option, 4> formats{
        {{"SVG drawing", ""}, {"PNG picture", ""}, {"GIF animation", ""}, {"CSV table", ""}}};
    heading(ui, "Format");
    choice.format = choice_row(ui, formats, choice.format, Ink::a).value_or(choice.format);
    note(ui, what_is_written(choice, ui.sandbox));

    // A table has no theme or panes. Those controls stay in their places, so that the dialog does not jump.
    choice.format == ExportFormat::csv ? row_controls(ui, choice.row_interval)
                                       : size_controls(ui, choice.figure.size);
    ImGui::BeginDisabled(choice.format == ExportFormat::csv);
    constexpr std::array<Option, 2> themes{{{"Dark", "For a screen."}, {"Light", "For paper."}}};
    heading(ui, "Theme");
    choice.figure.theme = choice_row(ui, themes, choice.figure.theme, Ink::a).value_or(choice.figure.theme);
    pane_controls(ui, choice);
    ImGui::EndDisabled();
    const bool is_complete = choice.format == ExportFormat::csv || has_picture(ui.sandbox, choice.figure);
    if (!is_complete) {
        paragraph(ui, inked(Ink::bad, "There is nothing to draw. Tick the scene or a plot."));
    }
    return is_complete;
}

} // namespace

const SaveForm* form_for(FileTask task) {
    static const std::map<FileTask, SaveForm> forms{
        {FileTask::export_file, {"Export", prepare_export, show_export, "Export…", 560, false}},
        {FileTask::save_lesson, {"Save as lesson", prepare_draft, show_draft}},
        {FileTask::worksheet, {"Make a worksheet", prepare_worksheet, show_worksheet}},
        {FileTask::hand_in, {"Hand in", prepare_hand_in, show_hand_in}},
        {FileTask::marks, {"Marks", prepare_marks, show_marks}}};
    return forms.contains(task) ? &forms.at(task) : nullptr;
}

} // namespace hitbox
