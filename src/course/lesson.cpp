#include "course/lesson.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "course/numbers.hpp"
#include "platform/files.hpp"
#include "scene/json_edit.hpp"
#include "scene/limits.hpp"
#include "scene/names.hpp"
#include "scene/read.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace hitbox {
namespace {

constexpr double most_steps = 20'000; // A question may run for this many steps.

void allow(const Field& object, std::initializer_list<std::string_view> keys) {
    allow_keys(object, {keys.begin(), keys.end()});
}

std::vector<std::string_view> names_of(const auto& items, auto name) {
    std::vector<std::string_view> names;
    for (const auto& item : items) {
        names.emplace_back(item.*name);
    }
    return names;
}

/// If the key is there, adds the command that is made from its value.
template <class Set>
void take(std::vector<Command>& commands, const Field& object, std::string_view key, const auto& read) {
    if (const auto field = find_key(object, key)) {
        commands.emplace_back(Set{read(*field)});
    }
}

template <class Enum>
auto one_of(WordList words) {
    return [words](const Field& field) { return static_cast<Enum>(read_choice(field, words)); };
}

auto number_in(Range range) {
    return [range](const Field& field) { return read_number(field, range); };
}

Vec2 any_pair(const Field& field) { return read_pair(field, either_way(limit::coordinate)); }

void read_body_changes(std::vector<Command>& commands, const Field& body) {
    allow(body, {"shape", "position", "angle", "velocity", "mass", "restitution"});
    take<command::SwitchShape>(commands, body, "shape",
                               one_of<ShapeType>(std::span(shape_names).first(switchable_shape_types)));
    take<command::SetPosition>(commands, body, "position", any_pair);
    take<command::SetAngle>(commands, body, "angle", number_in(either_way(limit::coordinate)));
    take<command::SetVelocity>(commands, body, "velocity", any_pair);
    take<command::SetMass>(commands, body, "mass", number_in({limit::least_mass, limit::mass}));
    take<command::SetRestitution>(commands, body, "restitution", number_in({0, 1}));
}

/// Reads a lesson's `view` or `working`, or its question's `set`, as the commands that bring it about.
std::vector<Command> read_set_up(const std::optional<Field>& found, const Scene& scene) {
    std::vector<Command> commands;
    if (!found) {
        return commands;
    }
    const Field& field = *found;
    allow(field, {"response", "stepper", "broad_phase", "a", "b", "select", "seconds", "tab", "algorithm",
                  "mistake", "diagram", "fits", "play", "mover", "elasticity", "momentum", "from_center"});
    take<command::SetMover>(commands, field, "mover", one_of<Mover>(mover_names));
    take<command::SetResponse>(commands, field, "response", one_of<Response>(response_names));
    take<command::SetStepper>(commands, field, "stepper", one_of<Stepper>(stepper_names));
    take<command::SetBroadPhase>(commands, field, "broad_phase", one_of<BroadPhase>(broad_phase_names));
    constexpr auto roles = std::to_array<std::string_view>({"a", "b"});
    for (BodyId id = 0; id < roles.size(); ++id) {
        if (const auto body = find_key(field, roles.at(id))) {
            commands.emplace_back(command::Select{id});
            read_body_changes(commands, *body);
        }
    }
    take<command::Select>(commands, field, "select", one_of<BodyId>(roles));
    take<command::SetElasticity>(commands, field, "elasticity", number_in({0, 1}));
    take<command::Seek>(commands, field, "seconds", [&](const Field& seconds) {
        const double timestep = scene.settings.timestep;
        return std::llround(read_number(seconds, {0, most_steps * timestep}) / timestep);
    });
    take<command::ShowTab>(commands, field, "tab", one_of<Tab>(tab_names));
    if (const auto momentum = find_key(field, "momentum"); momentum && read_flag(*momentum)) {
        commands.emplace_back(command::ShowTab{Tab::response});
    }
    take<command::ShowMomentum>(commands, field, "momentum", read_flag);
    take<command::SetObserver>(commands, field, "from_center", [](const Field& on) {
        return read_flag(on) ? Observer::center_of_mass : Observer::ground;
    });
    take<command::Explain>(commands, field, "algorithm", one_of<Algorithm>(algorithm_names));
    take<command::SetMistake>(commands, field, "mistake",
                              one_of<Mistake>(names_of(all_mistakes(), &MistakeInfo::id)));
    take<command::ShowDiagram>(commands, field, "diagram", one_of<Diagram>(diagram_names));
    take<command::CompareFits>(commands, field, "fits", read_flag);
    take<command::Play>(commands, field, "play", read_flag);
    return commands;
}

Interval read_range(const Field& field, const Measure& measure) {
    if (!measure.words.empty()) {
        const auto index = static_cast<double>(measure.is_flag() ? std::size_t{read_flag(field)}
                                                                 : read_choice(field, measure.words));
        return {index, index};
    }
    if (!std::holds_alternative<Json::Members>(field.json->value)) {
        constexpr double rounding = 1e-6;
        const double exact = read_number(field, either_way(infinity));
        return {exact - rounding, exact + rounding};
    }
    allow(field, {"min", "max"});
    Interval range{-infinity, infinity};
    read_optional(field, "min", range.min, either_way(infinity));
    read_optional(field, "max", range.max, either_way(infinity));
    if (range.min > range.max) {
        refuse(field, "`min` is above `max`, so this could never hold; swap them");
    }
    return range;
}

std::vector<Condition> read_conditions(const Field& when) {
    allow_keys(when, names_of(all_measures(), &Measure::name));
    std::vector<Condition> conditions;
    for (const Measure& measure : all_measures()) {
        if (const auto wanted = find_key(when, measure.name)) {
            Condition& condition = conditions.emplace_back(Condition{&measure});
            const bool several = std::holds_alternative<Json::List>(wanted->json->value);
            for (const Field& one : several ? read_list(*wanted) : std::vector{*wanted}) {
                condition.ranges.push_back(read_range(one, measure));
            }
            if (condition.ranges.empty()) {
                refuse(*wanted, "an empty list could never hold; put a value in it");
            }
        }
    }
    return conditions;
}

Task read_task(const Field& field) {
    allow(field, {"text", "when", "hint"});
    Task task{.text = read_text(need_key(field, "text", R"("Drag B into A")"))};
    read_optional(field, "hint", task.hint);
    const Field when = need_key(field, "when", R"({"intersects": true})");
    task.when = read_conditions(when);
    if (task.when.empty()) {
        refuse(when, R"(a task needs a condition, such as {"intersects": true})");
    }
    return task;
}

/// The right choice is the first that is marked so, or whose conditions hold.
void read_own_choices(const Field& list, Question& question) {
    std::map<std::size_t, std::vector<Condition>> candidates;
    for (const Field& choice : read_list(list)) {
        if (!std::holds_alternative<Json::Members>(choice.json->value)) {
            question.choices.push_back(read_text(choice));
            continue;
        }
        allow(choice, {"text", "when", "right"});
        if (const auto when = find_key(choice, "when")) {
            candidates[question.choices.size()] = read_conditions(*when);
        } else if (const auto right = find_key(choice, "right"); right && read_flag(*right)) {
            candidates[question.choices.size()] = {};
        }
        question.choices.push_back(read_text(need_key(choice, "text", R"("A stops")")));
    }
    if (question.choices.size() < 2 || candidates.empty()) {
        refuse(list, R"(give two or more choices, with one as {"text": "A stops", "right": true})");
    }
    question.answer.read = [candidates](const Sandbox& sandbox) -> double {
        const auto right = std::ranges::find_if(
            candidates, [&](const auto& entry) { return all_hold(entry.second, sandbox); });
        return right == candidates.end() ? NAN : static_cast<double>(right->first);
    };
}

Measure read_asked(const Field& question, const Scene& scene) {
    const Field ask = need_key(question, "ask", R"("depth")");
    if (const auto body = find_key(question, "of")) {
        const std::vector<Measure> own =
            measures_of_body(one_of<BodyId>(names_of(scene.bodies, &SceneBody::name))(*body));
        return own[read_choice(ask, names_of(own, &Measure::name))];
    }
    return all_measures()[read_choice(ask, names_of(all_measures(), &Measure::name))];
}

/// The teacher's own number, as a measure that never changes.
Measure read_own_answer(const Field& question, const Field& answer, double value, Units units) {
    if (find_key(question, "ask") || find_key(question, "choices")) {
        refuse(answer, "a question with an `answer` has no `ask` or `choices`; keep one kind of answer");
    }
    std::vector<std::string_view> known;
    for (int dimension = 0; dimension <= static_cast<int>(Dimension::percent); ++dimension) {
        known.push_back(trimmed(unit_of(static_cast<Dimension>(dimension), units)));
    }
    const auto unit = find_key(question, "unit");
    const auto found = unit ? std::ranges::find(known, read_text(*unit)) : known.begin();
    if (found == known.end()) {
        refuse(*unit, fmt::format("use one of {}, or leave it out and name the unit in the question",
                                  fmt::join(std::span(known).subspan(1), ", ")));
    }
    return {"answer", [value](const Sandbox&) { return value; },
            static_cast<Dimension>(found - known.begin())};
}

Annotation read_given(const Field& field, Units units) {
    allow(field, {"at", "to", "velocity", "aside", "text"});
    const Vec2 at = any_pair(need_key(field, "at", "[100, 200]"));
    Annotation given{.from = at, .to = at};
    if (const auto to = find_key(field, "to")) {
        given = {Annotation::Kind::length, at, any_pair(*to)};
        given.words = number(glm::distance(at, given.to)) + unit_names(units).length;
    } else if (const auto velocity = find_key(field, "velocity")) {
        given = {Annotation::Kind::velocity, at, at + any_pair(*velocity)};
        given.words = number(glm::distance(at, given.to)) + unit_names(units).speed;
    } else {
        given.words = read_text(need_key(field, "text", R"("x = 100")"));
    }
    read_optional(field, "text", given.words);
    read_optional(field, "aside", given.aside, either_way(limit::coordinate));
    return given;
}

Question read_question(const Field& field, const Scene& scene) {
    allow(field, {"text", "set", "ask", "of", "choices", "because", "when", "givens", "answer", "unit",
                  "tolerance"});
    const auto set = find_key(field, "set");
    Question question{read_text(need_key(field, "text", R"("How deep is the overlap?")")),
                      read_set_up(set, scene)};
    if (const auto answer = find_key(field, "answer")) {
        question.own_answer = read_number(*answer, either_way(limit::energy));
        question.answer = read_own_answer(field, *answer, *question.own_answer, scene.settings.units);
    } else if (const auto choices = find_key(field, "choices"); !choices) {
        question.answer = read_asked(field, scene);
        question.choices.assign(question.answer.words.begin(), question.answer.words.end());
    } else if (find_key(field, "ask") || find_key(field, "of")) {
        refuse(*choices, "a question with `choices` has no `ask` or `of`; keep one kind of answer");
    } else {
        read_own_choices(*choices, question);
    }
    read_optional(field, "because", question.because);
    read_optional(field, "tolerance", question.tolerance, {0, 100}, "It is a percentage of the answer");
    if (set) {
        read_optional(*set, "seconds", question.seconds, {0, infinity});
    }
    if (const auto when = find_key(field, "when")) {
        question.when = read_conditions(*when);
    }
    for (const Field& given : entries_of(field, "givens")) {
        question.givens.push_back(read_given(given, scene.settings.units));
    }
    return question;
}

/// The file that holds the lesson's scene, unless the scene is written in the lesson.
std::optional<std::filesystem::path> scene_file(const Field& scene, const std::filesystem::path& origin) {
    if (!std::holds_alternative<std::string>(scene.json->value)) {
        return std::nullopt;
    }
    std::string name = read_text(scene);
    std::ranges::replace(name, '\\', '/');
    return origin.parent_path() / name;
}

Scene read_its_scene(const Field& field, const std::filesystem::path& origin, SpriteLibrary& sprites,
                     int version) {
    const std::optional<std::filesystem::path> file = scene_file(field, origin);
    if (!file) {
        return scene_in(field, origin, sprites, version);
    }
    try {
        return read_scene(*file, sprites);
    } catch (const InputError& error) {
        refuse(field, error.what());
    }
}

/// The JSON with no spaces, its keys in order, and without the keys that bear on no mark. Students' records
/// are stored under a hash of this text, so its form must never change.
std::string marked_content(const Json& json) {
    constexpr auto unmarked =
        std::to_array<std::string_view>({"version", "chapter", "hint", "because", "givens"});
    std::vector<std::string> entries;
    if (const auto* list = std::get_if<Json::List>(&json.value)) {
        std::ranges::transform(*list, std::back_inserter(entries), marked_content);
        return fmt::format("[{}]", fmt::join(entries, ","));
    }
    const auto* members = std::get_if<Json::Members>(&json.value);
    if (members == nullptr) {
        return json_text(json);
    }
    for (const auto& [key, value] : *members) {
        const bool is_pictures_origin = key == "origin" && find_member(json, "data") != nullptr;
        if (!find_word(key, unmarked) && !is_pictures_origin) {
            entries.push_back(to_json(lower_case(key)) + ":" + marked_content(value));
        }
    }
    std::ranges::sort(entries);
    return fmt::format("{{{}}}", fmt::join(entries, ","));
}

std::string content_id_of(Json lesson, const std::optional<std::filesystem::path>& its_scene_file) {
    remove_members(lesson, {"text", "controls", "working"});
    if (its_scene_file) {
        set_member(lesson, "scene", parse_json(read_file(*its_scene_file), its_scene_file->string()));
    }
    return fingerprint_of(marked_content(lesson));
}

} // namespace

