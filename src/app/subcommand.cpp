#include "app/subcommand.hpp"

#include "platform/data_folder.hpp"
#include "scene/limits.hpp"

#include <cmath>

namespace hitbox {
namespace {

std::optional<int> whole_number_in(std::string_view text, int least, int most) {
    const std::optional<double> number = to_number(text);
    return number && *number >= least && *number <= most && *number == std::floor(*number)
               ? std::optional(static_cast<int>(*number))
               : std::nullopt;
}

} // namespace

CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& placeholder,
                       std::string& value, const std::string& help) {
    return command.add_option(name, value, help)->type_name(placeholder)->capture_default_str();
}

CLI::Option* add_seconds(CLI::App& command, double& seconds, const std::string& help) {
    const auto read = [&seconds](const std::string& text) {
        seconds = to_number(text).value_or(-1);
        if (seconds < 0) {
            throw InputError(
                fmt::format("--seconds is {}; write a time of 0 or more, such as 2.5", excerpt(text)));
        }
    };
    return command.add_option_function<std::string>("--seconds", read, help)->type_name("T");
}

void add_lesson(CLI::App& command, Invocation& call, CLI::Option* file) {
    const std::string help = "A lesson's id or number, in place of " + file->get_name();
    add_value(command, "--lesson", "ID", call.lesson, help)->excludes(file);
}

void add_scene(CLI::App& command, Invocation& call) {
    add_lesson(command, call, command.add_option("SCENE", call.scene, "A scene or a lesson file"));
}

std::filesystem::path scene_path(const Invocation& call) {
    if (call.scene.empty() && call.lesson.empty()) {
        throw CLI::RequiredError("SCENE");
    }
    if (std::filesystem::path(call.lesson).has_extension() && is_lesson_file(call.lesson)) {
        return call.lesson;
    }
    return call.lesson.empty() ? std::filesystem::path(call.scene)
                               : find_lesson(built_in_course(), call.lesson).path;
}

int read_count(std::string_view option, const std::string& text, int least, int most) {
    if (const std::optional<int> count = whole_number_in(text, least, most)) {
        return *count;
    }
    throw InputError(
        fmt::format("{} is {}; write a whole number from {} to {}", option, excerpt(text), least, most));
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

std::int64_t steps_in(double seconds, double timestep) {
    const double steps = std::round(seconds / timestep);
    if (steps > limit::steps) {
        throw InputError(
            fmt::format("--seconds {} would take {:.12g} steps, and the limit is {:.12g}; use a shorter "
                        "time or a longer timestep",
                        seconds, steps, limit::steps));
    }
    return static_cast<std::int64_t>(steps);
}

SpriteLibrary built_in_sprites() { return SpriteLibrary(data_folder() / "assets" / "sprites"); }

Course built_in_course() {
    SpriteLibrary sprites = built_in_sprites();
    return make_course(data_folder() / "assets" / "lessons", sprites);
}

} // namespace hitbox
