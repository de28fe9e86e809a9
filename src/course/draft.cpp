#include "course/draft.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "course/question.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "sandbox/switches.hpp"
#include "scene/json_edit.hpp"
#include "scene/json_field.hpp"
#include "scene/object_writer.hpp"
#include "scene/pictures.hpp"
#include "scene/write.hpp"

#include <cmath>

namespace hitbox {
namespace {

bool is_blank(const auto& item) { return trimmed(item.fields.text).empty(); }

/// The entries of a list in the file. A lesson may have one `question` in place of `questions`.
std::vector<Field> written_items(const Json& file, std::string_view key) {
    const Field root{.json = &file};
    if (const auto list = find_key(root, key)) {
        return read_list(*list);
    }
    const auto one = key == "questions" ? find_key(root, "question") : std::nullopt;
    return one ? std::vector{*one} : std::vector<Field>{};
}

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
               formulas > 0 && std::holds_alternative<Json::Members>(written->value)
                   ? with_changes(*written, scene_json(old.scene), scene)
                   : scene);
    if (formulas_in_scene(file) < formulas) {
        throw InputError(
            "A value that comes from the lesson's `numbers` has changed, so its questions would no "
            "longer match its scene. Undo that change, or make it in the lesson's file.");
    }
}

/// Nothing if the question has no answer.
std::optional<std::string> measured_answer(const Lesson& lesson, std::size_t index, Sandbox trial) {
    const double value = reveal_answer(lesson, lesson.questions[index], trial);
    return std::isnan(value) ? std::nullopt
                             : std::optional(answer_text(lesson.questions[index], value, trial.units()));
}

void measure_answers(DraftedLesson& drafted, const LessonDraft& draft, const Lesson& lesson,
                     const Lesson& old, const Sandbox& sandbox) {
    std::size_t i = 0;
    for (const DraftQuestion& drafted_question : draft.questions) {
        std::string& answer = drafted.answers.emplace_back();
        if (is_blank(drafted_question)) {
            continue;
        }
        answer = measured_answer(lesson, i, sandbox).value_or("");
        if (answer.empty()) {
            throw InputError(
                fmt::format("Question {} has no answer at that moment. Change After, or what is asked.",
                            drafted.answers.size()));
        }
        const auto same = std::ranges::find(old.questions, lesson.questions[i++].text, &Question::text);
        if (same != old.questions.end() &&
            measured_answer(old, same - old.questions.begin(), sandbox) != answer) {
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
    for (const Field& written : written_items(file, "questions")) {
        draft.questions.push_back(draft_of(lesson.questions.at(draft.questions.size()), *written.json));
    }
    for (const Field& written : written_items(file, "tasks")) {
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
