// A subcommand has a `set_up_` function, which gives CLI11 its options and the callback that runs it. The
// callback owns their values. Every number is taken as text, because CLI11 would read 010 as octal.
#pragma once

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "course/course.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace hitbox {

/// One run of the program: its streams, and the parts of the command line that no one subcommand owns.
struct Invocation {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    std::string scene;
    std::string lesson;
    std::vector<std::string> program; ///< The words after `check ... --`.
    bool check_failed = false;
};

void set_up_query(CLI::App& command, Invocation& call);
void set_up_simulate(CLI::App& command, Invocation& call);
void set_up_render(CLI::App& command, Invocation& call);
void set_up_explain(CLI::App& command, Invocation& call);
void set_up_check(CLI::App& command, Invocation& call);
void set_up_cure(CLI::App& command, Invocation& call);
void set_up_fit(CLI::App& command, Invocation& call);
void set_up_import(CLI::App& command, Invocation& call);
void set_up_lessons(CLI::App& command, Invocation& call);
void set_up_worksheet(CLI::App& command, Invocation& call);
void set_up_marks(CLI::App& command, Invocation& call);

/// Adds an option with one value. The help calls that value `placeholder`, and shows any default.
CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& placeholder,
                       std::string& value, const std::string& help);
CLI::Option* add_seconds(CLI::App& command, double& seconds, const std::string& help);
/// Adds --lesson, which may be given in place of the `file` argument.
void add_lesson(CLI::App& command, Invocation& call, CLI::Option* file);
/// Adds SCENE and --lesson.
void add_scene(CLI::App& command, Invocation& call);

// These read what was typed. Each throws an error that names the option and the cure.
[[nodiscard]] std::filesystem::path scene_path(const Invocation& call);
[[nodiscard]] int read_count(std::string_view option, const std::string& text, int least, int most);
[[nodiscard]] glm::ivec2 read_size(std::string_view option, const std::string& text, int least,
                                   std::string_view example);
/// The nearest whole number of steps, which must be at most `limit::steps`.
[[nodiscard]] std::int64_t steps_in(double seconds, double timestep);

/// The place of `word` among `known`, as an index or as an enumerator.
template <class Choice = std::size_t>
[[nodiscard]] Choice choose(std::string_view option, std::string_view word,
                            std::span<const std::string_view> known) {
    if (const std::optional<std::size_t> found = find_word(word, known)) {
        return static_cast<Choice>(*found);
    }
    throw InputError(fmt::format("{} is {}; {}", option, excerpt(word), suggest(word, known)));
}

[[nodiscard]] SpriteLibrary built_in_sprites();
[[nodiscard]] Course built_in_course();

} // namespace hitbox
