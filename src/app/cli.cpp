#include "app/cli.hpp"

#include "app/check_command.hpp"
#include "app/main_loop.hpp"
#include "base/errors.hpp"
#include "base/strings.hpp"
#include "course/course.hpp"
#include "platform/data_folder.hpp"
#include "scene/limits.hpp"
#include "scene/read.hpp"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <new>

namespace hitbox {
namespace {

constexpr int success = 0;
constexpr int machine_failed = 1;
constexpr int check_failed = 1;
constexpr int bad_input = 2;

/// What the command line says. Each command reads its own part.
struct Arguments {
    std::string file;
    std::string lesson;

    std::string seconds = "0";
    std::string size = fmt::format("{}x{}", RenderOptions{}.width, RenderOptions{}.height);
    std::string algorithm = "auto";
    std::optional<std::string> step;
    std::string iterations = std::to_string(ImpulseSwitches{}.iterations);
    bool warm_start = false;
    RenderOptions render;
    CheckOptions check;
    FitOptions fit;
    ImportOptions import;
    std::optional<std::string> frame;
    std::string margin = "0";
    std::string spacing = "0";
    bool events = false;
    std::optional<std::string> csv;
    std::string count = std::to_string(WorksheetOptions{}.count);
    std::string seed = std::to_string(WorksheetOptions{}.seed);
    std::string output;
};

SpriteLibrary built_in_sprites() { return SpriteLibrary(data_folder() / "assets" / "sprites"); }

Course built_in_course() {
    SpriteLibrary sprites = built_in_sprites();
    return make_course(data_folder() / "assets" / "lessons", sprites);
}

CLI::Option* add_lesson(CLI::App& command, Arguments& args) {
    return command.add_option("--lesson", args.lesson, "A lesson's id or number, in place of SCENE")
        ->type_name("ID");
}

void add_scene(CLI::App& command, Arguments& args) {
    command.add_option("SCENE", args.file, "A scene or a lesson file")->excludes(add_lesson(command, args));
}

std::filesystem::path scene_path(const Arguments& args) {
    if (args.file.empty() && args.lesson.empty()) {
        throw CLI::RequiredError("SCENE");
    }
    if (std::filesystem::path(args.lesson).has_extension() && is_lesson_file(args.lesson)) {
        return args.lesson;
    }
    return args.lesson.empty() ? std::filesystem::path(args.file)
                               : find_lesson(built_in_course(), args.lesson).path;
}

double read_seconds(const std::string& text) {
    const std::optional<double> seconds = to_number(text);
    if (!seconds || *seconds < 0) {
        throw InputError(
            fmt::format("--seconds is {}; write a time of 0 or more, such as 2.5", excerpt(text)));
    }
    return *seconds;
}

/// Every number is taken as text and read by `to_number`, because CLI11 would read 010 as octal.
std::optional<int> whole_number_in(std::string_view text, int least, int most) {
    const std::optional<double> number = to_number(text);
    return number && *number >= least && *number <= most && *number == std::floor(*number)
               ? std::optional(static_cast<int>(*number))
               : std::nullopt;
}

int read_count(std::string_view option, const std::string& text, int least, int most) {
    if (const std::optional<int> count = whole_number_in(text, least, most)) {
        return *count;
    }
    throw InputError(
        fmt::format("{} is {}; write a whole number from {} to {}", option, excerpt(text), least, most));
}

ImpulseSwitches read_switches(const Arguments& args) {
    return {read_count("--iterations", args.iterations, 1, ImpulseSwitches::most_iterations),
            args.warm_start};
}

void add_impulse_switches(CLI::App& command, Arguments& args) {
    command.add_option("--iterations", args.iterations, "For impulses: how many iterations to make")
        ->type_name("N")
        ->capture_default_str();
    command.add_flag("--warm-start", args.warm_start,
                     "For impulses: begin with those of the timestep before");
}

glm::ivec2 read_size(std::string_view option, const std::string& text, int least, std::string_view example) {
    const auto side = [&](std::string_view digits) {
        if (const std::optional<int> pixels = whole_number_in(digits, least, limit::image_side)) {
            return *pixels;
        }
        throw InputError(fmt::format("{} is {}; write WIDTHxHEIGHT such as {}, each from {} to {}", option,
                                     excerpt(text), example, least, limit::image_side));
    };
    const std::size_t by = text.find_first_of("xX");
    return {side(text.substr(0, by)), side(by == std::string::npos ? "" : text.substr(by + 1))};
}

void add_query(CLI::App& app, Arguments& args, std::istream& in, std::ostream& out) {
    CLI::App& command = *app.add_subcommand("query", "Say how pairs of bodies lie to each other");
    command.add_option("FILE", args.file, R"(Lines of {"a": BODY, "b": BODY}; - for standard input)")
        ->required();
    command.footer(R"(Example:
  hitbox query - <<END
  {"a": {"shape": {"type": "circle", "radius": 30}, "position": [0, 0]}, "b": {"shape": {"type": "point"}, "position": [20, 0]}}
  END)");
    command.callback([&] {
        SpriteLibrary sprites = built_in_sprites();
        if (args.file == "-") {
            run_query(in, "standard input", sprites, out);
        } else {
            std::ifstream file = open_file(args.file);
            run_query(file, args.file, sprites, out);
        }
    });
}

void add_simulate(CLI::App& app, Arguments& args, std::ostream& out, std::ostream& err) {
    CLI::App& command = *app.add_subcommand("simulate", "Run a scene and print how it ends, as JSON");
    add_scene(command, args);
    command.add_option("--seconds", args.seconds, "How long to run it")->type_name("T")->required();
    command.add_flag("--events", args.events, "List the moments when bodies meet and part");
    command.add_option("--csv", args.csv, "Also write energy, momentum and every body's motion at each step")
        ->type_name("FILE");
    command.footer("Example:\n  hitbox simulate scene.json --seconds 3 --events");
    command.callback([&] {
        const SimulateOptions options{
            .seconds = read_seconds(args.seconds), .events = args.events, .csv = args.csv};
        SpriteLibrary sprites = built_in_sprites();
        const std::filesystem::path path = scene_path(args);
        run_simulate(is_lesson_file(path) ? read_lesson(path, sprites).scene : read_scene(path, sprites),
                     options, out, err);
    });
}

void add_render(CLI::App& app, Arguments& args) {
    CLI::App& command = *app.add_subcommand(
        "render", "Draw one moment of a scene as PNG or SVG, or its run or steps as a GIF");
    add_scene(command, args);
    command.add_option("-o,--output", args.render.output, "The picture to write: .png, .svg or .gif")
        ->type_name("FILE")
        ->required();
    command.add_option("--seconds", args.seconds, "The moment to draw, or where a GIF ends")
        ->type_name("T")
        ->capture_default_str();
    command.add_option("--size", args.size, "In pixels")->type_name("WxH")->capture_default_str();
    command.add_flag("--ui", args.render.ui, "Include the panels, as in the window");
    CLI::Option* question =
        command.add_flag("--question", args.render.question, "Hide the answer, and print what is given");
    command.add_flag("--answer", args.render.answer, "Draw the answer to a lesson's first question")
        ->excludes(question);
    command.add_flag("--before-after", args.render.before_after,
                     "Draw A and B before and after they collide");
    command.add_option("--theme", args.render.theme, "light or dark; light unless --ui is given")
        ->type_name("NAME");
    CLI::Option* explain = command
                               .add_option("--explain", args.render.explain,
                                           fmt::format("auto, {}, difference, response or momentum",
                                                       fmt::join(algorithm_names, ", ")))
                               ->type_name("ALGORITHM");
    command.add_option("--step", args.step, "Which step to draw, from 0; the last if not given")
        ->type_name("N")
        ->needs(explain);
    add_impulse_switches(command, args);
    command
        .add_option("--panes", args.render.panes,
                    "Any of scene, second-view, caption, energy, momentum-x, momentum-y, distance, "
                    "position-x, position-y, velocity-x and velocity-y")
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.footer("Example:\n  hitbox render scene.json -o hit.png --seconds 2.5 --size 1920x1080");
    command.callback([&] {
        const glm::ivec2 size = read_size("--size", args.size, 16, "1280x720");
        args.render.width = size.x;
        args.render.height = size.y;
        args.render.step =
            args.step ? std::optional<std::size_t>(read_count("--step", *args.step, 0, 1'000'000'000))
                      : std::nullopt;
        args.render.switches = read_switches(args);
        args.render.scene = scene_path(args);
        args.render.seconds = read_seconds(args.seconds);
        run_render(args.render);
    });
}

void add_explain(CLI::App& app, Arguments& args, std::ostream& out) {
    CLI::App& command =
        *app.add_subcommand("explain", "Print the worked solution for A and B, or for a lesson, as Markdown");
    add_scene(command, args);
    command
        .add_option("--algorithm", args.algorithm,
                    fmt::format("auto, {}, response or momentum", fmt::join(algorithm_names, ", ")))
        ->type_name("NAME")
        ->capture_default_str();
    command.add_option("--seconds", args.seconds, "The moment to explain")
        ->type_name("T")
        ->capture_default_str();
    add_impulse_switches(command, args);
    command.footer("Example:\n  hitbox explain scene.json --algorithm gjk");
    command.callback([&] {
        const std::filesystem::path path = scene_path(args);
        const ImpulseSwitches switches = read_switches(args);
        if (command.count("--algorithm") + command.count("--seconds") > 0 || !explain_lesson(path, out)) {
            run_explain(path, args.algorithm, switches, read_seconds(args.seconds), out);
        }
    });
}

void add_fit(CLI::App& app, Arguments& args, std::ostream& out, std::ostream& err) {
    CLI::App& command =
        *app.add_subcommand("fit", "Fit a collider to an image, or to each frame of a sprite sheet");
    command.add_option("IMAGE", args.fit.image, "A PNG, JPEG, BMP, GIF or WebP")->required();
    command
        .add_option("--shape", args.fit.shape,
                    "aabb, obb, circle, ellipse, capsule, polygon, concave, mask, point, points or segment")
        ->type_name("TYPE")
        ->required();
    CLI::Option* frame = command.add_option("--frame", args.frame, "The size of a sheet's frames, in pixels")
                             ->type_name("WxH");
    command.add_option("--margin", args.margin, "Pixels before the first frame")
        ->type_name("N")
        ->needs(frame);
    command.add_option("--spacing", args.spacing, "Pixels between frames")->type_name("N")->needs(frame);
    command
        .add_option("--background", args.fit.background, "A colour that counts as clear: '#rrggbb', or auto")
        ->type_name("COLOUR");
    command.add_option("--format", args.fit.format, "hitbox, rect, pieces or tiled")
        ->type_name("NAME")
        ->capture_default_str();
    command.add_option("-o,--output", args.fit.output, "The file to write, in place of printing")
        ->type_name("FILE");
    command.footer("Example:\n  hitbox fit hero.png --frame 32x32 --shape aabb --format rect");
    command.callback([&] {
        args.fit.frame =
            args.frame ? std::optional(read_size("--frame", *args.frame, 1, "32x32")) : std::nullopt;
        args.fit.gaps = {read_count("--margin", args.margin, 0, limit::image_side),
                         read_count("--spacing", args.spacing, 0, limit::image_side)};
        run_fit(args.fit, out, err);
    });
}

void add_import(CLI::App& app, ImportOptions& options, std::ostream& err) {
    CLI::App& command =
        *app.add_subcommand("import", "Write a Tiled map as a scene, with a player to walk in it");
    command.add_option("MAP", options.map, "A .tmx, .tmj or .json file")->required();
    command.add_option("-o,--output", options.output, "The scene to write")->type_name("SCENE")->required();
    command.add_option("--solid", options.solid, "A layer or group that is solid; repeat it for each")
        ->type_name("LAYER")
        ->allow_extra_args(false);
    command.add_flag("--as-marked", options.as_marked, "Take the map's marks as they are, however few");
    command.add_flag("--gravity,!--no-gravity", options.has_gravity,
                     "The map is seen from the side, or from above; otherwise this is guessed");
    command.footer("Example:\n  hitbox import level.tmx -o level-scene.json --solid Ground");
    command.callback([&] {
        SpriteLibrary sprites = built_in_sprites();
        run_import(options, sprites, err);
    });
}

void add_lessons(CLI::App& app, std::ostream& out) {
    app.add_subcommand("lessons", "List the lessons: the id for --lesson, and the title")->callback([&] {
        for (const LessonEntry& lesson : built_in_course().lessons) {
            out << fmt::format("{:17} {}\n", lesson.id, lesson.title);
        }
    });
}

void add_worksheet(CLI::App& app, Arguments& args) {
    CLI::App& command =
        *app.add_subcommand("worksheet", "Write a lesson's questions with fresh numbers, and a worked key");
    CLI::Option* lesson =
        command.add_option("--lesson", args.lesson, "A lesson's id or number, in place of LESSON")
            ->type_name("ID");
    command.add_option("LESSON", args.file, "A lesson file")->excludes(lesson);
    command.add_option("--count", args.count, "How many questions")->type_name("N")->capture_default_str();
    command.add_option("--seed", args.seed, "Another seed gives other numbers")
        ->type_name("S")
        ->capture_default_str();
    command.add_option("-o,--output", args.output, "The .html file to write")->type_name("FILE")->required();
    command.footer("Example:\n  hitbox worksheet --lesson momentum --count 8 --seed 1 -o sheet.html");
    command.callback([&] {
        if (args.file.empty() && args.lesson.empty()) {
            throw CLI::RequiredError("LESSON or --lesson");
        }
        run_worksheet({scene_path(args),
                       read_count("--count", args.count, 1, WorksheetOptions::most_questions),
                       read_count("--seed", args.seed, 0, std::numeric_limits<int>::max())},
                      args.output);
    });
}

void add_marks(CLI::App& app, Arguments& args, std::ostream& out, std::ostream& err) {
    CLI::App& command = *app.add_subcommand("marks", "Make a table of the students' hand-ins, as CSV");
    command.add_option("FOLDER", args.file, "The folder that holds the hand-ins")->required();
    command.add_option("-o,--output", args.csv, "Write the table to this file, in a form that Excel opens")
        ->type_name("FILE");
    command.footer("Example:\n  hitbox marks week-3 -o marks.csv");
    command.callback([&] { run_marks(args.file, args.csv, built_in_course(), out, err); });
}

/// The first word is a command or a scene. One that is neither, and looks like no path, is a typo.
void check_first_word(const CLI::App& app, const std::string& word) {
    std::vector<std::string_view> commands;
    for (const CLI::App* command : app.get_subcommands({})) {
        commands.push_back(command->get_name());
    }
    std::error_code ignored;
    if (word.starts_with('-') || word.find_first_of("./\\") != std::string::npos ||
        std::ranges::count(commands, word) > 0 || std::filesystem::exists(word, ignored)) {
        return;
    }
    throw InputError(
        fmt::format("{} is not a command or a scene file; {}", excerpt(word), suggest(word, commands)));
}

int run(std::vector<std::string> words, std::istream& in, std::ostream& out, std::ostream& err) {
    CLI::App app("Hitbox: see how 2D collision detection works.", "hitbox");
    app.get_formatter()->enable_footer_formatting(false);
    app.get_formatter()->label("TEXT", "");
    app.set_version_flag("--version", "hitbox " HITBOX_VERSION, "Print the version and exit");
    app.allow_windows_style_options(false); // A word that starts with / is a path on every system.
    app.require_subcommand(0, 1);
    Arguments args;
    std::vector<std::string> files;
    app.add_option("SCENE", files, "A scene, a lesson or a folder of them, a Tiled map or images to open")
        ->excludes(add_lesson(app, args));
    add_query(app, args, in, out);
    add_simulate(app, args, out, err);
    add_render(app, args);
    add_explain(app, args, out);
    bool passed = true;
    add_check(app, args.check, out, passed);
    add_cure(app, args.check, out);
    add_fit(app, args, out, err);
    add_import(app, args.import, err);
    add_lessons(app, out);
    add_worksheet(app, args);
    add_marks(app, args, out, err);
    app.footer("With no subcommand, Hitbox opens its window.\n\nExamples:\n  hitbox\n  hitbox scene.json\n"
               "  hitbox simulate --help");
    app.parse_complete_callback([&] {
        if (!files.empty() && !app.get_subcommands().empty()) {
            throw CLI::ValidationError("the subcommand must come before its file");
        }
    });

    if (!words.empty()) {
        check_first_word(app, words.front());
    }
    // The program's own words are passed on untouched.
    if (const auto dashes = std::ranges::find(words, "--");
        dashes != words.end() && words.front() == "check") {
        args.check.program.assign(dashes + 1, words.end());
        words.erase(dashes, words.end());
    }
    try {
        app.parse(std::vector(words.rbegin(), words.rend())); // CLI11 takes the words in reverse order.
    } catch (const CLI::Success& help_or_version) {
        app.exit(help_or_version, out);
        return success;
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        throw InputError(fmt::format("{}; see `hitbox {}--help`", error.what(),
                                     chosen.empty() ? "" : chosen.front()->get_name() + " "));
    }
    if (app.get_subcommands().empty()) {
        run_window(args.lesson.empty() ? std::vector<std::filesystem::path>(files.begin(), files.end())
                                       : std::vector{scene_path(args)});
    }
    return passed ? success : check_failed;
}

} // namespace

std::size_t choose(std::string_view option, std::string_view word, std::span<const std::string_view> known) {
    const std::optional<std::size_t> found = find_word(word, known);
    if (!found) {
        throw InputError(fmt::format("{} is {}; {}", option, excerpt(word), suggest(word, known)));
    }
    return *found;
}

int run_cli(const std::vector<std::string>& args, std::istream& in, std::ostream& out, std::ostream& err) {
    unprotect_all_files(); // One process may run several commands.
    int code = success;
    const auto fail = [&](int new_code, std::string_view message) {
        err << "hitbox: " << message << '\n';
        code = new_code;
    };
    try {
        code = run(args, in, out, err);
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
