#include "app/render_command.hpp"

#include "app/data_folder.hpp"
#include "app/display.hpp"
#include "app/export.hpp"
#include "app/sandbox_frame.hpp"
#include "app/simulate.hpp"
#include "explain/markdown.hpp"
#include "explain/response.hpp"
#include "image/errors.hpp"
#include "image/files.hpp"
#include "image/png.hpp"
#include "sandbox/figure.hpp"
#include "sandbox/studied.hpp"
#include "scene/words.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

#include <ostream>

namespace hitbox {
namespace {

/// The index of `word` among `known`.
std::size_t choose(const char* option, const std::string& word, std::span<const std::string_view> known) {
    const auto found =
        std::ranges::find_if(known, [&](std::string_view name) { return same_word(name, word); });
    if (found == known.end()) {
        throw InputError(fmt::format("{} is {}; {}", option, excerpt(word), suggest(word, known)));
    }
    return found - known.begin();
}

Sandbox sandbox_at(const std::filesystem::path& scene, double seconds, Vec2 size) {
    Sandbox sandbox = make_sandbox(data_folder(), scene);
    perform(sandbox, command::Resize{size});
    perform(sandbox, command::Seek{steps_in(seconds, sandbox.scene.settings.timestep)});
    return sandbox;
}

/// `others` are further words that the option takes, which the caller has already dealt with.
Algorithm algorithm_named(const char* option, const std::string& word, const ChosenPair& pair,
                          std::vector<std::string_view> others = {}) {
    if (same_word(word, "epa")) {
        return Algorithm::gjk;
    }
    others.insert(others.begin(), "auto");
    others.insert(others.begin(), algorithm_names.begin(), algorithm_names.end());
    const std::size_t index = choose(option, word, others);
    return index < algorithm_names.size() ? static_cast<Algorithm>(index) : usual_algorithm(pair);
}

const ChosenPair& pair_in(const Sandbox& sandbox, const std::filesystem::path& scene) {
    if (!sandbox.moment.pair) {
        throw InputError(
            fmt::format("{}: there is no pair to explain; the scene needs two bodies", scene.string()));
    }
    return *sandbox.moment.pair;
}

void open_explanation(Sandbox& sandbox, const RenderOptions& options) {
    const ChosenPair& pair = pair_in(sandbox, options.scene);
    if (same_word(options.explain, "difference") || same_word(options.explain, "minkowski")) {
        perform(sandbox, command::ShowDifference{});
        return;
    }
    if (same_word(options.explain, "response")) {
        perform(sandbox, command::ShowTab{Tab::response});
        return;
    }
    perform(sandbox, command::Explain{
                         algorithm_named("--explain", options.explain, pair, {"difference", "response"})});
    if (const std::size_t last = open_step(sandbox)->last(); options.step > last) {
        throw InputError(
            fmt::format("--step is {}, but for this pair the steps go from 0 to {}", *options.step, last));
    }
    perform(sandbox, command::GoToStep{options.step.value_or(last_step)});
    perform(sandbox, command::Fit{});
}

} // namespace

void run_render(const RenderOptions& options) {
    if (format_of(options.output) != PictureFormat::png && options.ui) {
        throw InputError("--ui draws the panels as pixels; write a .png, or leave --ui out");
    }
    Theme theme = options.ui ? Theme::dark : Theme::light;
    if (!options.theme.empty()) {
        theme = static_cast<Theme>(
            choose("--theme", options.theme, std::to_array<std::string_view>({"dark", "light"})));
    }
    const Vec2 size{options.width, options.height};
    Sandbox sandbox = sandbox_at(options.scene, options.seconds, size);
    if (!options.explain.empty()) {
        open_explanation(sandbox, options);
    } else {
        keep_pair_in_view(sandbox);
    }
    if (options.ui) {
        perform(sandbox, command::SetTheme{theme});
        write_file(options.output,
                   encode_png(paint_window(size, [] { set_up_imgui(data_folder()); }, frames_of(sandbox))));
    } else {
        write_picture(options.output, figure_of(sandbox, {theme, size, !options.explain.empty()}));
    }
}

void run_explain(const std::filesystem::path& scene, const std::string& algorithm, double seconds,
                 std::ostream& out) {
    const Sandbox sandbox = sandbox_at(scene, seconds, Camera{}.size);
    const ChosenPair& pair = pair_in(sandbox, scene);
    if (!same_word(algorithm, "response")) {
        out << worked_solution(sandbox.moment, sandbox.scene.title,
                               algorithm_named("--algorithm", algorithm, pair, {"response"}));
    } else if (const std::optional<StudiedHit> hit = studied_hit(sandbox)) {
        out << to_markdown(explain_impact(hit->impact));
    } else {
        throw InputError(fmt::format(
            "{}: the first two bodies never bounce off each other; aim one at the other", scene.string()));
    }
}

} // namespace hitbox
