#include "check/code_templates.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "check/protocol.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace hitbox::check {
namespace {

using Names = std::vector<std::string>;

/// How one language writes each thing, as templates.
struct Syntax {
    const char* comment;
    const char* function; ///< Takes the name, the parameters and the result.
    const char* list;
    const char* object;
    const char* member;
    const char* rest;
    const char* no;
};

const Syntax& syntax_of(Language language) {
    static constexpr std::array<Syntax, 3> all{{
        {"# {}\n", "def {}({}):\n{}    return {}\n", "[{}]", "Shape({})", "{}={}", "*numbers", "False"},
        {"// {}\n", "function {}({}) {{\n{}  return {};\n}}\n", "[{}]", "{{{}}}", "{}: {}", "...numbers",
         "false"},
        {"-- {}\n", "function {}({})\n{}  return {}\nend\n", "{{{}}}", "{{{}}}", "{} = {}", "...", "false"},
    }};
    return all.at(static_cast<std::size_t>(language));
}

std::string fill(const char* pattern, const auto&... parts) {
    return fmt::format(fmt::runtime(pattern), parts...);
}
std::string joined(const Names& names) { return fmt::to_string(fmt::join(names, ", ")); }

/// A polygon or a point set has any number of points, so its function takes any number of arguments.
bool has_any_count(const TestSet& set) {
    const auto varies = [](ShapeType type) {
        return type == ShapeType::polygon || type == ShapeType::points;
    };
    return set.type != TestType::move && (varies(set.a) || varies(set.b));
}

/// The names of one shape's numbers, such as x, y and radius.
Names fields_of(ShapeType shape, TestType test) {
    std::istringstream words(std::string(plain_legend(shape)) +
                             (test == TestType::bounce ? " vx vy mass" : ""));
    return {std::istream_iterator<std::string>(words), {}};
}

/// A's width is `aw`, and its x is `ax`.
std::string parameter_for(char shape, const std::string& field) {
    const bool is_long = field == "width" || field == "height" || field == "radius" || field == "mass";
    return shape + (is_long ? field.substr(0, 1) : (field.size() > 2 ? "_" + field : field));
}

/// The names of the arguments that a function is called with in this test.
Names parameters_for(const TestSet& set, Language language) {
    if (set.type == TestType::move) {
        return {"box", "dx", "dy", "solids"};
    }
    if (has_any_count(set)) {
        return {syntax_of(language).rest};
    }
    Names names;
    for (const auto& [letter, type] : {std::pair{'a', set.a}, std::pair{'b', set.b}}) {
        for (const std::string& field : fields_of(type, set.type)) {
            names.push_back(parameter_for(letter, field));
        }
    }
    if (set.type == TestType::bounce) {
        names.emplace_back("e");
    } else if (set.type == TestType::sweep) {
        names.insert(names.end(), {"dx", "dy"});
    }
    return names;
}

/// What a parameter of a mover probably stands for.
std::string argument_for(std::string_view parameter, Language language) {
    constexpr std::array move_as_one{"[dx, dy]", "{x: dx, y: dy}", "{x = dx, y = dy}"}; // In each language.
    const auto guesses = std::to_array<std::pair<std::string, std::vector<std::string_view>>>({
        {"box",
         {"box", "self", "rect", "player", "p", "entity", "e", "obj", "sprite", "body", "actor", "hero"}},
        {"box.x", {"x", "px", "posx", "playerx"}},
        {"box.y", {"y", "py", "posy", "playery"}},
        {"box.w", {"w", "pw", "width", "size"}},
        {"box.h", {"h", "ph", "height"}},
        {"dx", {"dx", "vx", "velx", "xvel", "movex", "speedx", "xspeed", "hspeed", "hsp"}},
        {"dy", {"dy", "vy", "vely", "yvel", "movey", "speedy", "yspeed", "vspeed", "vsp"}},
        {move_as_one.at(static_cast<std::size_t>(language)),
         {"movement", "move", "motion", "v", "vel", "velocity", "delta", "d", "speed"}},
        {"1", {"dt", "deltatime"}},
        {"solids",
         {"solids", "tiles", "walls", "platforms", "blocks", "obstacles", "rects", "level", "world"}},
    });
    const auto guess = std::ranges::find_if(
        guesses, [&](const auto& entry) { return find_word(parameter, entry.second).has_value(); });
    return guess != guesses.end() ? guess->first : "";
}

Names required_parameters(const Function& function) {
    Names names = function.parameters;
    std::erase_if(names,
                  [](const std::string& name) { return name.ends_with('=') || name.starts_with('*'); });
    return names;
}

/// A parameter whose name says nothing is taken for the box if it is the first, and otherwise for the solids.
Names arguments_of_mover(const Function& function, Language language) {
    Names arguments;
    for (const std::string& parameter : required_parameters(function)) {
        const std::string guess = argument_for(parameter, language);
        arguments.push_back(!guess.empty() ? guess : (arguments.empty() ? "box" : "solids"));
    }
    if (std::ranges::count(arguments, "solids") == 0) {
        arguments.emplace_back("solids");
    }
    return arguments;
}

/// Each shape as an object, and then whatever else the test has.
Names arguments_of_pair(const TestSet& set, Language language) {
    const Syntax& syntax = syntax_of(language);
    Names arguments;
    Names rest = parameters_for(set, language);
    for (const auto& [letter, type] : {std::pair{'a', set.a}, std::pair{'b', set.b}}) {
        Names members;
        for (const std::string& field : fields_of(type, set.type)) {
            const std::string parameter = parameter_for(letter, field);
            members.push_back(fill(syntax.member, field, parameter));
            if (parameter.size() == 2 && field.size() > 2) { // Both `w` and `width` are usual.
                members.push_back(fill(syntax.member, field.front(), parameter));
            }
            std::erase(rest, parameter);
        }
        arguments.push_back(fill(syntax.object, joined(members)));
    }
    arguments.insert(arguments.end(), rest.begin(), rest.end());
    return arguments;
}

/// Whether the function can be called with the parameters of the test.
bool has_usual_form(const Function& function, const TestSet& set) {
    const Names& all = function.parameters;
    if (std::ranges::any_of(all, [](const std::string& name) { return name.starts_with('*'); })) {
        return true;
    }
    const std::size_t count = parameters_for(set, Language::python).size();
    // A method may stand for the box, or take the box as well.
    const std::size_t selves = all.size() > count && all.front() == "self" ? 1 : 0;
    if (has_any_count(set) || required_parameters(function).size() > count + selves || all.size() < count) {
        return false;
    }
    const auto guess = [&](std::size_t i) { return argument_for(all[i + selves], Language::python); };
    return set.type != TestType::move || ((guess(0).empty() || guess(0) == "box") && guess(1) != "solids");
}

/// False for a mover that is given no box or no move: it works on its file's own variables, or is no mover.
bool can_be_adapted(const Function& function, const TestSet& set) {
    const Names arguments = arguments_of_mover(function, Language::python);
    const auto has = [&](std::string_view part) {
        return std::ranges::any_of(
            arguments, [&](const std::string& one) { return one.find(part) != std::string::npos; });
    };
    // Two parameters whose names say nothing may well be the move, and a third the solids.
    const std::ptrdiff_t unknown = std::ranges::count(arguments, "solids");
    return set.type != TestType::move || (has("box") && unknown <= 4 && (has("dx") || unknown >= 2));
}

/// Three lines that call the function. What each parameter stands for is guessed from its name.
std::string adapter_for(const Function& function, const TestSet& set, Language language) {
    const bool is_mover = set.type == TestType::move;
    std::string callee = function.name;
    if (const std::size_t dot = callee.find('.');
        language == Language::javascript && dot != std::string::npos) {
        callee.insert(dot, callee.front() < 'a' ? ".prototype" : ""); // A class's name has a capital.
        callee += function.parameters.empty() || function.parameters.front() != "self" ? "" : ".call";
    }
    const Names arguments = is_mover             ? arguments_of_mover(function, language)
                            : has_any_count(set) ? parameters_for(set, language)
                                                 : arguments_of_pair(set, language);
    const char* python_line = is_mover || has_any_count(set)
                                  ? "    # Hitbox calls this, and your game need not.\n"
                                  : "    from types import SimpleNamespace as Shape\n";
    return fill(syntax_of(language).function, adapter_name(function.name),
                joined(parameters_for(set, language)), language == Language::python ? python_line : "",
                callee + "(" + joined(arguments) + ")");
}

std::string advice_for_adapter(const Function& function, const TestSet& set) {
    if (has_any_count(set)) {
        return fmt::format(
            "The numbers are A's {}, and then B's. Add these three lines, and make them pass the "
            "numbers as your function takes them:",
            plain_legend(set.a));
    }
    if (set.type != TestType::move) {
        return function.parameters.size() > 5
                   ? "Choose the two shapes that it is written for. Or add these three lines, and make them "
                     "pass what it takes:"
                   : "Add these three lines to the file, with the names that your shapes have:";
    }
    return arguments_of_mover(function, Language::python).size() > required_parameters(function).size()
               ? "Give your function a last parameter for the list of solids, and use that in place of your "
                 "own. Then add these three lines to the file:"
               : "Add these three lines to the file, and see that each argument is what your function "
                 "expects:";
}

std::string signature_of(const Function& function) {
    return function.name + "(" + joined(function.parameters) + ")";
}

} // namespace

