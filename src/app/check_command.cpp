#include "app/check_command.hpp"

#include "app/cli.hpp"
#include "base/errors.hpp"
#include "base/strings.hpp"
#include "check/check.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "scene/names.hpp"
#include "scene/write.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ostream>

namespace hitbox {
namespace {

ShapeType read_type(std::string_view word) {
    if (same_word(word, "mask")) {
        throw InputError("--shapes: a mask needs an image, so it cannot be sent; try `polygon`");
    }
    if (same_word(word, "rectangle") || same_word(word, "rect") || same_word(word, "box")) {
        throw InputError(fmt::format(
            "--shapes: for {}, write `aabb` if it stays upright, or `obb` if it turns", excerpt(word)));
    }
    return static_cast<ShapeType>(
        choose("--shapes", word, std::span(shape_names).first(static_cast<std::size_t>(ShapeType::mask))));
}

check::Conventions read_conventions(const CheckOptions& options) {
    const std::string origin = same_word(options.origin, "center") ? "centre" : options.origin;
    return {.origin = static_cast<check::Origin>(choose("--origin", origin, check::origin_names)),
            .touching =
                static_cast<check::Touching>(choose("--touching", options.touching, check::touching_names)),
            .integers = options.integers,
            .radians = options.radians,
            .y_up = choose("--y", options.y, std::to_array<std::string_view>({"down", "up"})) == 1,
            .fast = options.fast};
}

std::pair<ShapeType, ShapeType> read_shapes(std::string_view shapes) {
    if (shapes.empty()) {
        throw InputError("--shapes is required; name the two shapes, such as --shapes circle,aabb, or to "
                         "check a mover write --test move");
    }
    const std::size_t comma = shapes.find(',');
    if (std::ranges::count(shapes, ',') != 1 || shapes.starts_with(',') || shapes.ends_with(',')) {
        throw InputError(fmt::format(
            "--shapes is {}; write two shapes with a comma and no space between, such as circle,aabb",
            excerpt(shapes)));
    }
    return {read_type(shapes.substr(0, comma)), read_type(shapes.substr(comma + 1))};
}

check::TestPlan read_plan(const CheckOptions& options) {
    check::TestSet set{.conventions = read_conventions(options)};
    const char* usual_test = options.shapes.empty() && !options.file.empty() ? "move" : "overlap";
    set.type = static_cast<TestType>(
        choose("--test", options.test.empty() ? usual_test : options.test, test_type_names));
    if (set.type != TestType::move) {
        std::tie(set.a, set.b) = read_shapes(options.shapes);
    }
    if (set.type != TestType::move && options.fast) {
        throw InputError("--fast is for --test move; for a fast pair of shapes, write --test sweep");
    }
    const double seed = to_number(options.seed).value_or(-1);
    if (seed < 0 || seed > UINT32_MAX || seed != std::floor(seed)) {
        throw InputError(fmt::format("--seed is {}; write a whole number from 0 to {}", excerpt(options.seed),
                                     UINT32_MAX));
    }
    const double timeout = to_number(options.timeout).value_or(0);
    if (timeout <= 0) {
        throw InputError(
            fmt::format("--timeout is {}; write seconds above 0, such as 20", excerpt(options.timeout)));
    }
    set.seed = static_cast<std::uint32_t>(seed);
    return {set,
            {options.program,
             static_cast<check::Format>(choose("--format", options.format, check::format_names)), timeout}};
}

/// Makes the plan call a function of the student's file.
void use_file(check::TestPlan& plan, const CheckOptions& options) {
    if (!check::language_of(options.file)) {
        throw InputError(
            fmt::format("{} is not an option, nor a file that ends in .py, .js or .lua; write --shapes "
                        "A,B with no space, and put -- before a program in another language",
                        excerpt(options.file)));
    }
    if (!options.program.empty()) {
        throw InputError("give either a file or a program after --, and not both");
    }
    const std::string name =
        options.function.empty() ? check::usual_function(plan.set.type) : options.function;
    plan.program = {check::runner_command(options.file), check::Format::plain, plan.program.timeout,
                    check::choose_function(options.file, check::list_functions(options.file), name, plan.set,
                                           "--function NAME")};
}

/// A name that cannot be used is refused before the program runs. `--save mine.py` is an easy slip.
void check_save_path(const CheckOptions& options) {
    for (const std::string& word : options.program) {
        protect_file(word);
    }
    if (const std::string objection = objection_to_writing(*options.save, FileKind::scene);
        !objection.empty()) {
        throw InputError("--save " + objection);
    }
}

bool run_check(const CheckOptions& options, std::ostream& out) {
    check::TestPlan plan = read_plan(options);
    if (!options.file.empty()) {
        use_file(plan, options);
    } else if (options.program.empty()) {
        throw InputError(fmt::format("there is no program to check; name a .py, .js or .lua file, or end the "
                                     "command with a program, such as `-- {} mine.py`",
                                     python_command));
    }
    if (options.save) {
        check_save_path(options);
    }
    const check::Report report = check::check_program(plan);
    out << check::report_text(plan, report) << std::flush;

    const std::optional<Scene> scene = check::failure_scene(report);
    if (scene && options.save) {
        write_file(*options.save, to_json(*scene));
        out << fmt::format("\nSaved. To see it, open {} in Hitbox.\n", excerpt(*options.save));
    } else if (options.save) {
        out << "\nThere is no failure to show, so nothing was saved.\n";
    } else if (scene && !report.error) {
        out << (options.file.empty()
                    ? "\nTo see it drawn, put --save wrong.json before the --, then open that file.\n"
                    : "\nTo see it drawn, add --save wrong.json, then open that file.\n");
    }
    return report.passed();
}

} // namespace

void add_check(CLI::App& app, CheckOptions& options, std::ostream& out, bool& passed) {
    CLI::App& command = *app.add_subcommand("check", "Test your own collision code, in any language");
    command.add_option("FILE", options.file, "Your game, as it is: a .py, .js or .lua file");
    command.add_option("--test", options.test, "overlap, bounce, sweep or move");
    command
        .add_option("--function", options.function,
                    "The file's function, if it is not hits, bounce, sweep or move")
        ->type_name("NAME")
        ->needs("FILE");
    command.add_option("--shapes", options.shapes, "The two shapes, for any test but move")->type_name("A,B");
    command.add_flag("--fast", options.fast, "Also try moves that are longer than a tile");
    command.add_option("--format", options.format, "json, or plain for bare numbers")->capture_default_str();
    command.add_option("--save", options.save, "Write the failure as a scene to open")->type_name("SCENE");
    command.add_option("--seed", options.seed, "Another number gives other pairs")->capture_default_str();
    command.add_option("--timeout", options.timeout, "Seconds to wait for an answer")->capture_default_str();
    const std::string yours = "Your program's conventions";
    command.add_option("--origin", options.origin, "A box's position is its centre or its corner")
        ->capture_default_str()
        ->group(yours);
    command.add_option("--touching", options.touching, "Touching is a hit, a miss, or either")
        ->capture_default_str()
        ->group(yours);
    command.add_flag("--integers", options.integers, "Send only whole numbers")->group(yours);
    command.add_flag("--radians", options.radians, "Send angles in radians")->group(yours);
    command.add_option("--y", options.y, "y points down or up")->capture_default_str()->group(yours);
    command.footer(fmt::format(
        "In place of FILE, a program in any language may come after --. It reads a case from each line, and\n"
        "prints an answer for each. See docs/check.md, and the programs in assets/starters.\n\n"
        "Examples:\n  hitbox check game.py --test move\n  hitbox check game.js --shapes aabb,aabb\n"
        "  hitbox check --shapes circle,circle --format plain -- {} mine.py",
        python_command));
    command.allow_extras();
    command.callback([&] {
        if (const std::vector<std::string> extras = command.remaining(); !extras.empty()) {
            throw CLI::ValidationError(excerpt(extras[0]) + " is not an option; write --shapes A,B with no "
                                                            "space, and put -- before your program");
        }
        passed = run_check(options, out);
    });
}

void add_cure(CLI::App& app, CheckOptions& options, std::ostream& out) {
    CLI::App& command = *app.add_subcommand("cure", "Print right collision code, to paste into your game");
    command.add_option("NAME", options.cure, "Which one; with no name, they are listed");
    command.add_option("--language", options.language, "python, javascript, lua, csharp or cpp")
        ->capture_default_str();
    command.footer("Example:\n  hitbox cure axes --language lua");
    command.callback([&] {
        const auto language = static_cast<Language>(choose("--language", options.language, language_names));
        std::vector<std::string_view> names;
        std::string list =
            "Print one with `hitbox cure NAME --language python|javascript|lua|csharp|cpp`.\n\n";
        for (const CureInfo& cure : all_cures()) {
            names.push_back(cure.name);
            list += fmt::format("  {:17}{}\n", cure.name, cure.purpose);
        }
        out << (options.cure.empty()
                    ? list
                    : cure_text(static_cast<Cure>(choose("NAME", options.cure, names)), language));
    });
}

} // namespace hitbox
