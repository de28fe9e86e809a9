#include "course/draft.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "course/question.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "sandbox/switches.hpp"
#include "scene/json_edit.hpp"
#include "scene/object_writer.hpp"
#include "scene/pictures.hpp"
#include "scene/write.hpp"

#include <cmath>
#include <sstream>

namespace hitbox {
namespace {

// The questions and tasks.

bool is_an_object(const Json& json) { return std::holds_alternative<Json::Members>(json.value); }

/// Each choice is its text, or an object if it is the right one.
Json::List choices_in(const QuestionFields& question) {
    Json::List choices;
    std::istringstream lines(question.choices);
    for (std::string line; std::getline(lines, line);) {
        const bool starred = trimmed(line).starts_with('*');
        if (const std::string text(trimmed(trimmed(line).substr(starred ? 1 : 0))); !text.empty()) {
            choices.push_back(starred ? parse_json(R"({"text": )" + to_json(text) + R"(, "right": true})", "")
                                      : Json{text});
        }
    }
    return choices;
}

/// Whether the item is new, or the teacher has changed any of these fields.
template <class Fields>
bool has_changed(const DraftItem<Fields>& item, auto... fields) {
    return !item.as_opened || (... || (item.fields.*fields != (*item.as_opened).*fields));
}

void set_text(Json& object, std::string_view key, const std::string& text) {
    text.empty() ? remove_members(object, {key}) : set_member(object, key, {text});
}

void set_answer(Json& json, const QuestionFields& question, Units units) {
    remove_members(json, {"ask", "of", "choices", "answer", "unit"});
    if (question.source == AnswerSource::measure) {
        set_text(json, "ask", question.ask);
    } else if (question.source == AnswerSource::choices) {
        set_member(json, "choices", {choices_in(question)});
    } else {
        set_member(json, "answer", {question.number});
        set_text(json, "unit", std::string(trimmed(unit_of(question.dimension, units))));
    }
}

/// The text of a key as it is written, with its formulas. Empty if there is none.
std::string written_text(const Json& object, std::string_view key) {
    const auto field = find_key({.json = &object}, key);
    return field ? read_text(*field) : "";
}

DraftQuestion draft_of(const Question& question, const Json& written) {
    QuestionFields fields{.text = written_text(written, "text"),
                          .seconds = question.seconds,
                          .tolerance = question.tolerance,
                          .because = written_text(written, "because")};
    const Field field{.json = &written};
    if (const auto choices = find_key(field, "choices")) {
        fields.source = AnswerSource::choices;
        for (const Field& choice : read_list(*choices)) {
            const bool is_plain = !is_an_object(*choice.json);
            const auto right = is_plain ? std::nullopt : find_key(choice, "right");
            const bool is_starred = !is_plain && (find_key(choice, "when") || (right && read_flag(*right)));
            fields.choices += (is_starred ? "* " : "") +
                              (is_plain ? read_text(choice) : written_text(*choice.json, "text")) + "\n";
        }
    } else if (question.own_answer) {
        fields.source = AnswerSource::number;
        fields.number = *question.own_answer;
        fields.dimension = question.answer.dimension;
    } else {
        fields.ask = question.answer.name;
    }
    return {fields, fields, json_text(written)};
}

DraftTask draft_of(const Task& task, const Json& written) {
    TaskFields fields{written_text(written, "text"), written_text(written, "hint"), ""};
    if (const auto& [measure, ranges] = task.when.front(); task.when.size() == 1 && ranges.size() == 1 &&
                                                           measure->words.empty() &&
                                                           std::isfinite(ranges[0].max - ranges[0].min)) {
        fields.measure = measure->name;
        fields.range = {ranges[0].min, ranges[0].max};
    }
    return {fields, fields, json_text(written)};
}

/// What must change before the item can be saved, as a sentence. Empty if nothing must.
std::string fault_in(const DraftQuestion& question) {
    if (question.fields.source != AnswerSource::choices ||
        !has_changed(question, &QuestionFields::source, &QuestionFields::choices)) {
        return "";
    }
    const Json::List choices = choices_in(question.fields);
    return choices.size() < 2 || std::ranges::count_if(choices, is_an_object) != 1
               ? "Write two or more choices, one on each line, with a * before the right one."
               : "";
}

std::string fault_in(const DraftTask& task) {
    return task.fields.range.x > task.fields.range.y ? "Put the smaller number first." : "";
}

Json json_of(const DraftQuestion& question, Units units) {
    using Fields = QuestionFields;
    const Fields& fields = question.fields;
    Json json = parse_json(question.json, "");
    set_text(json, "text", fields.text);
    if (has_changed(question, &Fields::seconds)) {
        const Json* old = find_member(json, "set");
        Json set = old != nullptr && is_an_object(*old) ? *old : Json{Json::Members{}};
        set_member(set, "seconds", {fields.seconds});
        set_member(json, "set", std::move(set));
    }
    if (has_changed(question, &Fields::source, &Fields::ask, &Fields::choices, &Fields::number,
                    &Fields::dimension)) {
        set_answer(json, fields, units);
    }
    if (fields.tolerance != question.as_opened.value_or(Fields{}).tolerance) {
        set_member(json, "tolerance", {fields.tolerance});
    }
    set_text(json, "because", fields.because);
    return json;
}

Json json_of(const DraftTask& task) {
    Json json = parse_json(task.json, "");
    set_text(json, "text", task.fields.text);
    set_text(json, "hint", task.fields.hint);
    if (has_changed(task, &TaskFields::measure, &TaskFields::range) && !task.fields.measure.empty()) {
        const Json range{Json::Members{{"min", {task.fields.range.x}}, {"max", {task.fields.range.y}}}};
        set_member(json, "when", {Json::Members{{task.fields.measure, range}}});
    }
    return json;
}

bool is_blank(const auto& item) { return trimmed(item.fields.text).empty(); }

void put_items(Json& file, std::string_view key, const auto& items, const auto& json_of_item) {
    Json::List list;
    for (const auto& item : items) {
        if (!is_blank(item)) {
            list.push_back(json_of_item(item));
        }
    }
    // A lesson's identity is a hash of its file, so a lone `question` keeps that form.
    if (key == "questions" && list.size() == 1 && find_member(file, "question") != nullptr) {
        set_member(file, "question", list.front());
        return;
    }
    remove_members(file, {key == "questions" ? "question" : key});
    list.empty() ? remove_members(file, {key}) : set_member(file, key, {std::move(list)});
}

// The scene and the view.

/// The parts of the view that a scene cannot hold. Any other change in the old view is in the scene by now.
Json view_json(const Sandbox& sandbox, const Json* old_view) {
    const Inspector& inspector = sandbox.inspector();
    ObjectWriter members;
    members.add("select",
                std::string(sandbox.selection().selected == sandbox.selection().choice.a ? "a" : "b"));
    if (inspector.tab == Tab::steps) {
        members.add("algorithm", algorithm_names.at(static_cast<std::size_t>(inspector.algorithm)));
    }
    if (inspector.mistake) {
        members.add("mistake", std::string(info_of(*inspector.mistake).id));
    }
    if (inspector.diagram != Diagram::none) {
        members.add("diagram", diagram_names.at(static_cast<std::size_t>(inspector.diagram)));
    }
    members.add_if("fits", inspector.fits);
    for (const char* key : {"seconds", "play"}) {
        if (const Json* kept = old_view != nullptr ? find_member(*old_view, key) : nullptr) {
            members.add_json(key, json_text(*kept));
        }
    }
    return parse_json(members.on_one_line(), "");
}

Json scene_json(Scene scene) {
    scene.title = scene.description = scene.topic = "";
    scene.claim.reset();
    scene.subject = {};
    return parse_json(to_json(scene), "");
}

void swap_bodies(Scene& scene, BodyId one, BodyId other) {
    std::swap(scene.bodies[one], scene.bodies[other]);
    for (Joint& joint : scene.joints) {
        for (BodyId* id : {&joint.a, &joint.b}) {
            *id = *id == one ? other : (*id == other ? one : *id);
        }
    }
}

/// A lesson's A and B are its first two bodies, so in a scene that is no lesson yet, the chosen pair moves
/// there.
Scene scene_for_lesson(const Sandbox& sandbox, const std::filesystem::path& file) {
    Scene scene = scene_as_shown(sandbox);
    if (!sandbox.document().is_lesson) {
        const BodyId a = *sandbox.selection().choice.a;
        const BodyId b = *sandbox.selection().choice.b;
        swap_bodies(scene, 0, a);
        swap_bodies(scene, 1, b == 0 ? a : b);
    }
    pack_pictures(file, scene, sandbox.sprites());
    return scene;
}

std::size_t formulas_in_scene(const Json& file) {
    std::size_t count = 0;
    for (const char* key : {"scene", "view"}) {
        const Json* part = find_member(file, key);
        const std::string text = part != nullptr ? json_text(*part) : "";
        for (std::size_t at = 0; (at = text.find("\"{", at + 1)) != std::string::npos;) {
            ++count;
        }
    }
    return count;
}

/// A scene that has formulas keeps them, and takes only the changes that were made to it.
void put_scene(Json& file, const Json& scene, const Sandbox& sandbox, const Lesson& old) {
    const std::size_t formulas = old.has_ranges ? formulas_in_scene(file) : 0;
    set_member(file, "view", view_json(sandbox, find_member(file, "view")));
    const Json* written = find_member(file, "scene");
    set_member(file, "scene",
               formulas > 0 && is_an_object(*written) ? with_changes(*written, scene_json(old.scene), scene)
                                                      : scene);
    if (formulas_in_scene(file) < formulas) {
        throw InputError(
            "A value that comes from the lesson's `numbers` has changed, so its questions would no "
            "longer match its scene. Undo that change, or make it in the lesson's file.");
    }
}

// The checks before saving.

/// Empty if the question has no answer.
std::string measured_answer(const Lesson& lesson, const Question& question, Sandbox trial) {
    const double value = reveal_answer(lesson, question, trial);
    return std::isnan(value) ? "" : answer_text(question, value, trial.units());
}

void measure_answers(DraftedLesson& drafted, const LessonDraft& draft, const Lesson& lesson,
                     const Lesson& old, const Sandbox& sandbox) {
    std::size_t i = 0;
    for (const DraftQuestion& drafted_question : draft.questions) {
        std::string& answer = drafted.answers.emplace_back();
        if (is_blank(drafted_question)) {
            continue;
        }
        const Question& question = lesson.questions[i++];
        answer = measured_answer(lesson, question, sandbox);
        if (answer.empty()) {
            throw InputError(
                fmt::format("Question {} has no answer at that moment. Change After, or what is asked.",
                            drafted.answers.size()));
        }
        const auto same = std::ranges::find(old.questions, question.text, &Question::text);
        if (same != old.questions.end() && measured_answer(old, *same, sandbox) != answer) {
            drafted.changed_answers.push_back(fmt::format(
                "The answer to question {} is now {}. Check its words.", drafted.answers.size(), answer));
        }
    }
}

bool is_file_of(const std::optional<Lesson>& lesson, const std::filesystem::path& path) {
    return lesson && is_same_file(lesson->file, path);
}

/// Whether the draft has all the questions and tasks of a saved lesson.
bool has_all_of(const LessonDraft& draft, const LessonDraft& saved) {
    const auto includes = [](const auto& all, const auto& some) {
        return std::ranges::all_of(some, [&](const auto& item) {
            return std::ranges::any_of(all,
                                       [&](const auto& one) { return one.fields.text == item.fields.text; });
        });
    };
    return includes(draft.questions, saved.questions) && includes(draft.tasks, saved.tasks);
}

std::string first_fault(const char* kind, const auto& items) {
    for (const auto& item : items) {
        if (const std::string fault = is_blank(item) ? "" : fault_in(item); !fault.empty()) {
            return fmt::format("{} {}: {}", kind, &item - items.data() + 1, fault);
        }
    }
    return "";
}

} // namespace

LessonDraft draft_of(const Lesson& lesson) {
    const Json file = parse_json(lesson.source, "");
    LessonDraft draft{written_text(file, "title"), written_text(file, "text")};
    for (const Field& written : questions_in({.json = &file})) {
        draft.questions.push_back(draft_of(lesson.questions.at(draft.questions.size()), *written.json));
    }
    for (const Field& written : entries_of({.json = &file}, "tasks")) {
        draft.tasks.push_back(draft_of(lesson.tasks.at(draft.tasks.size()), *written.json));
    }
    return draft;
}

std::string fault_in(const LessonDraft& draft, const Sandbox& sandbox) {
    if (!sandbox.snapshot().pair) {
        return "A lesson is about two bodies, A and B. Add them to the scene first.";
    }
    if (trimmed(draft.title).empty()) {
        return "Give the lesson a title.";
    }
    const std::string fault = first_fault("Question", draft.questions);
    return fault.empty() ? first_fault("Task", draft.tasks) : fault;
}

double suggested_seconds(const Sandbox& sandbox) {
    BouncePreview preview;
    const std::optional<InspectedHit> hit =
        sandbox.snapshot().pair ? preview.next_hit(make_world(sandbox.scene()), sandbox.selection().choice)
                                : std::nullopt;
    return std::max(hit ? std::ceil(hit->impact.time * 10 + 2) / 10 : 0,
                    std::ceil(sandbox.playback().time() * 100) / 100);
}

DraftedLesson drafted_lesson(const LessonDraft& draft, const DraftSource& source,
                             const std::filesystem::path& path) {
    if (const std::string fault = fault_in(draft, source.sandbox); !fault.empty()) {
        throw InputError(fault);
    }
    const Lesson old =
        source.lesson.value_or(Lesson{.source = fmt::format(R"({{"version": {}}})", format_version)});
    Json file = parse_json(old.source, "");
    set_member(file, "title", {draft.title});
    put_items(file, "questions", draft.questions,
              [&](const DraftQuestion& one) { return json_of(one, source.sandbox.units()); });
    put_items(file, "tasks", draft.tasks, [](const DraftTask& one) { return json_of(one); });
    // The form begins with the scene's description, which must not take the place of an explanation.
    if (!draft.text.empty() && (old.text.empty() || draft.text != source.sandbox.scene().description)) {
        set_member(file, "text", {draft.text});
    }
    DraftedLesson drafted;
    put_scene(file, scene_json(scene_for_lesson(source.sandbox, path)), source.sandbox, old);
    drafted.json = json_text(file) + "\n";
    if (drafted.json.size() > limit::file_bytes) {
        throw InputError(
            fmt::format("A lesson may be only {} MB long. Remove some bodies.", limit::file_megabytes));
    }
    measure_answers(drafted, draft, parse_lesson(drafted.json, path, source.sandbox.sprites()), old,
                    source.sandbox);
    return drafted;
}

std::string objection_to_saving(const std::filesystem::path& path, const LessonDraft& draft,
                                const DraftSource& source) {
    if (is_file_of(source.lesson, path)) {
        return objection_to_writing(path, FileKind::lesson, fingerprint_of(source.lesson->source));
    }
    if (!is_lesson_file(path)) {
        return objection_to_writing(path, FileKind::lesson);
    }
    try {
        const Lesson saved = read_lesson(path, source.sandbox.sprites());
        const LessonDraft as_saved = draft_of(saved);
        return as_saved.title == draft.title &&
                       (fingerprint_of(saved.source) == source.last_saved || has_all_of(draft, as_saved))
                   ? ""
                   : fmt::format("{}: this is another lesson, “{}”; choose another name, or open that lesson "
                                 "to add to it",
                                 path.string(), shortened(saved.title, 60));
    } catch (const InputError& error) {
        return error.what();
    }
}

DraftedLesson write_lesson(const std::filesystem::path& path, const LessonDraft& draft, DraftSource source) {
    if (const std::string objection = objection_to_saving(path, draft, source); !objection.empty()) {
        throw InputError(objection);
    }
    const bool updates = is_lesson_file(path);
    if (updates && !is_file_of(source.lesson, path)) {
        source.lesson = read_lesson(path, source.sandbox.sprites());
    }
    DraftedLesson drafted = drafted_lesson(draft, source, path);
    write_file(path, drafted.json, updates ? fingerprint_of(source.lesson->source) : "");
    return drafted;
}

} // namespace hitbox
