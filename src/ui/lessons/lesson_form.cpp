// The form of Save as lesson. It shows one question or task at a time, so it stays small.
#include "base/errors.hpp"
#include "platform/paths.hpp"
#include "ui/files/forms.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

struct AnswerKind {
    const char* measure;
    const char* label;
};

/// The measures that suit most questions and tasks. A lesson file can name any other.
constexpr auto answer_kinds = std::to_array<AnswerKind>({
    {"speed_a", "A's speed"},
    {"speed_b", "B's speed"},
    {"impulse", "The impulse of the hit"},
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
    {"average_force", "The average force of a soft hit"},
    {"greatest_force", "The greatest force of a soft hit"},
    {"greatest_squeeze", "The greatest squeeze of a soft hit"},
    {"direction_a", "A's direction"},
    {"direction_b", "B's direction"},
    {"spin_b", "B's spin"},
    {"rise_b", "How far B has risen"},
    {"parting_angle", "The angle between the paths"},
    {"intersects", "Whether A and B intersect"},
    {"distance", "The gap between A and B"},
    {"depth", "The depth of the overlap"},
});

std::string label_of(const std::string& measure) {
    const auto kind = std::ranges::find(answer_kinds, measure, &AnswerKind::measure);
    return kind != answer_kinds.end() ? kind->label : "As in the lesson's file";
}

const Measure* find_measure(std::string_view name) {
    const auto found = std::ranges::find(all_measures(), name, &Measure::name);
    return found != all_measures().end() ? &*found : nullptr;
}

/// A field's unit goes into a format string, where a percent sign would have a meaning.
const char* unit_in_field(Dimension dimension, const Ui& ui) {
    return dimension == Dimension::percent ? "" : unit_of(dimension, ui.sandbox.units());
}

/// All of the draft that its answers depend on.
LessonDraft without_words(const LessonDraft& draft) {
    LessonDraft bare{.title = draft.title.substr(0, 1), .questions = draft.questions};
    for (DraftQuestion& question : bare.questions) {
        question.fields.text = trimmed(question.fields.text).empty() ? "" : "?";
        question.fields.because.clear();
    }
    return bare;
}

/// A run may take a while, so it waits until a slider is let go, and is not made for each letter.
void try_draft(const Ui& ui, const LessonDraft& draft, DraftTrial& trial) {
    const bool can_wait = trial.of && ImGui::GetIO().WantTextInput && trial.fault.empty() &&
                          without_words(*trial.of) == without_words(draft);
    if (trial.of == draft || can_wait || ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        return;
    }
    trial = {draft};
    try {
        trial.lesson = drafted_lesson(draft, draft_source(ui.course, ui.sandbox));
    } catch (const InputError& error) {
        trial.fault = without_page_folders(error.what());
    }
}

/// The line that chooses, adds, moves and deletes the questions or the tasks. Returns the open one, or null.
template <class Item>
Item* item_line(Ui& ui, std::vector<Item>& items, std::size_t& open, const char* kind, const Item& fresh) {
    open = std::min(open, std::max<std::size_t>(items.size(), 1) - 1);
    if (!items.empty()) {
        const std::string label = fmt::format("{} of {}  ▾", open + 1, items.size());
        if (const Scope list = drop_down(ui, fmt::format("Which {}", kind), "Choose the one to change",
                                         {.width = 90, .label = label, .list_width = 420})) {
            for (std::size_t i = 0; i < items.size(); ++i) {
                const std::string& text = items[i].fields.text;
                const std::string first_line = shortened(text.substr(0, text.find('\n')), 48);
                if (menu_item(ui, fmt::format("{}. {}", i + 1, first_line), {.ticked = i == open})) {
                    open = i;
                }
            }
        }
        for (const auto& [name, to] : {std::pair{"Earlier", open - 1}, {"Later", open + 1}}) {
            ImGui::SameLine();
            if (button(ui, name, "Change its place in the lesson", {.enabled = to < items.size()})) {
                std::swap(items[open], items[to]);
                open = to;
            }
        }
        ImGui::SameLine();
        if (button(ui, "Delete", "Take it out of the lesson")) {
            items.erase(items.begin() + static_cast<std::ptrdiff_t>(open));
            open -= open > 0 && open == items.size() ? 1 : 0;
        }
        ImGui::SameLine();
    }
    if (button(ui, fmt::format("Add a {}", kind), "It goes last") && items.size() < most_questions) {
        open = items.size();
        items.push_back(fresh);
        ImGui::SetKeyboardFocusHere(); // Its text comes next.
    }
    return items.empty() ? nullptr : &items[open];
}