std::vector<Field> entries_of(const Field& object, std::string_view key) {
    const auto list = find_key(object, key);
    return list ? read_list(*list) : std::vector<Field>{};
}

std::vector<Field> questions_in(const Field& lesson) {
    const auto one = find_key(lesson, "question");
    const auto list = find_key(lesson, "questions");
    if (one && list) {
        refuse(*one, "this lesson also has `questions`; move this one into that list");
    }
    std::vector<Field> questions = one ? std::vector{*one} : entries_of(lesson, "questions");
    if (questions.size() > most_questions) {
        refuse(*list, fmt::format("a lesson may have {} questions; split it in two", most_questions));
    }
    return questions;
}

bool is_lesson_file(const std::filesystem::path& path) { return kind_of_file(path) == FileKind::lesson; }

Lesson read_lesson(const std::filesystem::path& path, SpriteLibrary& sprites) {
    return parse_lesson(read_file(path), path, sprites);
}

Lesson parse_lesson(std::string_view text, const std::filesystem::path& origin, SpriteLibrary& sprites,
                    std::mt19937* random) {
    const std::string file = origin.string();
    const Json as_written = parse_json(text, file);
    Json json = as_written;
    const Field root{.json = &json, .file = file};
    const int version = read_version(root);
    if (find_key(root, "bodies")) {
        refuse(root, "this is a scene, and not a lesson; open it, and choose File > Save as lesson");
    }
    allow(root, {"version", "title", "text", "scene", "view", "controls", "tasks", "question", "questions",
                 "numbers", "chapter", "working"});
    if (const auto numbers = find_key(root, "numbers")) {
        json = with_numbers(root, *numbers, random);
    }

    Lesson lesson{read_text(need_key(root, "title", R"("The shortest way out")"))};
    read_optional(root, "text", lesson.text);
    read_optional(root, "chapter", lesson.chapter);
    const Field scene = need_key(root, "scene", R"("my-scene.json")");
    lesson.scene = read_its_scene(scene, origin, sprites, version);
    if (lesson.scene.bodies.size() < 2) {
        refuse(scene, "a lesson is about A and B, the first two bodies; give its scene at least two");
    }
    lesson.scene.title = lesson.title;
    lesson.scene.subject = {}; // A saved scene may have chosen another A and B.
    lesson.view = read_set_up(find_key(root, "view"), lesson.scene);
    lesson.working = read_set_up(find_key(root, "working"), lesson.scene);
    if (const auto controls = find_key(root, "controls")) {
        lesson.controls.emplace();
        for (const Field& control : read_list(*controls)) {
            lesson.controls->insert(one_of<Control>(control_names)(control));
        }
    }
    for (const Field& task : entries_of(root, "tasks")) {
        lesson.tasks.push_back(read_task(task));
    }
    for (const Field& question : questions_in(root)) {
        lesson.questions.push_back(read_question(question, lesson.scene));
    }
    lesson.has_ranges = find_key(root, "numbers").has_value();
    lesson.file = origin;
    lesson.source = text;
    lesson.content_id = content_id_of(as_written, scene_file(scene, origin));
    return lesson;
}

} // namespace hitbox
