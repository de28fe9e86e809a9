#include "check/code_file.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "check/protocol.hpp"
#include "platform/data_folder.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

#include <fmt/format.h>

#include <sstream>

namespace hitbox::check {

std::optional<Language> language_of(const std::filesystem::path& file) {
    const auto index = find_word(file.extension().string(), std::span(language_endings).first(3));
    return index ? std::optional(static_cast<Language>(*index)) : std::nullopt;
}

std::vector<std::string> runner_command(const std::filesystem::path& file) {
    constexpr std::array interpreters{python_command, "node", "lua"};
    const Language language = language_of(file).value();
    return {interpreters.at(static_cast<std::size_t>(language)),
            (data_folder() / "assets" / "runners" / ("runner" + ending_of(language))).string(),
            file.string()};
}

std::vector<Function> parse_functions(const std::filesystem::path& file, std::string_view reply) {
    if (const std::optional<std::string> error = error_in(file, reply)) {
        throw InputError(*error);
    }
    std::vector<Function> functions;
    std::istringstream entries{std::string(reply.substr(std::min(reply.find('\t'), reply.size())))};
    for (std::string name, inside;
         std::getline(entries >> std::ws, name, '(') && std::getline(entries, inside, ')');) {
        functions.push_back({name, {}});
        std::istringstream parameters(inside);
        for (std::string parameter; std::getline(parameters >> std::ws, parameter, ',');) {
            functions.back().parameters.push_back(parameter);
        }
    }
    return functions;
}

std::string usual_function(TestType type) {
    return std::string(type == TestType::overlap ? "hits"
                                                 : test_type_names.at(static_cast<std::size_t>(type)));
}

std::string adapter_name(const std::string& adapted) {
    return "adapted_" + adapted.substr(adapted.rfind('.') + 1); // With no dot, that is the whole name.
}

const Function* find_function(std::span<const Function> functions, const std::string& name) {
    for (const std::string& wanted : {adapter_name(name), name}) {
        const auto found = std::ranges::find(functions, wanted, &Function::name);
        if (found != functions.end()) {
            return &*found;
        }
    }
    const auto method =
        std::ranges::find_if(functions, [&](const Function& one) { return one.name.ends_with("." + name); });
    return method != functions.end() ? &*method : nullptr;
}

std::optional<TestType> first_test_served(std::span<const Function> functions,
                                          std::initializer_list<TestType> tests) {
    for (const TestType test : tests) {
        if (find_function(functions, usual_function(test)) != nullptr) {
            return test;
        }
    }
    return std::nullopt;
}

std::string request_line(const TestCase& test, const FileFunction& function) {
    return fmt::format("{} {}{} {}", function.name, test_type_names.at(static_cast<std::size_t>(test.type)),
                       test.type == TestType::move && test.conventions.integers ? "-integers" : "",
                       request_line(test, Format::plain));
}

std::optional<std::string> error_in(const std::filesystem::path& file, std::string_view reply) {
    if (!reply.starts_with('!')) {
        return std::nullopt;
    }
    const std::size_t space = std::min(reply.find(' '), reply.size());
    const std::string message = to_utf8(std::string(trimmed(reply.substr(space))));
    const auto number =
        static_cast<int>(std::clamp(to_number(reply.substr(1, space - 1)).value_or(0), 0.0, 1e7));
    if (number == 0) {
        return fmt::format("{}: {}", file.filename().string(), message);
    }
    std::istringstream source(to_utf8(peek_file(file)));
    std::string line;
    for (int i = 0; i < number && std::getline(source, line); ++i) {
    }
    return fmt::format("{}, line {}: {}\n\n  {}", file.filename().string(), number, message,
                       shortened(std::string(trimmed(line)), 200));
}

} // namespace hitbox::check
