// The commands that ask for a student's code to run and bring in its answers, and what is made of those.
#include "sandbox/code/own_code.hpp"

#include "base/errors.hpp"
#include "check/code_templates.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "sandbox/handlers.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

void run_code(Editor& editor, const command::RunCode& run) {
    const std::optional<Language> language = check::language_of(run.file);
    if (!language || (in_browser && language == Language::lua)) {
        throw InputError(
            fmt::format("{}: {}", run.file.filename().string(),
                        in_browser ? "a browser runs only .js and .py files; for Lua, use Hitbox on a desktop"
                                   : "Hitbox runs only .py, .js and .lua files"));
    }
    if (editor.sandbox.view().controls && !shows(editor.sandbox, Control::code)) {
        throw InputError(
            "This lesson has no place for your code. Leave the lesson, and then open the file again.");
    }
    std::ignore = open_file(run.file);
    editor.code = {absolute_path(run.file), run.function, true, editor.code.runs + 1, *language};
    editor.run.playing = editor.run.playing && editor.playback.has_player(); // A and B wait to be dragged.
    if (in_browser || !editor.playback.has_player()) {
        show_tab(editor, Tab::code);
    }
}

void start_mine(Editor& editor, bool integers) {
    handle_undoably(editor, command::SetMover{Mover::mine});
    // Like the keys, the answers are a recording and no edit.
    editor.code.answers = std::make_shared<MoveAnswers>(MoveAnswers{integers});
    editor.scene.answers = editor.code.answers;
    restart(editor);
    editor.run.playing = true;
}

} // namespace

void stop_code(OwnCode& code) {
    // Each test has a file of its own in the page's editor.
    const bool keeps_file = !in_browser || code.file.parent_path() != editor_folder();
    code = {.file = keeps_file ? code.file : "", .runs = code.runs, .language = code.language};
}

void handle(Editor& editor, const command::CodeCommand& command) {
    OwnCode& code = editor.code;
    std::visit(Overloaded{
                   [&](const command::RunCode& run) { run_code(editor, run); },
                   [&](const command::SetLanguage& set) {
                       code = set.forgets_file ? OwnCode{.runs = code.runs} : std::move(code);
                       code.language = set.language;
                   },
                   [&](const command::TellOfCode& tell) {
                       if (!tell.news.error.empty() && tell.news.error != code.news.error) {
                           editor.run.playing = false;
                           show_tab(editor, Tab::code);
                       }
                       code.news = tell.news;
                   },
                   [&](const command::StartMine& start) { start_mine(editor, start.integers); },
                   [&](const command::AnswerMove& answer) {
                       code.answers->corners.try_emplace(answer.move, answer.corner);
                       if (editor.playback.unanswered() != nullptr) {
                           editor.playback.work_out_step_again();
                       }
                   },
               },
               command);
}

TestType usual_test(const Sandbox& sandbox) {
    if (sandbox.playback().has_player()) {
        return TestType::move;
    }
    return sandbox.scene().settings.response == Response::bounce ? TestType::bounce : TestType::overlap;
}

std::optional<check::TestCase> case_of_pair(const Sandbox& sandbox, TestType type,
                                            const check::Conventions& conventions) {
    const Snapshot& snapshot = sandbox.snapshot();
    if (!snapshot.pair) {
        return std::nullopt;
    }
    const Body& a = snapshot.world.bodies[*snapshot.choice.a];
    const Body& b = snapshot.world.bodies[*snapshot.choice.b];
    const auto [shape_a, shape_b] = std::pair{check::test_shape_of(a), check::test_shape_of(b)};
    if (!shape_a || !shape_b) {
        return std::nullopt;
    }
    return check::TestCase{.a = *shape_a,
                           .b = *shape_b,
                           .type = type,
                           .conventions = conventions,
                           .move = velocity_of(a) - velocity_of(b),
                           .restitution = std::min(a.restitution, b.restitution)};
}

std::optional<ClaimedPair> live_claim(const Sandbox& sandbox) {
    const CodeNews& news = sandbox.code().news;
    const auto asked =
        news.claim ? case_of_pair(sandbox, news.tested.type, news.tested.conventions) : std::nullopt;
    if (!asked) {
        return std::nullopt;
    }
    // The function is sent each shape by its own centre, but the picture is of the bodies.
    const auto placed = [&](BodyId id) {
        const Body& body = sandbox.snapshot().world.bodies[id];
        return PlacedShape{body.shape, pose_of(body), velocity_of(body), body.mass};
    };
    const Choice& choice = sandbox.snapshot().choice;
    return ClaimedPair{placed(*choice.a), placed(*choice.b), *news.claim,
                       asked->type,       asked->move,       asked->restitution};
}

std::string starter_text(const Sandbox& sandbox, Language language) {
    const TestType type = usual_test(sandbox);
    const std::optional<check::TestCase> pair = case_of_pair(sandbox, type, {});
    return check::starter_for({.a = pair ? pair->a.type : ShapeType::aabb,
                               .b = pair ? pair->b.type : ShapeType::aabb,
                               .type = type},
                              language);
}

std::filesystem::path editor_folder() { return config_folder() / "code"; }

const char* title_of(Mover mover) {
    return std::array{"Undo", "Push out", "Axes", "Slide", "Your code"}.at(static_cast<std::size_t>(mover));
}

std::optional<CaughtMove> caught_move(const Sandbox& sandbox) {
    if (sandbox.run().playing || !shows(sandbox, Control::cure) || !sandbox.code().news.error.empty()) {
        return std::nullopt;
    }
    for (const TracedMove& move : sandbox.snapshot().last_moves) {
        if (const std::optional<Finding> finding = finding_of(move, sandbox.units())) {
            return CaughtMove{move, *finding};
        }
    }
    return std::nullopt;
}

std::optional<Symptom> symptom_to_cure(const Sandbox& sandbox) {
    const std::deque<LogEntry<Symptom>>& symptoms = sandbox.playback().symptom_log().symptoms();
    if (const std::size_t count = count_before(symptoms, sandbox.playback().world().steps); count > 0) {
        return symptoms[count - 1].item;
    }
    const check::Report* report = sandbox.code().news.report.get();
    return report != nullptr && !report->symptoms.empty() ? std::optional(report->symptoms.front().symptom)
                                                          : std::nullopt;
}

Cure fitting_cure(const Sandbox& sandbox) {
    if (sandbox.inspector().cure) {
        return *sandbox.inspector().cure;
    }
    const CodeNews& news = sandbox.code().news;
    const TestType type = news.report ? news.tested.type : usual_test(sandbox);
    if (type == TestType::move) {
        return symptom_to_cure(sandbox) == Symptom::passes_through ? Cure::sweep_and_slide : Cure::axes;
    }
    if (type != TestType::overlap) {
        return type == TestType::bounce ? Cure::bounce : Cure::swept_box;
    }
    const std::optional<ChosenPair>& pair = sandbox.snapshot().pair;
    if (!pair || pair->both_are(ShapeType::aabb)) {
        return news.claim && news.claim->normal ? Cure::penetration : Cure::box_overlap;
    }
    return pair->either_is(ShapeType::circle) ? Cure::circle_overlap : Cure::sat;
}

} // namespace hitbox
