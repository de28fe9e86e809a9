#include "app/cli.hpp"

#include "app/main_loop.hpp"
#include "app/subcommand.hpp"

#include <algorithm>
#include <new>

namespace hitbox {
namespace {

constexpr int success = 0;
constexpr int machine_failed = 1;
constexpr int check_failed = 1;
constexpr int bad_input = 2;

struct Subcommand {
    const char* name;
    void (*set_up)(CLI::App&, Invocation&);
    const char* summary;
};

constexpr auto subcommands = std::to_array<Subcommand>({
    {"query", set_up_query, "Say how pairs of bodies lie to each other"},
    {"simulate", set_up_simulate, "Run a scene and print how it ends, as JSON"},
    {"render", set_up_render, "Draw one moment of a scene as PNG or SVG, or its run or steps as a GIF"},
    {"explain", set_up_explain, "Print the worked solution for A and B, or for a lesson, as Markdown"},
    {"check", set_up_check, "Test your own collision code, in any language"},
    {"cure", set_up_cure, "Print right collision code, to paste into your game"},
    {"fit", set_up_fit, "Fit a collider to an image, or to each frame of a sprite sheet"},
    {"import", set_up_import, "Write a Tiled map as a scene, with a player to walk in it"},
    {"lessons", set_up_lessons, "List the lessons: the id for --lesson, and the title"},
    {"worksheet", set_up_worksheet, "Write a lesson's questions with fresh numbers, and a worked key"},
    {"marks", set_up_marks, "Make a table of the students' hand-ins, as CSV"},
});

/// The first word is a command or a scene. One that is neither, and looks like no path, is a typo.
void check_first_word(const std::string& word) {
    std::array<std::string_view, subcommands.size()> commands;
    std::ranges::transform(subcommands, commands.begin(), &Subcommand::name);
    std::error_code ignored;
    if (word.starts_with('-') || word.find_first_of("./\\") != std::string::npos ||
        std::ranges::count(commands, word) > 0 || std::filesystem::exists(word, ignored)) {
        return;
    }
    throw InputError(
        fmt::format("{} is not a command or a scene file; {}", excerpt(word), suggest(word, commands)));
}

int run(std::vector<std::string> words, Invocation call) {
    CLI::App app("Hitbox: see how 2D collision detection works.", "hitbox");
    app.get_formatter()->enable_footer_formatting(false);
    app.get_formatter()->label("TEXT", "");
    app.set_version_flag("--version", "hitbox " HITBOX_VERSION, "Print the version and exit");
    app.allow_windows_style_options(false); // A word that starts with / is a path on every system.
    app.require_subcommand(0, 1);
    std::vector<std::string> files;
    add_lesson(app, call,
               app.add_option("SCENE", files,
                              "A scene, a lesson or a folder of them, a Tiled map or images to open"));
    for (const auto& [name, set_up, summary] : subcommands) {
        set_up(*app.add_subcommand(name, summary), call);
    }
    app.footer("With no subcommand, Hitbox opens its window.\n\nExamples:\n  hitbox\n  hitbox scene.json\n"
               "  hitbox simulate --help");
    app.parse_complete_callback([&] {
        if (!files.empty() && !app.get_subcommands().empty()) {
            throw CLI::ValidationError("the subcommand must come before its file");
        }
    });

    if (!words.empty()) {
        check_first_word(words.front());
    }
    // The program's own words are passed on untouched.
    if (const auto dashes = std::ranges::find(words, "--");
        dashes != words.end() && words.front() == "check") {
        call.program.assign(dashes + 1, words.end());
        words.erase(dashes, words.end());
    }
    try {
        app.parse(std::vector(words.rbegin(), words.rend())); // CLI11 takes the words in reverse order.
    } catch (const CLI::Success& help_or_version) {
        app.exit(help_or_version, call.out);
        return success;
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        throw InputError(fmt::format("{}; see `hitbox {}--help`", error.what(),
                                     chosen.empty() ? "" : chosen.front()->get_name() + " "));
    }
    if (app.get_subcommands().empty()) {
        run_window(call.lesson.empty() ? std::vector<std::filesystem::path>(files.begin(), files.end())
                                       : std::vector{scene_path(call)});
    }
    return call.check_failed ? check_failed : success;
}

} // namespace

int run_cli(const std::vector<std::string>& args, std::istream& in, std::ostream& out, std::ostream& err) {
    unprotect_all_files(); // One process may run several commands.
    int code = success;
    const auto fail = [&](int new_code, std::string_view message) {
        err << "hitbox: " << message << '\n';
        code = new_code;
    };
    try {
        code = run(args, {in, out, err});
    } catch (const InputError& error) {
        fail(bad_input, error.what());
    } catch (const std::bad_alloc&) {
        fail(machine_failed, "there is not enough memory");
    } catch (const std::exception& error) {
        fail(machine_failed, error.what());
    }
    if (!out.flush()) {
        fail(machine_failed, "cannot write the output; the disk is full or the pipe is closed");
    }
    return code;
}

} // namespace hitbox