void answer_menu(Ui& ui, QuestionFields& question) {
    constexpr std::array<const char*, 2> own{"One of my own choices", "My own number"};
    const auto source = static_cast<std::size_t>(question.source);
    const std::string label = (source == 0 ? label_of(question.ask) : own.at(source - 1)) + "  ▾";
    start_row("Answer");
    const Scope list =
        drop_down(ui, "Answer", "Hitbox runs the scene and measures this, unless you give the answer",
                  {.width = share_of_line(1), .label = label, .list_width = 300});
    if (!list) {
        return;
    }
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (menu_item(ui, own.at(i), {.ticked = source == i + 1})) {
            question.source = static_cast<AnswerSource>(i + 1);
        }
    }
    ImGui::Separator();
    for (const AnswerKind& kind : answer_kinds) {
        if (menu_item(ui, kind.label, {.ticked = source == 0 && question.ask == kind.measure})) {
            question.source = AnswerSource::measure;
            question.ask = kind.measure;
        }
    }
}

void own_number_row(Ui& ui, QuestionFields& question) {
    const auto name_of_unit = [&](Dimension dimension) {
        return dimension == Dimension::none ? "no unit"
                                            : std::string(trimmed(unit_of(dimension, ui.sandbox.units())));
    };
    start_row("Number");
    const std::string label = name_of_unit(question.dimension) + "  ▾";
    if (const Scope list = drop_down(ui, "Unit", "For any other unit, name it in the question",
                                     {.width = 120, .label = label})) {
        for (int i = 0; i <= static_cast<int>(Dimension::percent); ++i) {
            if (const auto dimension = static_cast<Dimension>(i);
                menu_item(ui, name_of_unit(dimension), {.ticked = dimension == question.dimension})) {
                question.dimension = dimension;
            }
        }
    }
    ImGui::SameLine();
    const NumberField field{"Number", unit_in_field(question.dimension, ui), "The right answer", 0, 9};
    question.number = number_cell(ui, "Number", field, question.number).value_or(question.number);
}

