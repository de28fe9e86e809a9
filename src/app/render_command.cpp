// `hitbox render` writes the window's picture to a file, and `hitbox explain` prints its worked solution.
#include "app/subcommand.hpp"

#include "app/application.hpp"
#include "app/export.hpp"
#include "course/working.hpp"
#include "explain/handout.hpp"
#include "explain/lab/response.hpp"
#include "image/codecs.hpp"
#include "platform/data_folder.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "render/gl_window.hpp"
#include "sandbox/files/folder_listing.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/lab/plots.hpp"
#include "sandbox/picture.hpp"
#include "scene/names.hpp"
#include "scene/read.hpp"

#include <fmt/ranges.h>

namespace hitbox {
namespace {

/// `hitbox explain` takes only the first four of these options.
struct RenderOptions {
    double seconds = 0;
    std::string explain;
    std::string iterations = std::to_string(ImpulseSwitches{}.iterations);
    bool warm_start = false;
    std::string output;
    std::string size = "1280x720";
    bool ui = false;
    bool question = false;
    bool answer = false;
    bool before_after = false;
    std::string theme;
    std::string step;
    std::vector<std::string> panes; ///< The default is the canvas, with a caption if something is explained.
};

void add_impulse_switches(CLI::App& command, RenderOptions& options) {
    add_value(command, "--iterations", "N", options.iterations, "For impulses: how many iterations to make");
    command.add_flag("--warm-start", options.warm_start,
                     "For impulses: begin with those of the timestep before");
}

ImpulseSwitches read_switches(const RenderOptions& options) {
    return {read_count("--iterations", options.iterations, 1, ImpulseSwitches::most_iterations),
            options.warm_start};
}

/// A lesson shows its own scene, unless it is wanted `as_opened` in the window, on its question.
Application application_at(const std::filesystem::path& scene, Vec2 size, bool as_opened = false) {
    // The window would open any of these, but they are no scenes.
    if (std::error_code ignored; is_image_file(scene) || kind_of_file(scene) == FileKind::map ||
                                 std::filesystem::is_directory(scene, ignored)) {
        SpriteLibrary none({});
        std::ignore = read_scene(scene, none); // This throws an error that names the cure.
    }
    Application application = make_application({&scene, 1});
    if (!as_opened) {
        perform(application.course, application.sandbox, command::GoToPage{Page::text});
    }
    perform(application.sandbox, command::Resize{size});
    perform(application.sandbox, command::Play{false});
    return application;
}

void play_until(Sandbox& sandbox, double seconds) {
    if (seconds > 0) { // Otherwise the run stays where a lesson's `view` has put it.
        perform(sandbox, command::Seek{steps_in(seconds, sandbox.scene().settings.timestep)});
    }
}

Panes panes_named(const RenderOptions& options) {
    if (options.panes.empty()) {
        return {.caption = !options.explain.empty()};
    }
    Panes panes{.scene = false, .second_view = false, .caption = false};
    std::vector<std::string_view> names{"scene", "second-view", "caption"};
    std::vector<bool*> switches{&panes.scene, &panes.second_view, &panes.caption};
    for (std::size_t i = 0; i < all_plots.size(); ++i) {
        names.emplace_back(plot_names.at(i));
        switches.push_back(&panes.plots.at(i));
    }
    for (const std::string& word : options.panes) {
        *switches[choose("--panes", word, names)] = true;
    }
    return panes;
}

/// Sets up a lesson's first question, or its answer, if that is what is to be drawn, and returns its caption.
/// With --explain or --seconds, a lesson is a scene like any other.
std::optional<Explanation> pose_lesson(Application& application, const RenderOptions& options) {
    const std::optional<Attempt>& attempt = application.course.attempt;
    const bool can_pose = attempt && !attempt->lesson.questions.empty() && options.explain.empty() &&
                          options.seconds == 0 && !options.ui;
    if (options.answer && !can_pose) {
        throw InputError("--answer needs a lesson that has a question, and no --explain, --seconds or --ui");
    }
    if (!can_pose || !(options.question || options.answer)) {
        return std::nullopt;
    }
    const Question& question = attempt->lesson.questions.front();
    if (options.answer) {
        const double answer = reveal_answer(attempt->lesson, question, application.sandbox);
        return answer_caption(question, answer, application.sandbox.units());
    }
    pose_question(attempt->lesson, question, application.sandbox);
    return question_caption(question);
}

void write_gif(const Sandbox& sandbox, double seconds, const FigureOptions& figure,
               const std::filesystem::path& output) {
    GifJob job(sandbox, seconds, figure, output);
    const bool watched = is_terminal(stderr);
    while (job.work()) {
        if (watched) {
            fmt::print(stderr, "\r{:3.0f}%  (Ctrl+C cancels)", 100 * job.progress());
        }
    }
    if (watched) {
        fmt::print(stderr, "\r{:24}\r", "");
    }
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
    if (!sandbox.snapshot().pair) {
        throw InputError(
            fmt::format("{}: there is no pair to explain; the scene needs two bodies", scene.string()));
    }
    return *sandbox.snapshot().pair;
}

[[noreturn]] void refuse_without_bounce(const std::filesystem::path& scene) {
    throw InputError(
        fmt::format("{}: no bounce of A and B is in sight; aim one at the other, or give a later --seconds",
                    scene.string()));
}

void open_explanation(Sandbox& sandbox, const ChosenPair& pair, const RenderOptions& options,
                      ImpulseSwitches switches, std::optional<std::size_t> step) {
    if (same_word(options.explain, "difference") || same_word(options.explain, "minkowski")) {
        perform(sandbox, command::ShowDifference{});
        return;
    }
    if (const bool by_momentum = same_word(options.explain, "momentum");
        by_momentum || same_word(options.explain, "response")) {
        perform(sandbox, command::ShowTab{Tab::response});
        perform(sandbox, command::ShowMomentum{by_momentum});
        perform(sandbox, command::Show{&Overlays::close_up});
        return;
    }
    perform(sandbox, command::Explain{algorithm_named("--explain", options.explain, pair,
                                                      {"difference", "response", "momentum"})});
    perform(sandbox, command::SetImpulseSwitches{switches});
    if (const std::size_t last = open_step(sandbox)->last(); step > last) {
        throw InputError(
            fmt::format("--step is {}, but for this pair the steps go from 0 to {}", *step, last));
    }
    perform(sandbox, command::GoToStep{step.value_or(final_algorithm_step)});
    perform(sandbox, command::FitView{});
}

void run_render(const RenderOptions& options, const Invocation& call) {
    const Vec2 size = read_size("--size", options.size, 16, "1280x720");
    std::optional<std::size_t> step;
    if (!options.step.empty()) {
        step = read_count("--step", options.step, 0, 1'000'000'000);
    }
    const ImpulseSwitches switches = read_switches(options);
    const std::filesystem::path scene = scene_path(call);
    const PictureFormat format = format_of(options.output);
    if (format != PictureFormat::png && options.ui) {
        throw InputError("--ui draws the panels as pixels; write a .png, or leave --ui out");
    }
    const bool animated = format == PictureFormat::gif;
    if ((options.question || options.before_after) && (animated || options.ui)) {
        throw InputError(fmt::format("{} makes a still figure; write a .png or .svg, without --ui",
                                     options.question ? "--question" : "--before-after"));
    }
    if (!options.panes.empty() && options.ui) {
        throw InputError(
            "--ui draws the whole window, so it cannot be used with --panes; leave one of them out");
    }
    const Theme usual_theme = options.ui ? Theme::dark : Theme::light;
    const Theme theme =
        options.theme.empty() ? usual_theme : choose<Theme>("--theme", options.theme, theme_names);
    const Panes panes = panes_named(options);
    Application application =
        application_at(scene, size, options.ui && options.seconds == 0 && options.explain.empty());
    Sandbox& sandbox = application.sandbox;
    const std::optional<Explanation> words = pose_lesson(application, options);
    if (has_plots(panes)) {
        perform(sandbox, command::OpenDrawer{Drawer::plots}); // The run is recorded only while they are open.
    }
    const bool names_steps = same_word(options.explain, "auto") || same_word(options.explain, "epa") ||
                             find_word(options.explain, algorithm_names);
    const bool shows_run = animated && !names_steps;
    if (shows_run && (options.seconds <= 0 || options.seconds > longest_animation)) {
        throw InputError(fmt::format("a GIF shows the run up to --seconds, or the steps of the algorithm in "
                                     "--explain; give a time above 0 and at most {}, or an algorithm",
                                     longest_animation));
    }
    play_until(sandbox, shows_run ? 0 : options.seconds);
    perform(sandbox, command::SetTheme{theme});
    if (!options.explain.empty()) {
        open_explanation(sandbox, pair_in(sandbox, scene), options, switches, step);
    } else {
        perform(sandbox, command::KeepPairInView{});
    }
    const FigureOptions figure{theme, size, panes, options.question, words, options.before_after};
    if (options.before_after && !has_picture(sandbox, figure)) {
        refuse_without_bounce(scene);
    }
    if (!has_picture(sandbox, figure)) {
        throw InputError("--panes leaves nothing to draw; add scene or a plot, or open a second view with "
                         "--explain gjk, difference or response");
    }
    std::optional<GlWindow> window;
    if (format != PictureFormat::svg) {
        window.emplace(Display::optional);
    }
    if (animated) {
        write_gif(sandbox, shows_run ? options.seconds : 0, figure, options.output);
    } else if (options.ui) {
        const auto make_frame = [&](const FrameInput& none) { return frame_of(application, none); };
        write_file(options.output, encode_png(paint_window(size, make_frame)));
    } else {
        write_picture(options.output, figure_of(sandbox, figure));
    }
}

/// Prints a lesson's questions and their working. Returns false, and prints nothing, if the file has none.
bool explain_lesson(const std::filesystem::path& path, std::ostream& out) {
    if (!is_lesson_file(path)) {
        return false;
    }
    const Sandbox sandbox(data_folder());
    const Lesson lesson = read_lesson(path, sandbox.sprites());
    out << (lesson.questions.empty() ? "" : lesson_markdown(lesson, sandbox));
    return !lesson.questions.empty();
}

void run_explain(const std::filesystem::path& scene, const std::string& algorithm, ImpulseSwitches switches,
                 double seconds, std::ostream& out) {
    Sandbox sandbox = application_at(scene, Camera{}.size).sandbox;
    play_until(sandbox, seconds);
    const ChosenPair& pair = pair_in(sandbox, scene);
    const bool by_momentum = same_word(algorithm, "momentum");
    if (!by_momentum && !same_word(algorithm, "response")) {
        out << worked_solution(sandbox.snapshot(), sandbox.scene().title,
                               algorithm_named("--algorithm", algorithm, pair, {"response", "momentum"}),
                               switches);
    } else if (const std::optional<InspectedHit> hit = inspected_hit(sandbox)) {
        out << to_markdown(by_momentum ? explain_momentum(exchange_in(*hit, sandbox.inspector().observer))
                                       : explain_impact(*hit, sandbox.snapshot().appearances));
    } else {
        refuse_without_bounce(scene);
    }
}

} // namespace

void set_up_render(CLI::App& command, Invocation& call) {
    const auto options = std::make_shared<RenderOptions>();
    add_scene(command, call);
    add_value(command, "-o,--output", "FILE", options->output, "The picture to write: .png, .svg or .gif")
        ->required();
    add_seconds(command, options->seconds, "The moment to draw, or where a GIF ends")->default_str("0");
    add_value(command, "--size", "WxH", options->size, "In pixels");
    command.add_flag("--ui", options->ui, "Include the panels, as in the window");
    command.add_flag("--question", options->question, "Hide the answer, and print what is given");
    command.add_flag("--answer", options->answer, "Draw the answer to a lesson's first question")
        ->excludes("--question");
    command.add_flag("--before-after", options->before_after, "Draw A and B before and after they collide");
    add_value(command, "--theme", "NAME", options->theme, "light or dark; light unless --ui is given");
    add_value(command, "--explain", "ALGORITHM", options->explain,
              fmt::format("auto, {}, difference, response or momentum", fmt::join(algorithm_names, ", ")));
    add_value(command, "--step", "N", options->step, "Which step to draw, from 0; the last if not given")
        ->needs("--explain");
    add_impulse_switches(command, *options);
    command
        .add_option("--panes", options->panes,
                    fmt::format("Any of scene, second-view, caption, {}", fmt::join(plot_names, ", ")))
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.footer("Example:\n  hitbox render scene.json -o hit.png --seconds 2.5 --size 1920x1080");
    command.callback([options, &call] { run_render(*options, call); });
}

void set_up_explain(CLI::App& command, Invocation& call) {
    const auto options = std::make_shared<RenderOptions>(RenderOptions{.explain = "auto"});
    add_scene(command, call);
    add_value(command, "--algorithm", "NAME", options->explain,
              fmt::format("auto, {}, response or momentum", fmt::join(algorithm_names, ", ")));
    add_seconds(command, options->seconds, "The moment to explain")->default_str("0");
    add_impulse_switches(command, *options);
    command.footer("Example:\n  hitbox explain scene.json --algorithm gjk");
    command.callback([options, &command, &call] {
        const std::filesystem::path path = scene_path(call);
        const ImpulseSwitches switches = read_switches(*options);
        if (command.count("--algorithm") + command.count("--seconds") > 0 ||
            !explain_lesson(path, call.out)) {
            run_explain(path, options->explain, switches, options->seconds, call.out);
        }
    });
}

} // namespace hitbox
