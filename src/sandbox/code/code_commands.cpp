// The commands that ask for a student's code to run, and that bring in what it has answered.
#include "base/errors.hpp"
#include "base/overloaded.hpp"
#include "platform/paths.hpp"
#include "sandbox/code/own_code.hpp"
#include "sandbox/handlers.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

void run_code(Editor& editor, Inspector& inspector, const command::RunCode& run) {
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
    OwnCode& code = editor.code;
    code = {absolute_path(run.file), run.function, true, code.runs + 1, *language};
    editor.run.playing =
        editor.run.playing && editor.run.playback.has_player(); // A and B wait to be dragged.
    if (in_browser || !editor.run.playback.has_player()) {
        show_tab(inspector, editor.run, editor.selection, Tab::code);
    }
}

void start_mine(Editor& editor, bool integers) {
    undoably(editor, [&] { handle_rule_edit(editor, command::SetMover{Mover::mine}); });
    // Like the keys, the answers are a recording and no edit.
    editor.code.answers = std::make_shared<MoveAnswers>(MoveAnswers{integers});
    editor.document.scene.answers = editor.code.answers;
    editor.reframe = restart(editor.document.scene, editor.run, editor.selection);
    editor.run.playing = true;
}

} // namespace

void stop_code(OwnCode& code) {
    // Each test has a file of its own in the page's editor.
    const bool keeps_file = !in_browser || code.file.parent_path() != editor_folder();
    code = {.file = keeps_file ? code.file : "", .runs = code.runs, .language = code.language};
}

void handle_code(Editor& editor, Inspector& inspector, const command::CodeCommand& command) {
    OwnCode& code = editor.code;
    std::visit(Overloaded{
                   [&](const command::RunCode& run) { run_code(editor, inspector, run); },
                   [&](const command::SetLanguage& set) {
                       code = set.forgets_file ? OwnCode{.runs = code.runs} : std::move(code);
                       code.language = set.language;
                   },
                   [&](const command::TellOfCode& tell) {
                       if (!tell.news.error.empty() && tell.news.error != code.news.error) {
                           editor.run.playing = false;
                           show_tab(inspector, editor.run, editor.selection, Tab::code);
                       }
                       code.news = tell.news;
                   },
                   [&](const command::StartMine& start) { start_mine(editor, start.integers); },
                   [&](const command::AnswerMove& answer) {
                       code.answers->corners.try_emplace(answer.move, answer.corner);
                       if (editor.run.playback.unanswered() != nullptr) {
                           editor.run.playback.work_out_step_again();
                       }
                   },
               },
               command);
}

} // namespace hitbox