FileFunction choose_function(const std::filesystem::path& file, std::span<const Function> functions,
                             const std::string& name, const TestSet& set, std::string_view chooser) {
    const std::string file_name = file.filename().string();
    const Language language = language_of(file).value();
    const Function* function = find_function(functions, name);
    const std::string wanted =
        signature_of({function != nullptr ? function->name : name, parameters_for(set, language)});
    if (functions.empty()) {
        throw InputError(fmt::format("{} has no function. Write {}.", file_name, wanted));
    }
    if (function == nullptr) {
        constexpr std::size_t most_listed = 40;
        std::string listed;
        for (const Function& other : functions.first(std::min(functions.size(), most_listed))) {
            listed += "\n  " + signature_of(other);
        }
        throw InputError(fmt::format("{} has no function `{}`. Write {}, or choose one of these with {}:\n{}",
                                     file_name, name, wanted, chooser, listed));
    }
    if (has_usual_form(*function, set)) {
        return {file, function->name};
    }
    if (can_be_adapted(*function, set)) {
        throw InputError(fmt::format("{} has {}, but this test calls {}. {}\n\n{}", file_name,
                                     signature_of(*function), wanted, advice_for_adapter(*function, set),
                                     adapter_for(*function, set, language)));
    }
    throw InputError(fmt::format(
        "{} has {}, which is not given a box and a move. If it moves your player, give it the parameters "
        "below, and use them in place of your own variables. If it tests two shapes for a hit, check it with "
        "`--test overlap --shapes aabb,aabb`, or in a scene that has no player.\n\n{}",
        file_name, signature_of(*function), starter_for(set, language)));
}

std::string starter_for(const TestSet& set, Language language) {
    constexpr auto tasks = std::to_array<std::array<const char*, 2>>({
        {"Return whether shapes A and B overlap.", "A box's x and y are its top left corner."},
        {"A and B touch, and e is their elasticity.", "Return A's new vx and vy, and then B's."},
        {"A moves by dx and dy. If it hits B, return", "true and the share of the move before that."},
        {"The box and each solid have x, y, w and h.", "Return where the box's x and y end up."},
    });
    const Syntax& syntax = syntax_of(language);
    const auto [first, second] = tasks.at(static_cast<std::size_t>(set.type));
    std::string result = syntax.no;
    if (set.type == TestType::move || (set.type == TestType::bounce && !has_any_count(set))) {
        result = set.type == TestType::move ? "box.x + dx, box.y + dy" : "avx, avy, bvx, bvy";
        result = language == Language::javascript ? fill(syntax.list, result) : result;
    }
    return fill(syntax.comment, first) + fill(syntax.comment, second) +
           fill(syntax.function, usual_function(set.type), joined(parameters_for(set, language)), "", result);
}

} // namespace hitbox::check
