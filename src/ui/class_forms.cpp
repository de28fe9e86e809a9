#include "ui/class_forms.hpp"

#include "course/hand_in.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

struct AnswerKind {
    const char* measure;
    const char* label;
};

/// The measures that suit most questions. A lesson file can name any other.
constexpr auto answer_kinds = std::to_array<AnswerKind>({
    {"speed_a", "A's speed"},
    {"speed_b", "B's speed"},
    {"velocity_x_a", "A's velocity along x"},
    {"velocity_x_b", "B's velocity along x"},
    {"velocity_y_a", "A's velocity along y"},
    {"velocity_y_b", "B's velocity along y"},
    {"momentum_a", "The size of A's momentum"},
    {"momentum_b", "The size of B's momentum"},
    {"total_momentum_x", "The total momentum along x"},
    {"total_momentum_y", "The total momentum along y"},
    {"energy_a", "A's kinetic energy"},
    {"energy_b", "B's kinetic energy"},
    {"total_energy", "The total kinetic energy"},
    {"energy_lost", "The energy lost in the hit"},
    {"parting_angle", "The angle between the paths"},
    {"intersects", "Whether A and B intersect"},
    {"distance", "The gap between A and B"},
    {"depth", "The depth of the overlap"},
    {"", "One of my own choices"},
});

void prepare_draft(const Ui& ui, ClassForms& forms) {
    const Scene& scene = ui.sandbox.scene();
    if (forms.drafted_scene != scene.title) {
        forms.drafted_scene = scene.title;
        forms.draft = {scene.title, ui.course.attempt ? ui.course.attempt->lesson.text : scene.description};
        if (const std::optional<InspectedHit> hit =
                ui.sandbox.snapshot().pair ? ui.sandbox.next_hit() : std::nullopt) {
            forms.draft.seconds = std::ceil(hit->impact.time * 10 + 2) / 10; // Just after the hit.
        }
    }
    if (const double now = ui.sandbox.playback().time(); now > 0) {
        forms.draft.seconds = std::ceil(now * 100) / 100;
    }
}

void answer_rows(Ui& ui, LessonDraft& draft) {
    const auto chosen = std::ranges::find(answer_kinds, draft.ask, &AnswerKind::measure);
    const std::string label = fmt::format("{}  ▾", chosen->label);
    start_row("Answer");
    if (begin_menu(ui, "Answer", "Hitbox runs the scene, and measures this",
                   {.width = share_of_line(1), .label = label})) {
        for (const AnswerKind& kind : answer_kinds) {
            if (menu_item(ui, kind.label, nullptr, draft.ask == kind.measure)) {
                draft.ask = kind.measure;
            }
        }
        ImGui::EndPopup();
    }
    if (draft.ask.empty()) {
        text_field(ui, "Choices", draft.choices, "One on each line, with a * before the right one", 3);
    }
    const NumberField after{"After",
                            " s",
                            "How long the scene runs, from its start, before the answer is read",
                            0,
                            10,
                            false,
                            Ink::accent,
                            {0, 20'000 * ui.sandbox.scene().settings.timestep}};
    draft.seconds = slider_row(ui, after, draft.seconds).value_or(draft.seconds);
    heading(ui, "The reason, shown with the answer");
    text_field(ui, "Reason", draft.because, "Why that is the answer", 2);
}

bool show_draft(Ui& ui, ClassForms& forms) {
    LessonDraft& draft = forms.draft;
    text_field(ui, "Title", draft.title, "The lesson's name in the menu");
    heading(ui, "A question to predict, if you want one");
    text_field(ui, "Question", draft.question,
               "It comes first, beside the scene as it starts. Give its numbers.", 3);
    if (!trimmed(draft.question).empty()) {
        answer_rows(ui, draft);
    }
    heading(ui, "The explanation");
    text_field(ui, "Explanation", draft.text, "It comes after the question, with the scene to play with", 4);
    const std::string fault = fault_in(draft, ui.sandbox);
    if (!fault.empty()) {
        paragraph(ui, in_violet(fault));
    }
    return fault.empty();
}

void prepare_worksheet(const Ui& ui, ClassForms& forms) {
    const std::optional<Attempt>& attempt = ui.course.attempt;
    if (!attempt || attempt->lesson.questions.empty()) {
        return;
    }
    forms.worksheet.lesson =
        attempt->index ? attempt->series[*attempt->index].path : std::filesystem::path(attempt->id);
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
    forms.left_out = lesson_left_out(ui.course, ui.sandbox);
}

bool show_hand_in(Ui& ui, ClassForms& forms) {
    const Preferences& preferences = ui.sandbox.preferences();
    paragraph(ui, "This saves one small file for your teacher, with your name, the tasks that you have done, "
                  "and your first guesses.");
    const std::set<std::string> begun = lessons_begun(preferences);
    paragraph(ui, muted(fmt::format("Lessons begun: {}. Finished: {}.", begun.size(),
                                    preferences.lessons_done.size())));
    if (forms.left_out) {
        paragraph(
            ui,
            inked(Ink::bad,
                  fmt::format(
                      "A lesson whose file is gone or damaged is left out. To hand it in, put it back at {}",
                      *forms.left_out)));
    }
    ImGui::Spacing();
    if (ImGui::IsWindowAppearing() && forms.student.empty()) {
        ImGui::SetKeyboardFocusHere();
    }
    text_field(ui, "Your name", forms.student, "As your teacher knows it");
    const bool has_name = !trimmed(forms.student).empty();
    if (!has_name) {
        paragraph(ui, in_violet("Type your name first."));
    }
    return has_name;
}

constexpr ClassForm lesson_form{
    "Save as lesson", prepare_draft, show_draft,
    [](const ClassForms& forms, const std::filesystem::path& path) -> CourseCommand {
        return command::SaveLesson{path, forms.draft};
    }};
constexpr ClassForm worksheet_form{
    "Make a worksheet", prepare_worksheet, show_worksheet,
    [](const ClassForms& forms, const std::filesystem::path& path) -> CourseCommand {
        return command::SaveWorksheet{path, forms.worksheet};
    }};
constexpr ClassForm hand_in_form{
    "Hand in", prepare_hand_in, show_hand_in,
    [](const ClassForms& forms, const std::filesystem::path& path) -> CourseCommand {
        return command::SaveHandIn{path, forms.student};
    }};

} // namespace

const ClassForm* form_for(FileTask task) {
    switch (task) {
    case FileTask::save_lesson:
        return &lesson_form;
    case FileTask::worksheet:
        return &worksheet_form;
    case FileTask::hand_in:
        return &hand_in_form;
    default:
        return nullptr;
    }
}

} // namespace hitbox