void question_rows(Ui& ui, QuestionFields& question, const std::string& answer) {
    text_field(ui, "Question", question.text,
               "It comes first, beside the scene as it starts. Give its numbers.", 5);
    if (trimmed(question.text).empty()) {
        note(ui, "Type a question to predict, if you want one.");
        return;
    }
    answer_menu(ui, question);
    if (question.source == AnswerSource::choices) {
        text_field(ui, "Choices", question.choices,
                   "One on each line, in order, with a * before the right one", 4);
    } else if (question.source == AnswerSource::number) {
        own_number_row(ui, question);
    }
    const char* wait = "How long the scene runs, from its start, before the answer is shown";
    const NumberField after{"After", " s", wait, 0, 10, up_to(20'000 * ui.sandbox.scene().settings.timestep)};
    question.seconds = slider_row(ui, after, question.seconds).value_or(question.seconds);
    if (question.source != AnswerSource::choices) {
        const char* tip = "A guess that is this close to the answer counts as right";
        const NumberField within{"Within, %", "", tip, 0, 20, up_to(100)};
        question.tolerance = slider_row(ui, within, question.tolerance).value_or(question.tolerance);
    }
    if (question.source == AnswerSource::measure) {
        paragraph(ui, "Hitbox measures: " + in_pink(answer.empty() ? "no answer" : answer));
    }
    heading(ui, "The reason, shown with the answer");
    text_field(ui, "Reason", question.because, "Why that is the answer", 2);
}

void task_rows(Ui& ui, TaskFields& task) {
    text_field(ui, "Task", task.text, "What the student is to bring about", 2);
    start_row("Done when");
    const std::string label = label_of(task.measure) + "  ▾";
    if (const Scope list =
            drop_down(ui, "Done when", "The task is ticked when this comes into the range below",
                      {.width = share_of_line(1), .label = label, .list_width = 300})) {
        for (const AnswerKind& kind : answer_kinds) {
            if (find_measure(kind.measure)->words.empty() &&
                menu_item(ui, kind.label, {.ticked = task.measure == kind.measure})) {
                task.measure = kind.measure;
            }
        }
    }
    if (const Measure* measure = find_measure(task.measure)) {
        const char* tip = "The least value, and the greatest. For “at least”, make the second very large.";
        const NumberField field{"Is between", unit_in_field(measure->dimension, ui), tip, 0,
                                400 * ui.pixel_length()};
        task.range = pair_row(ui, field, task.range).value_or(task.range);
    }
    heading(ui, "A hint, if you want one");
    text_field(ui, "Hint", task.hint, "The student can ask for it", 2);
}

} // namespace

void prepare_draft(const Ui& ui, SaveForms& forms) {
    const Scene& scene = ui.sandbox.scene();
    const LessonDraft first =
        ui.course.attempt ? draft_of(ui.course.attempt->lesson) : LessonDraft{scene.title, scene.description};
    const double seconds = suggested_seconds(draft_source(ui.course, ui.sandbox).sandbox);
    if (std::exchange(forms.first_draft, first) != first) {
        forms.draft = first;
        forms.draft_file.clear();
        forms.page = forms.item = 0;
    }
    if (forms.draft.questions.empty()) {
        forms.draft.questions.push_back({{.seconds = seconds}});
    }
    // A time that Hitbox suggested follows the scene, and one that the teacher typed stays.
    for (DraftQuestion& question : forms.draft.questions) {
        if (!question.as_opened && question.fields.seconds == forms.suggested_seconds) {
            question.fields.seconds = seconds;
        }
    }
    forms.suggested_seconds = seconds;
    forms.trial = {};
}

bool show_draft(Ui& ui, SaveForms& forms) {
    constexpr std::array<Option, 3> pages{
        {{"Questions", "The student predicts these first"},
         {"Explanation", "It comes after the questions, with the scene to play with"},
         {"Tasks", "Hitbox ticks each one when the student has brought it about"}}};
    LessonDraft& draft = forms.draft;
    text_field(ui, "Title", draft.title, "The lesson's name in the menu");
    forms.page = choice_row(ui, pages, forms.page, Ink::accent).value_or(forms.page);
    ImGui::Spacing();
    try_draft(ui, draft, forms.trial);
    if (forms.page == 0) {
        const DraftQuestion fresh{{.seconds = forms.suggested_seconds}};
        if (DraftQuestion* question = item_line(ui, draft.questions, forms.item, "question", fresh)) {
            const std::vector<std::string>& answers = forms.trial.lesson.answers;
            const Scope own = with_id(forms.item);
            question_rows(ui, question->fields, forms.item < answers.size() ? answers[forms.item] : "");
        }
    } else if (forms.page == 1) {
        text_field(ui, "The explanation", draft.text, pages[1].tip, 10);
    } else if (DraftTask* task = item_line(ui, draft.tasks, forms.item, "task", {})) {
        const Scope own = with_id(forms.item);
        task_rows(ui, task->fields);
    }
    if (ui.course.attempt && ui.course.attempt->lesson.has_ranges) {
        note(ui, "Braces hold a formula of the lesson's numbers, which a worksheet varies.");
    }
    for (const std::string& change : forms.trial.lesson.changed_answers) {
        paragraph(ui, in_violet(change));
    }
    const std::string fault = forms.trial.fault.empty() ? fault_in(draft, ui.sandbox) : forms.trial.fault;
    if (!fault.empty()) {
        paragraph(ui, in_violet(fault));
    }
    return fault.empty();
}

} // namespace hitbox
