// `hitbox check` tests a student's program, and `hitbox cure` prints right code to take home.
#include "app/subcommand.hpp"

#include "check/check.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "scene/names.hpp"
#include "scene/write.hpp"

#include <cmath>

namespace hitbox {
namespace {

/// The options as they were typed.
struct CheckOptions {
    std::string file;
    std::string function;
    std::string shapes;
    std::string test; ///< If it is not given: `overlap` with shapes, and `move` for a file without.
    std::string format = "json";
    std::string origin = "centre";
    std::string touching = "hit";
    std::string y = "down";
    bool integers = false;
    bool radians = false;
    bool fast = false;
    std::string seed = "1";
    std::string timeout = "5";
    std::string save;
};

ShapeType read_type(std::string_view word) {
    if (same_word(word, "mask")) {
        throw InputError("--shapes: a mask needs an image, so it cannot be sent; try `polygon`");
    }
    if (same_word(word, "rectangle") || same_word(word, "rect") || same_word(word, "box")) {
        throw InputError(fmt::format(
            "--shapes: for {}, write `aabb` if it stays upright, or `obb` if it turns", excerpt(word)));
    }
    return choose<ShapeType>("--shapes", word,
                             std::span(shape_names).first(static_cast<std::size_t>(ShapeType::mask)));
}

check::Conventions read_conventions(const CheckOptions& options) {
    const std::string origin = same_word(options.origin, "center") ? "centre" : options.origin;
    return {.origin = choose<check::Origin>("--origin", origin, check::origin_names),
            .touching = choose<check::Touching>("--touching", options.touching, check::touching_names),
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

check::TestPlan read_plan(const CheckOptions& options, const std::vector<std::string>& program) {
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
    return {set, {program, choose<check::Format>("--format", options.format, check::format_names), timeout}};
}

/// Makes the plan call a function of the student's file.
void use_file(check::TestPlan& plan, const CheckOptions& options) {
    if (!check::language_of(options.file)) {
        throw InputError(
            fmt::format("{} is not an option, nor a file that ends in .py, .js or .lua; write --shapes "
                        "A,B with no space, and put -- before a program in another language",
                        excerpt(options.file)));
    }
    if (!plan.program.command.empty()) {
        throw InputError("give either a file or a program after --, and not both");
    }
    const std::string name =
        options.function.empty() ? check::usual_function(plan.set.type) : options.function;
    const std::vector<check::Function> functions = check::list_functions(options.file);
    using enum TestType;
    const TestType served =
        check::first_test_served(functions, {move, overlap, bounce, sweep}).value_or(move);
    if (options.test.empty() && name == "move" && served != move) {
        throw InputError(fmt::format("{} has no function `move`; to check its `{}`, add --test {} and "
                                     "the two shapes, such as --shapes circle,circle",
                                     options.file, check::usual_function(served),
                                     test_type_names.at(static_cast<std::size_t>(served))));
    }
    plan.program = {check::runner_command(options.file), check::Format::plain, plan.program.timeout,
                    check::choose_function(options.file, functions, name, plan.set, "--function NAME")};
}

/// A name that cannot be used is refused before the program runs. `--save mine.py` is an easy slip.
void check_save_path(const std::string& path, const std::vector<std::string>& program) {
    std::ranges::for_each(program, protect_file);
    if (const std::string objection = objection_to_writing(path, FileKind::scene); !objection.empty()) {
        throw InputError("--save " + objection);
    }
}

/// Returns whether the student's code passed.
bool run_check(const CheckOptions& options, const std::vector<std::string>& program, std::ostream& out) {
    check::TestPlan plan = read_plan(options, program);
    if (!options.file.empty()) {
        use_file(plan, options);
    } else if (program.empty()) {
        throw InputError(fmt::format("there is no program to check; name a .py, .js or .lua file, or end the "
                                     "command with a program, such as `-- {} mine.py`",
                                     python_command));
    }
    if (!options.save.empty()) {
        check_save_path(options.save, program);
    }
    const check::Report report = check::check_program(plan);
    out << check::report_text(plan, report) << std::flush;

    const std::optional<Scene> scene = check::failure_scene(report);
    if (scene && !options.save.empty()) {
        write_file(options.save, to_json(*scene));
        out << fmt::format("\nSaved. To see it, open {} in Hitbox.\n", excerpt(options.save));
    } else if (!options.save.empty()) {
        out << "\nThere is no failure to show, so nothing was saved.\n";
    } else if (scene && !report.error) {
        out << (options.file.empty()
                    ? "\nTo see it drawn, put --save wrong.json before the --, then open that file.\n"
                    : "\nTo see it drawn, add --save wrong.json, then open that file.\n");
    }
    return report.passed();
}

} // namespace

void set_up_check(CLI::App& command, Invocation& call) {
    const auto options = std::make_shared<CheckOptions>();
    command.option_defaults()->always_capture_default();
    command.add_option("FILE", options->file, "Your game, as it is: a .py, .js or .lua file");
    command.add_option("--test", options->test, "overlap, bounce, sweep or move");
    add_value(command, "--function", "NAME", options->function,
              "The file's function, if it is not hits, bounce, sweep or move")
        ->needs("FILE");
    add_value(command, "--shapes", "A,B", options->shapes, "The two shapes, for any test but move");
    command.add_flag("--fast", options->fast, "Also try moves that are longer than a tile");
    command.add_option("--format", options->format, "json, or plain for bare numbers");
    add_value(command, "--save", "SCENE", options->save, "Write the failure as a scene to open");
    command.add_option("--seed", options->seed, "Another number gives other pairs");
    command.add_option("--timeout", options->timeout, "Seconds to wait for an answer");
    command.option_defaults()->group("Your program's conventions");
    command.add_option("--origin", options->origin, "A box's position is its centre or its corner");
    command.add_option("--touching", options->touching, "Touching is a hit, a miss, or either");
    command.add_flag("--integers", options->integers, "Send only whole numbers");
    command.add_flag("--radians", options->radians, "Send angles in radians");
    command.add_option("--y", options->y, "y points down or up");
    command.footer(fmt::format(
        "In place of FILE, a program in any language may come after --. It reads a case from each line, and\n"
        "prints an answer for each. See docs/check.md, and the programs in assets/starters.\n\n"
        "Examples:\n  hitbox check game.py --test move\n  hitbox check game.js --shapes aabb,aabb\n"
        "  hitbox check --shapes circle,circle --format plain -- {} mine.py",
        python_command));
    command.allow_extras();
    command.callback([options, &command, &call] {
        if (const std::vector<std::string> extras = command.remaining(); !extras.empty()) {
            throw CLI::ValidationError(excerpt(extras[0]) + " is not an option; write --shapes A,B with no "
                                                            "space, and put -- before your program");
        }
        call.check_failed = !run_check(*options, call.program, call.out);
    });
}

void set_up_cure(CLI::App& command, Invocation& call) {
    const auto name = std::make_shared<std::string>();
    const auto language_name = std::make_shared<std::string>("python");
    command.add_option("NAME", *name, "Which one; with no name, they are listed");
    add_value(command, "--language", "", *language_name, "python, javascript, lua, csharp or cpp");
    command.footer("Example:\n  hitbox cure axes --language lua");
    command.callback([name, language_name, &call] {
        const auto language = choose<Language>("--language", *language_name, language_names);
        std::vector<std::string_view> names;
        std::string list =
            "Print one with `hitbox cure NAME --language python|javascript|lua|csharp|cpp`.\n\n";
        for (const CureInfo& cure : all_cures()) {
            names.push_back(cure.name);
            list += fmt::format("  {:17}{}\n", cure.name, cure.purpose);
        }
        call.out << (name->empty() ? list : cure_text(choose<Cure>("NAME", *name, names), language));
    });
}

} // namespace hitbox
