#include "explain/game/symptom_words.hpp"
#include "sandbox/code/own_code.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

#include <sstream>

namespace hitbox {
namespace {

std::vector<CureLine> lines_of(const std::string& text) {
    std::vector<CureLine> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back({line});
    }
    return lines;
}

/// A box for all the lines, or for the last `most` of them.
void small_code_box(Ui& ui, const char* name, const std::string& text, std::size_t most) {
    const std::vector<CureLine> lines = lines_of(text);
    const std::size_t count = std::min(lines.size(), most);
    code_box(ui, name, std::span(lines).last(count), 19.0F * static_cast<float>(count) + 22);
}

/// An error is a sentence, and then perhaps some code: the line that failed, or the lines that would help.
void show_error(Ui& ui, const std::string& error) {
    const std::size_t end = std::min(error.find("\n\n"), error.size());
    paragraph(ui, inked(Ink::bad, "✗ " + error.substr(0, end)));
    if (end < error.size()) {
        const std::string code = error.substr(end + 2);
        small_code_box(ui, "error", code, in_browser ? 4 : 40);
        if (code.front() != ' ' &&
            button(ui, "Copy these lines", "Copy them, to paste at the end of your file")) {
            ImGui::SetClipboardText(code.c_str());
        }
    }
}

/// Opens a case that the function got wrong, and goes on running the function there.
void show_button(Ui& ui, const std::string& name, const std::function<Scene()>& scene) {
    if (!ui.course.attempt) {
        if (button(ui, name, "Open a small case that your function gets wrong", {.label = "Show me"})) {
            const command::RunCode again{ui.sandbox.code().file, ui.sandbox.code().function};
            ui.act(LeaveFor{command::Load{scene()}, {again}});
        }
        ImGui::SameLine(0, 10);
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
    }
}

void show_check(Ui& ui, const CodeNews& news) {
    const check::Report& report = *news.report;
    paragraph(ui, check_summary(news));
    for (const check::WrongMove& wrong : report.symptoms) {
        show_button(ui, fmt::format("Show/{}", info_of(wrong.symptom).title),
                    [&] { return check::replay_of(wrong); });
        text_line(ui, info_of(wrong.symptom).title);
    }
    if (report.failure) {
        show_button(ui, "Show me", [&] { return *check::failure_scene(report); });
        text_line(ui, report.diagnoses.empty() ? fmt::format("It gives a {}.", name_of(report.failure->fault))
                                               : "Likely mistake: " + report.diagnoses.front().title);
        if (!report.diagnoses.empty()) {
            note(ui, report.diagnoses.front().advice);
        }
    }
    const check::TestSet& set = news.tested;
    if (set.conventions.integers) {
        note(ui, "It works in whole pixels, so it is given whole numbers.");
    } else if (set.type != TestType::move && (check::is_box(set.a) || check::is_box(set.b))) {
        note(ui, set.conventions.origin == check::Origin::corner
                     ? "A box's x and y are taken for its top left corner."
                     : "A box's x and y are taken for its centre.");
    }
}

void show_news(Ui& ui) {
    const OwnCode& code = ui.sandbox.code();
    if (!code.news.error.empty()) {
        show_error(ui, code.news.error);
    } else if (code.news.report) {
        show_check(ui, code.news);
    } else {
        const bool awaits_python =
            in_browser && code.language == Language::python && code.news.function.empty();
        note(ui, awaits_python ? "Starting Python…" : "Checking…");
    }
    if (!code.news.printed.empty()) {
        heading(ui, "It printed");
        small_code_box(ui, "printed", code.news.printed, in_browser ? 2 : 6);
    }
}

void function_menu(Ui& ui) {
    const OwnCode& code = ui.sandbox.code();
    if (code.news.functions.size() < (code.news.function.empty() ? 1U : 2U)) {
        return;
    }
    ImGui::SameLine();
    if (const Scope list =
            drop_down(ui, "Function", "Choose which function of the file is run", {.label = "Function ▾"})) {
        for (const std::string& name : code.news.functions) {
            ImGui::PushID(&name);
            menu_item(ui, name, command::RunCode{code.file, name}, {.ticked = name == code.news.function});
            ImGui::PopID();
        }
    }
}

void open_button(Ui& ui, bool is_lit) {
    button(ui, "Choose a file…", "Run a function of your own game's file. You can also drop the file here.",
           FileTask::open_code, {.lit = is_lit, .label = in_browser ? "File…" : ""});
}

/// The file in the page's editor: the student's own, or one for this test, which is begun if need be.
std::filesystem::path edited_file(const Sandbox& sandbox) {
    const OwnCode& code = sandbox.code();
    if (!code.file.empty()) {
        return code.file;
    }
    const Language language = code.language == Language::python ? Language::python : Language::javascript;
    std::filesystem::path file =
        editor_folder() / (check::usual_function(usual_test(sandbox)) + ending_of(language));
    if (!std::filesystem::exists(file)) {
        std::filesystem::create_directories(editor_folder());
        overwrite_own_file(file, starter_text(sandbox, language));
    }
    return file;
}

[[maybe_unused]] void tab_with_editor(Ui& ui) {
    const std::filesystem::path file = edited_file(ui.sandbox);
    button(ui, "Run", "Check your function, and try it in the scene (Ctrl+S)",
           command::RunCode{file, ui.sandbox.code().function}, {.width = 70, .lit = true});
    for (const auto& [language, name] :
         {std::pair{Language::javascript, "JavaScript"}, {Language::python, "Python"}}) {
        ImGui::SameLine();
        button(ui, name, "Each language keeps its own text", command::SetLanguage{language, true},
               {.lit = check::language_of(file) == language, .ink = Ink::accent});
    }
    ImGui::SameLine();
    open_button(ui, false);
    function_menu(ui);
    const float room = ImGui::GetContentRegionAvail().y;
    ImGui::Dummy({share_of_line(1), std::max(room - std::min(room / 3, 130.0F), 1.0F)});
    ui.screen.editor = {file, item_bounds()};
    const Scope part = scrolling_part("news");
    if (ui.sandbox.code().is_on) {
        show_news(ui);
    } else {
        note(ui, "Write your function here (F2), or drop your game's file on the page. Nothing runs until "
                 "you press Run.");
    }
}

void invitation(Ui& ui) {
    constexpr std::array<Option, 3> languages{{{"Python", ""}, {"JavaScript", ""}, {"Lua", ""}}};
    const OwnCode& code = ui.sandbox.code();
    const Language language = code.language <= Language::lua ? code.language : Language::python;
    paragraph(ui,
              "Drop your game's file on this window. " +
                  muted("Hitbox runs one function of it, and again whenever you save. It has this form:"));
    ui.send_if<command::SetLanguage>(choice_row(ui, languages, language, Ink::accent));
    const std::string starter = starter_text(ui.sandbox, language);
    small_code_box(ui, "starter", starter, 9);
    if (button(ui, "Copy this start", "Copy it, to paste into a new file")) {
        ImGui::SetClipboardText(starter.c_str());
        ui.send(
            command::Tell{fmt::format("Copied. Paste it into a file such as mine{}.", ending_of(language))});
    }
    ImGui::SameLine();
    open_button(ui, true);
}

} // namespace

