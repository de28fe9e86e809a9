// A student's own file, as it is. A runner (assets/runners) loads one function from it, and answers with a
// line for each line that it is sent:
//
//     ?                                  functions⇥move(box, dx, dy, solids)⇥Player.draw(self)
//     move move 0 0 8 8 3 2 1 0 8 16 16  3 0
//     hits overlap 0 0 1 2 2 2           !12 NameError: name 'r' is not defined
//
// A request has the function, the test and then the plain format's numbers. ⇥ is a tab, and 12 a line's
// number.
#pragma once

#include "check/cures.hpp"
#include "check/generator.hpp"

namespace hitbox::check {

inline constexpr std::string_view request_for_functions = "?";

/// Returns nothing unless the file's ending is that of a language with a runner.
[[nodiscard]] std::optional<Language> language_of(const std::filesystem::path& file);

/// The command that starts the file's runner, with the user's own interpreter.
[[nodiscard]] std::vector<std::string> runner_command(const std::filesystem::path& file);

struct Function {
    std::string name;
    /// One with a default ends in =, and a rest parameter starts with *.
    std::vector<std::string> parameters;
};

/// Reads the reply to `request_for_functions`. Throws `InputError` if it reports an error.
[[nodiscard]] std::vector<Function> parse_functions(const std::filesystem::path& file,
                                                    std::string_view reply);

/// `hits`, `bounce`, `sweep` or `move`.
[[nodiscard]] std::string usual_function(TestType type);

/// Hitbox calls a function of this name in place of the one that it adapts.
[[nodiscard]] std::string adapter_name(const std::string& adapted);

/// The function or method of that name, or null if there is none. One that adapts it comes first.
[[nodiscard]] const Function* find_function(std::span<const Function> functions, const std::string& name);

/// The first of the tests whose usual function is among `functions`.
[[nodiscard]] std::optional<TestType> first_test_served(std::span<const Function> functions,
                                                        std::initializer_list<TestType> tests);

struct FileFunction {
    std::filesystem::path file;
    std::string name;
};

/// Throws `InputError` that lists the functions if none has that name, or gives the lines that would adapt
/// the function if it has another form. `chooser` is the option or the menu that chooses another.
[[nodiscard]] FileFunction choose_function(const std::filesystem::path& file,
                                           std::span<const Function> functions, const std::string& name,
                                           const TestSet& set, std::string_view chooser);

[[nodiscard]] std::string request_line(const TestCase& test, const FileFunction& function);

/// If the reply reports an error: its message, with the line of the file.
[[nodiscard]] std::optional<std::string> error_in(const std::filesystem::path& file, std::string_view reply);

} // namespace hitbox::check
