#include "ui/lessons/class_forms.hpp"

#include "base/errors.hpp"
#include "base/unicode.hpp"
#include "explain/words.hpp"
#include "platform/paths.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

void prepare_worksheet(const Ui& ui, ClassForms& forms) {
    const std::optional<Attempt>& attempt = ui.course.attempt;
    if (!attempt || attempt->lesson.questions.empty()) {
        return;
    }
    forms.worksheet.lesson = attempt->lesson.file;
    forms.worksheet_title = attempt->lesson.title;
    forms.worksheet.count = attempt->lesson.has_ranges ? WorksheetOptions{}.count
                                                       : static_cast<int>(attempt->lesson.questions.size());
}

void lessons_with_ranges(Ui& ui, std::span<const LessonEntry> lessons, ClassForms& forms) {
    for (const LessonEntry& entry : lessons) {
        ImGui::PushID(&entry);
        if (entry.has_ranges &&
            menu_item(ui, shortened(entry.title, 50), nullptr, entry.path == forms.worksheet.lesson)) {
            forms.worksheet.lesson = entry.path;
            forms.worksheet_title = entry.title;
        }
        ImGui::PopID();
    }
}

void whole_number_row(Ui& ui, const char* name, const char* tip, int& value, Interval slider,
                      Interval allowed) {
    if (const auto wanted =
            slider_row(ui, {name, "", tip, slider.min, slider.max, false, Ink::accent, allowed}, value)) {
        value = static_cast<int>(std::lround(std::clamp(*wanted, allowed.min, allowed.max)));
    }
}

bool show_worksheet(Ui& ui, ClassForms& forms) {
    WorksheetOptions& options = forms.worksheet;
    paragraph(
        ui, "A lesson's questions, each with different numbers, and then a worked key on a page of its own.");
    const std::string label =
        (options.lesson.empty() ? "Choose a lesson" : shortened(forms.worksheet_title, 40)) + "  ▾";
    ImGui::Spacing();
    start_row("Lesson");
    if (begin_menu(ui, "Worksheet lesson", "The lessons that have ranges for their numbers",
                   {.width = share_of_line(1), .label = label})) {
        for (const auto& [folder, lessons] : ui.course.folders) {
            lessons_with_ranges(ui, lessons, forms);
        }
        lessons_with_ranges(ui, ui.course.lessons, forms);
        ImGui::EndPopup();
    }
    whole_number_row(ui, "Questions", "How many questions", options.count, {1, 40},
                     {1, WorksheetOptions::most_questions});
    whole_number_row(ui, "Sheet", "Each sheet has other numbers. On the command line, this is the seed.",
                     options.seed, {1, 40}, {0, 1e6});
    return !options.lesson.empty();
}

void prepare_hand_in(const Ui& ui, ClassForms& forms) {
    forms.student = ui.sandbox.preferences().present_student().name;
}

bool show_hand_in(Ui& ui, ClassForms& forms) {
    const Student& student = ui.sandbox.preferences().present_student();
    paragraph(ui, "This saves one small file for your teacher, with your name, the tasks that you have done, "
                  "and your first guesses.");
    const auto finished =
        std::ranges::count_if(student.lessons, [](const auto& entry) { return entry.second.was_finished; });
    paragraph(ui, muted(fmt::format("Lessons begun: {}. Finished: {}.", student.lessons.size(), finished)));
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

void prepare_marks(const Ui& ui, ClassForms& forms) {
    try {
        forms.marks = marks_in(ui.hand_ins, ui.course);
    } catch (const InputError& error) {
        forms.marks = {.unread = {error.what()}};
    }
}

bool show_marks(Ui& ui, ClassForms& forms) {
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
                                 fmt::to_string(total.tasks_done), fmt::to_string(total.guesses_made),
                                 fmt::to_string(total.guesses_right)});
    }
    if (!marks.totals.empty()) {
        show_explanation(ui, {section});
    }
    for (const std::string& problem : marks.unread) {
        paragraph(ui, inked(Ink::bad, "Could not read " + without_page_folders(to_utf8(problem))));
    }
    ImGui::EndChild();
    paragraph(ui,
              muted("Save… writes a table for a spreadsheet, with every lesson's tasks and first guesses."));
    return !marks.totals.empty();
}

constexpr ClassForm marks_form{"Marks", prepare_marks, show_marks};
constexpr ClassForm lesson_form{"Save as lesson", prepare_draft, show_draft};
constexpr ClassForm worksheet_form{"Make a worksheet", prepare_worksheet, show_worksheet};
constexpr ClassForm hand_in_form{"Hand in", prepare_hand_in, show_hand_in};

} // namespace

const ClassForm* form_for(FileTask task) {
    switch (task) {
    case FileTask::save_lesson:
        return &lesson_form;
    case FileTask::worksheet:
        return &worksheet_form;
    case FileTask::hand_in:
        return &hand_in_form;
    case FileTask::marks:
        return &marks_form;
    default:
        return nullptr;
    }
}

} // namespace hitbox