Text check_summary(const CodeNews& news) {
    if (!news.report) {
        return {};
    }
    const std::ptrdiff_t faults = count_faults(*news.report);
    const std::size_t count = news.report->results.size() + news.report->move_count;
    const char* words = faults == 0 ? "✓ {function} passes: all {count} answers are right."
                        : news.tested.type != TestType::move
                            ? "✗ {function} gets {faults} of {count} answers wrong."
                        : faults == 1 ? "✗ {function} has one symptom in {count} test moves."
                                      : "✗ {function} has {faults} symptoms in {count} test moves.";
    return inked(faults == 0 ? Ink::good : Ink::bad,
                 fmt::format(fmt::runtime(words), fmt::arg("function", shortened(news.function, 20) + "()"),
                             fmt::arg("count", count), fmt::arg("faults", faults)));
}

void choose_mine(Ui& ui) {
    const OwnCode& code = ui.sandbox.code();
    if (code.file.empty() || (in_browser && !code.is_on)) {
        ui.send(command::ShowTab{Tab::code});
    } else {
        ui.send(command::RunCode{code.file, code.function});
    }
}

void code_tab(Ui& ui) {
    const OwnCode& code = ui.sandbox.code();
    if constexpr (in_browser) {
        tab_with_editor(ui);
        return;
    }
    if (code.is_on) {
        paragraph(ui,
                  shortened(code.file.filename().string(), 30) + muted(" runs again whenever you save it."));
        open_button(ui, false);
    } else {
        invitation(ui);
    }
    if (!code.file.empty()) {
        ImGui::SameLine();
        button(ui, "Run again", "Run " + code.file.filename().string(),
               command::RunCode{code.file, code.function});
    }
    if (code.is_on) {
        function_menu(ui);
        rule();
        show_news(ui);
    }
}

} // namespace hitbox
